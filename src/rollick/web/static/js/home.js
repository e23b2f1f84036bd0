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
  const tables = yourTables();
  main.className = "home";
  fill(
    main,
    h(
      "section",
      { class: "hero" },
      h("h1", {}, "Pull up a ", h("em", {}, "chair"), "."),
      h("p", {}, "Pick a game, share one link, and play. No accounts, and every move is saved."),
    ),
    tables.latest,
    h("ul", { class: "games" }, games.map(gameCard)),
    games.map(variants),
    list.notices.map((notice) => h("p", { class: "notice" }, notice)),
    h(
      "div",
      { class: "row" },
      list.pages.map(({ path, title }) =>
        h("a", { class: "button", href: address(path) }, icon("house"), title),
      ),
      fileButton([icon("upload"), "Open a saved game"], upload),
    ),
    tables.all,
  );
}

/** @param {string} game */
const hosting = (game) => (/** @type {MouseEvent} */ event) =>
  event.detail < 2 && hostRoom({ game }).catch(showFailure("No room was made"));

/** @param {GameInfo} game */
function variants(game) {
  const style = { "--art": game.page.colour };
  const cards = game.variants.map(({ name, title, summary }) => {
    const words = [h("strong", {}, title), h("span", {}, summary)];
    const attributes = { class: "game", style, "data-board": name };
    const content = h("span", { class: "game-words" }, words);
    return h("li", {}, button(content, hosting(name), attributes));
  });
  return (
    cards.length > 0 &&
    h(
      "section",
      { class: "variants" },
      h("h2", {}, `${game.title} on other ${game.board_kind.word}s`),
      h("ul", {}, cards),
    )
  );
}

/** @param {GameInfo} game */
function gameCard(game) {
  const [least, most] = game.seats;
  const seats = most === 1 ? "Solo" : `${least === most ? most : `${least}–${most}`} players`;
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
  return h(
    "li",
    {},
    button(content, hosting(game.name), { class: "game", "data-game": game.name }),
  );
}
