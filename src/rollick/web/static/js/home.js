import { address } from "./address.js";
import { hostRecord, hostRoom } from "./api.js";
import { button, fileButton } from "./buttons.js";
import { showFailure } from "./dialogs.js";
import { fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { yourTables } from "./tables.js";
import { sentence } from "./words.js";

/** @param {HTMLElement} main @param {GameList} list */
export function showHome(main, list) {
  const games = [...list.games].sort((a, b) => a.page.rank - b.page.rank);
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
    list.notices.map((notice) => h("p", { class: "notice" }, notice)),
    h(
      "div",
      { class: "row" },
      list.pages.map(({ path, title }) =>
        h("a", { class: "button", href: address(path) }, icon("house"), title),
      ),
      fileButton([icon("upload"), "Open a saved game"], upload),
    ),
    yourTables(),
  );
}

/** @param {GameInfo} game */
function gameCard(game) {
  const [least, most] = game.seats;
  const seats = most === 1 ? "Solo" : `${least === most ? most : `${least}–${most}`} players`;
  const host = (/** @type {MouseEvent} */ event) =>
    event.detail < 2 && hostRoom({ game: game.name }).catch(showFailure("No room was made"));
  const { picture, colour } = game.page;
  const content = [
    h("img", { class: "art", src: address(picture), alt: "", style: { "--art": colour } }),
    h(
      "span",
      { class: "game-words" },
      h("strong", {}, game.title),
      h("span", {}, sentence(game.summary)),
      h("span", { class: "tag" }, seats),
    ),
  ];
  return h("li", {}, button(content, host, { class: "game", "data-game": game.name }));
}
