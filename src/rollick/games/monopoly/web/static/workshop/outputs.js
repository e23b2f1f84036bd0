// What leaves the workshop: a page, or a file.

import { respond } from "../../../js/api.js";
import { button } from "../../../js/buttons.js";
import { openDialog } from "../../../js/dialogs.js";
import { h, make } from "../../../js/dom.js";
import { icon } from "../../../js/icons.js";
import { toast } from "../../../js/notices.js";
import { post } from "./server.js";

const FORMATS = [
  ["xlsx", "Spreadsheet", "For Excel, Numbers or Google Sheets."],
  ["csv", "CSV", "One plain table."],
  ["toml", "TOML", "For a text editor."],
  ["txt", "Board.txt", "The HKU game's own format."],
];

/**
 * The ways to keep a page that the server made.
 * @param {HTMLIFrameElement} frame @param {string} page @param {string} file to save it as
 */
export function pageTools(frame, page, file, look = "") {
  const link = (/** @type {string} */ label, /** @type {object} */ attributes) =>
    h("a", { class: "button small", href: page, ...attributes }, label);
  return [
    button("Print", () => frame.contentWindow?.print(), { class: `button small ${look}` }),
    link("Save", { download: file }),
    link("Open in a tab", { target: "_blank" }),
  ];
}

/** @param {string} page @param {Draft} draft @param {string} kind @param {Child} [more] */
export function framedPage(page, draft, kind, more) {
  const frame = make("iframe", { src: page, title: `The ${kind}` });
  const tools = pageTools(frame, page, `${fileName(draft)}-${kind}.html`);
  return [
    h("div", { class: "row spread" }, h("div", { class: "row" }, tools), more),
    h("div", { class: "framed" }, frame),
  ];
}

/** @param {Draft} draft @param {boolean} faulty */
export async function openDownload(draft, faulty) {
  /** @type {{formats: Record<string, {loses: string[], refusal: string | null}>}} */
  const { formats } = await post("formats", draft);
  const lines = FORMATS.map(([format, name, use]) => {
    const { loses, refusal } = formats[format];
    const act = () => save(draft, format).catch((error) => toast(error.message));
    const attributes = { class: "button small", "aria-label": `Download .${format}` };
    const whole = !refusal && !loses.length;
    const lost = h(
      "ul",
      {},
      loses.map((phrase) => h("li", {}, phrase)),
    );
    return h(
      "li",
      { "data-format": format },
      h("div", {}, h("b", {}, name), h("small", {}, use, whole && " Keeps the whole board.")),
      !refusal && button([icon("download"), `.${format}`], act, attributes),
      !whole &&
        h("div", { class: "remark warning" }, refusal ?? [h("b", {}, "It would lose"), lost]),
    );
  });
  openDialog("Download", [
    faulty &&
      h("p", {}, "This board has faults. It is saved as typed, and opens here for mending."),
    h("ul", { class: "formats" }, lines),
  ]);
}

/** @param {Draft} draft @param {string} format */
async function save(draft, format) {
  const options = { method: "POST", body: JSON.stringify(draft) };
  const response = await respond(`workshop/file/${format}`, options);
  const href = URL.createObjectURL(await response.blob());
  make("a", { href, download: `${fileName(draft)}.${format}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Draft} draft */
export function fileName({ name }) {
  const words = name
    .toLowerCase()
    .replaceAll(/['’]/g, "")
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return words?.join("-").slice(0, 60) ?? "board";
}
