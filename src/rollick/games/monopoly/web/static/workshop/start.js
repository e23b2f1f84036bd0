// The three ways to begin: a list of places, a bundled board, or a file.

import { request } from "../../../js/api.js";
import { button, fileButton } from "../../../js/buttons.js";
import { fill, h, make } from "../../../js/dom.js";
import { icon } from "../../../js/icons.js";
import { toast } from "../../../js/notices.js";
import { post } from "./server.js";

/** @param {Record<string, Edition>} editions @param {(draft: Draft) => void} begin */
export function starters(editions, begin) {
  const failures = [0, 1].map(() => make("p", { class: "remark fault faults", role: "alert" }));
  /** @param {Promise<{draft: Draft, notes: string[]}>} asked @param {Element} failure */
  const open = async (asked, failure) => {
    for (const each of failures) fill(each);
    try {
      const { draft, notes } = await asked;
      begin(draft);
      if (notes.length) toast(notes.join(" "));
    } catch (error) {
      fill(failure, /** @type {Error} */ (error).message);
      failure.scrollIntoView({ block: "nearest" });
    }
  };
  const placeholder = "The Old Mill\nStation Road\nMarket Square\n…";
  const places = make("textarea", { rows: 7, placeholder, spellcheck: "false" });
  const choices = Object.entries(editions).map(([value, { title, summary }], index) =>
    make(
      "label",
      { class: "edition" },
      h("input", { type: "radio", name: "edition", value, checked: index === 0 }),
      h("span", {}, h("b", {}, title), h("small", {}, summary)),
    ),
  );
  const makeBoard = () => {
    const edition = choices.map((label) => label.querySelector("input")).find((i) => i?.checked);
    open(post("start", { edition: edition?.value, places: places.value }), failures[0]);
  };
  const upload = (/** @type {File} */ file) => {
    const path = `workshop/open?filename=${encodeURIComponent(file.name)}`;
    open(request(path, { method: "POST", body: file }), failures[1]);
  };
  const bundled = Object.entries(editions).map(([edition, { title }]) =>
    button(`${title} board`, () => open(post("start", { edition }), failures[1])),
  );
  return h(
    "div",
    { class: "starters" },
    h(
      "section",
      { class: "card" },
      h("h2", {}, "From your places"),
      h(
        "label",
        { class: "places-box" },
        h(
          "span",
          { class: "aside" },
          "Your places, one to a line, cheapest first. 22 fill a classic board.",
        ),
        places,
      ),
      h("div", { class: "editions", role: "radiogroup", "aria-label": "Rules" }, choices),
      failures[0],
      button("Make the board", makeBoard, { class: "button primary big" }),
    ),
    h(
      "section",
      { class: "card" },
      h("h2", {}, "From a board"),
      h("p", { class: "aside" }, "Take one that comes with Rollick, and make it your own."),
      h("div", { class: "row" }, bundled),
      h("p", { class: "aside" }, "Or go on with a spreadsheet (.xlsx or .csv), a .txt or a .toml."),
      fileButton([icon("upload"), "Open a board file"], upload),
      failures[1],
    ),
  );
}
