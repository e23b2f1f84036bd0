// Opening a file. Its sheet is shown with a menu over each column, to settle how it is read.

import { request } from "../../../js/api.js";
import { button } from "../../../js/buttons.js";
import { openDialog } from "../../../js/dialogs.js";
import { h } from "../../../js/dom.js";
import { toast } from "../../../js/notices.js";

/** @typedef {{file: File, columns?: (string | null)[], sheet?: boolean}} Upload `sheet` is whether it has one */
/** @typedef {(opened: Opened & {draft: Draft}, upload: Upload) => void} Take */

/** @param {Upload} upload @returns {Promise<Opened>} */
function read({ file, columns }) {
  const query = new URLSearchParams({ filename: file.name });
  if (columns) query.set("columns", columns.join(","));
  return request(`workshop/sheet?${query}`, { method: "POST", body: file });
}

/** The sheet is shown first if its reading is in doubt, or `asked` for. @param {Upload} upload @param {Take} take */
export async function openFile(upload, take, asked = false) {
  const opened = await read(upload);
  const { draft, sheet } = opened;
  if (sheet && (asked || sheet.in_doubt)) showSheet(upload, opened, sheet, take);
  else if (draft) take({ ...opened, draft }, { ...upload, sheet: Boolean(sheet) });
}

/** @param {Upload} upload @param {Opened} opened @param {FileSheet} sheet @param {Take} take */
function showSheet(upload, opened, sheet, take) {
  let wanted = upload;
  /** @param {number} index @param {string} meaning which any other column gives up */
  const choose = async (index, meaning) => {
    const columns = (wanted.columns ?? sheet.columns).map((each, at) =>
      at === index ? meaning || null : each === meaning ? null : each,
    );
    const asked = { file: upload.file, columns };
    wanted = asked;
    dialog.redraw();
    const answer = await read(asked).catch((error) => void toast(error.message));
    if (wanted !== asked) return;
    if (answer?.sheet) [upload, opened, sheet] = [asked, answer, answer.sheet];
    wanted = upload;
    dialog.redraw();
  };
  const accept = () => {
    const { draft } = opened;
    if (wanted !== upload) return;
    if (!draft) return toast(sheet.faults[0]);
    dialog.close();
    take({ ...opened, draft }, { ...upload, sheet: true });
  };
  const content = () => [
    h(
      "p",
      { class: "aside" },
      "The menu over each column says what it holds. Change any that is wrong.",
    ),
    h(
      "div",
      { class: "file-sheet", tabindex: 0, role: "group", "aria-label": upload.file.name },
      table(sheet, wanted.columns ?? sheet.columns, choose),
    ),
    h(
      "div",
      { class: "file-notes", role: "status" },
      sheet.summary && h("p", {}, h("b", {}, sheet.summary)),
      sheet.faults.map((text) => h("p", { class: "remark fault" }, text)),
      opened.notes.map((text) => h("p", { class: "remark note" }, text)),
    ),
    h(
      "div",
      { class: "row sticky" },
      button("Open the board", accept, {
        class: "button primary",
        "aria-disabled": !opened.draft,
        "aria-busy": wanted !== upload,
      }),
    ),
  ];
  const dialog = openDialog("How it is read", content, "sheet-dialog");
}

/** @param {FileSheet} sheet @param {(string | null)[]} columns @param {(index: number, meaning: string) => void} choose */
function table({ grid, lines, header_rows, meanings }, columns, choose) {
  const options = [["", "Leave out"], ...Object.entries(meanings)].map(([value, label]) =>
    h("option", { value }, label),
  );
  const look = (/** @type {number} */ index) => (columns[index] ? null : "left-out");
  const menus = columns.map((value, index) => {
    const heading = header_rows
      .map((row) => grid[row]?.[index] ?? "")
      .join(" ")
      .trim();
    const attributes = {
      value,
      "aria-label": `Column ${index + 1}${heading ? `, ${heading}` : ""}`,
      onchange: (/** @type {FieldEvent} */ { target }) => choose(index, target.value),
    };
    return h("th", { scope: "col", class: look(index) }, h("select", attributes, options));
  });
  const rows = grid.map((fields, row) =>
    h(
      "tr",
      { class: header_rows.includes(row) ? "heading" : null },
      h("th", { scope: "row" }, lines[row]),
      fields.map((text, index) => h("td", { class: look(index) }, text)),
    ),
  );
  const head = h("tr", {}, h("th", { scope: "col" }, "Row"), menus);
  return h("table", {}, h("thead", {}, head), h("tbody", {}, rows));
}
