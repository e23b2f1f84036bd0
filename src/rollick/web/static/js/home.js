import { hostRecord, hostRoom, listGames } from "./api.js";
import { showFailure } from "./chrome.js";
import { button, fileButton, fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { visits } from "./memory.js";
import { KITS } from "./screens.js";

const TABLES_SHOWN = 12;

/** @param {HTMLElement} main */
export async function showHome(main) {
  const order = Object.keys(KITS);
  const games = (await listGames()).sort((a, b) => order.indexOf(a.name) - order.indexOf(b.name));
  const tables = visits().filter((visit) => visit.names?.length);
  const upload = (/** @type {File} */ file) =>
    hostRecord(file).catch(showFailure("That game cannot be opened"));
  main.className = "home";
  fill(
    main,
    h(
      "section",
      { class: "hero" },
      h("h1", {}, "Pull up a ", h("em", {}, "chair"), "."),
      h("p", {}, "Pick a game, share one link, and play. No accounts, and every move is saved."),
    ),
    h("ul", { class: "games" }, games.map(gameCard)),
    tables.length > 0 && [
      h("h2", {}, "Your tables"),
      h("ul", { class: "tables" }, tables.slice(0, TABLES_SHOWN).map(tableLink)),
    ],
    h(
      "div",
      { class: "row more" },
      h("a", { class: "button", href: "/workshop" }, icon("house"), "Design your own board"),
      fileButton([icon("upload"), "Open a saved game"], upload),
    ),
  );
}

/** @param {GameInfo} game */
function gameCard(game) {
  const [least, most] = game.seats;
  const seats = most === 1 ? "Solo" : `${least === most ? most : `${least}–${most}`} players`;
  const host = (/** @type {MouseEvent} */ event) =>
    event.detail < 2 && hostRoom({ game: game.name }).catch(showFailure("No room was made"));
  const content = [
    h("span", { class: "art", "aria-hidden": true }, KITS[game.name].art()),
    h(
      "span",
      { class: "game-words" },
      h("strong", {}, game.title),
      h("span", {}, game.summary.replace(/\.?$/, ".")),
      h("span", { class: "tag" }, seats),
    ),
  ];
  return h("li", {}, button(content, host, { class: "game", "data-game": game.name }));
}

/** @param {ReturnType<typeof visits>[number]} visit */
function tableLink({ room, title, names = [], seen = 0 }) {
  const day = new Date(seen).toLocaleDateString("en", { day: "numeric", month: "short" });
  const words = [h("strong", {}, title), h("span", {}, names.join(", ")), h("small", {}, day)];
  return h("li", {}, h("a", { href: `/r/${room}` }, words));
}
