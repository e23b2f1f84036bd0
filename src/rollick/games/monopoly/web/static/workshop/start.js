// The ways to begin: a list of places, a bundled board, a file, a pasted table or a kept draft.

import { button, fileButton, iconButton } from "../../../js/buttons.js";
import { confirm, openDialog, redrawDialogs } from "../../../js/dialogs.js";
import { fill, h, make } from "../../../js/dom.js";
import { icon } from "../../../js/icons.js";
import { recall, remember } from "../../../js/memory.js";
import { counted } from "../../../js/words.js";
import { openFile } from "./columns.js";
import { draftKeys, forget, keepNew, keptDraft, noteOpened } from "./drafts.js";
import { post } from "./server.js";

/** @typedef {(key: string) => void} Begin told the key of a kept draft */

/** The file behind each draft that was opened in this tab. @type {Map<string, import("./columns.js").Upload>} */
export const uploads = new Map();

/** @param {import("./columns.js").Upload} upload @param {Begin} begin @param {boolean} [showSheet] */
export function beginWithFile(upload, begin, showSheet) {
  /** @type {import("./columns.js").Take} */
  const take = ({ draft, notes, sound }, settled) => {
    const key = keepNew(draft, { source: settled.file.name, notes, folded: false });
    if (sound) noteOpened(key, draft);
    if (settled.sheet) uploads.set(key, settled);
    begin(key);
  };
  return openFile(upload, take, showSheet);
}

/** @param {Record<string, Edition>} editions @param {Begin} begin */
export function starters(editions, begin) {
  const failures = [failureLine(), failureLine()];
  /** @param {object} wish @param {Element} failure */
  const start = (wish, failure) =>
    attempt(failure, async () => {
      /** @type {{draft: Draft, notes: string[]}} */
      const { draft, notes } = await post("start", wish);
      const key = keepNew(draft, { notes });
      noteOpened(key, draft);
      begin(key);
    });
  const places = keptText("places", "The Old Mill\nStation Road\nMarket Square\n…");
  const chosen = recall("workshop.edition") ?? Object.keys(editions)[0];
  const choices = Object.entries(editions).map(([value, { title, summary }]) =>
    make(
      "label",
      { class: "edition", onchange: () => remember("workshop.edition", value) },
      h("input", { type: "radio", name: "edition", value, checked: value === chosen }),
      h("span", {}, h("b", {}, title), h("small", {}, summary)),
    ),
  );
  const makeBoard = () => {
    if (isTable(places.value))
      return attempt(failures[0], () => beginWithText(places.value, begin));
    const edition = choices.map((label) => label.querySelector("input")).find((i) => i?.checked);
    return start({ edition: edition?.value, places: places.value }, failures[0]);
  };
  const upload = (/** @type {File} */ file) =>
    attempt(failures[1], () => beginWithFile({ file }, begin));
  const bundled = Object.entries(editions).flatMap(([edition, { boards }]) =>
    Object.entries(boards).map(([board, title]) =>
      button(`${title} board`, () => start({ edition, board }, failures[1])),
    ),
  );
  return h(
    "div",
    { class: "starters" },
    h(
      "section",
      { class: "card" },
      h("h2", {}, "From your places"),
      textBox("Your places, one to a line, cheapest first. 22 fill a classic board.", places),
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
      h("p", { class: "aside" }, "Or bring your own: .xlsx, .ods, .csv, .txt, .toml or .json."),
      h(
        "div",
        { class: "row" },
        fileButton([icon("upload"), "Open a board file"], upload),
        button("Paste a table", () => openPaste(begin)),
      ),
      failures[1],
    ),
  );
}

/** The drafts in this browser, but for the one in use. @param {string} own @param {Begin} begin */
export function otherDrafts(own, begin) {
  const lines = draftKeys()
    .filter((key) => key !== own)
    .map((key) => {
      const { name, rows } = /** @type {Draft} */ (keptDraft(key));
      const title = name.trim() || "Unnamed board";
      const last = rows.at(-1)?.name;
      const detail = `${counted(rows.length, "cell")}${last ? `, up to ${last}` : ""}`;
      const remove = () => {
        forget(key);
        redrawDialogs();
      };
      const ask = () => confirm("Delete this draft?", `${title}: ${detail}.`, "Delete", remove);
      return h(
        "li",
        { key },
        button([h("b", {}, title), h("small", {}, detail)], () => begin(key), { class: "pick" }),
        iconButton("bin", `Delete ${title}`, ask),
      );
    });
  const list = h("ul", { class: "picks" }, lines);
  return lines.length > 0 && h("section", {}, h("h3", {}, "Your other drafts"), list);
}

/** @param {Begin} begin */
function openPaste(begin) {
  const table = keptText("table", "Name\tPrice\tRent\nThe Old Mill\t60\t2\n…");
  table.wrap = "off";
  const failure = failureLine();
  /** @type {Begin} */
  const leave = (key) => {
    dialog.close();
    begin(key);
  };
  const read = () => attempt(failure, () => beginWithText(table.value, leave));
  const content = [
    textBox("Your table, copied from a spreadsheet, a web page or Markdown.", table),
    failure,
    h("div", { class: "row sticky" }, button("Read the table", read, { class: "button primary" })),
  ];
  const dialog = openDialog("Paste a table", content, "wide");
  table.focus();
}

/** @param {string} text @param {Begin} begin */
function beginWithText(text, begin) {
  return beginWithFile({ file: new File([text], "Your table") }, begin);
}

/** Whether most lines have three columns or more. A numbered list may have two. @param {string} text */
function isTable(text) {
  const lines = text.split("\n").filter((line) => line.trim());
  return lines.filter((line) => /\S.*[\t|].*[\t|].*\S/.test(line)).length > lines.length / 2;
}

/** A box whose text outlasts a reload. @param {string} name @param {string} placeholder */
function keptText(name, placeholder) {
  const key = `workshop.${name}`;
  const box = make("textarea", { rows: 7, placeholder, spellcheck: "false", value: recall(key) });
  box.addEventListener("input", () => remember(key, box.value || null));
  return box;
}

/** @param {string} label @param {HTMLTextAreaElement} box */
function textBox(label, box) {
  return h("label", { class: "places-box" }, h("span", { class: "aside" }, label), box);
}

function failureLine() {
  return make("p", { class: "remark fault faults", role: "alert" });
}

/** @param {Element} failure where to say why it failed @param {() => Promise<unknown>} task */
async function attempt(failure, task) {
  fill(failure);
  try {
    await task();
  } catch (error) {
    fill(failure, /** @type {Error} */ (error).message);
    failure.scrollIntoView({ block: "nearest" });
  }
}
