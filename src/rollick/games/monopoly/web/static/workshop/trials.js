// The two dialogs that have bots play the draft: the report, and balancing.

import { button } from "../../../js/buttons.js";
import { openDialog } from "../../../js/dialogs.js";
import { fill, h, make } from "../../../js/dom.js";
import { field } from "../../../js/fields.js";
import { toast } from "../../../js/notices.js";
import { figure, titled } from "../../../js/words.js";
import { deedLabel } from "../deed.js";
import { noteEarlier } from "./drafts.js";
import { framedPage } from "./outputs.js";
import { remarks } from "./row.js";
import { simulate } from "./server.js";

/** @typedef {ReturnType<typeof openDialog>} Dialog */

/** The size of table that the bots play at, which both dialogs share. */
let players = 4;

/** @param {Draft} draft @param {Edition} edition */
export function openReport(draft, edition) {
  const dialog = openDialog("Report", null, "sizeable");
  const run = async () => {
    /** @type {{page: string} | null} */
    const made = await played(dialog, { task: "report", draft }, run);
    if (!made) return;
    const seats = h("label", { class: "who" }, "Players", playersSelect(edition, run));
    fill(dialog.body, framedPage(made.page, draft, "report", seats));
  };
  run();
}

/** @param {import("./history.js").History} history @param {Edition} edition @param {Figures} figures */
export function openBalance(history, edition, { scene }) {
  const { draft } = history;
  const target = make("input", { class: "amount", inputmode: "numeric", placeholder: "Any" });
  const boxes = draft.rows.flatMap(({ id }, cell) =>
    scene.cells[cell].deed ? [{ id, cell, input: make("input", { type: "checkbox" }) }] : [],
  );
  const run = async () => {
    const pins = boxes.filter(({ input }) => input.checked).map(({ id }) => id);
    const wish = { task: "balance", draft, pins, target_rounds: target.value };
    /** @type {Balanced | null} */
    const made = await played(dialog, wish, () => fill(dialog.body, form));
    if (!made) return;
    const accept = () => {
      dialog.close();
      if (history.draft !== draft) return toast("The board changed meanwhile. Balance it again.");
      history.change({ rows: made.rows });
      noteEarlier(history.key, "unbalanced", draft);
      noteEarlier(history.key, "balanced", history.draft);
      toast("The new figures are in. Undo brings back the old ones.");
    };
    const first = made.changes.length
      ? primary("Use these figures", accept)
      : primary("Done", dialog.close);
    const choices = [first, made.changes.length > 0 && button("Keep mine", dialog.close)];
    fill(dialog.body, outcome(made, scene), h("div", { class: "row sticky" }, choices));
    first.focus({ preventScroll: true });
  };
  const form = [
    h(
      "p",
      {},
      "Prices and rents are adjusted until all land pays back evenly. You see each change before it is made.",
    ),
    h(
      "div",
      {},
      field(
        "Length in rounds",
        "How long a typical game should last. A round is a turn each",
        target,
      ),
      field("Players", "How many will usually play", playersSelect(edition)),
    ),
    h(
      "details",
      {},
      h("summary", {}, "Leave some places alone"),
      h(
        "div",
        { class: "choices" },
        boxes.map(({ cell, input }) => h("label", {}, input, deedLabel(scene, cell))),
      ),
    ),
    h("div", { class: "row sticky" }, primary("Balance the board", run)),
  ];
  const dialog = openDialog("Balance", form, "wide");
}

/**
 * Show a simulation's progress, and return its result. Closing the dialog stops it.
 * @template T
 * @param {Dialog} dialog @param {object} wish @param {() => unknown} again @returns {Promise<T | null>}
 */
export async function played(dialog, wish, again) {
  /** @param {import("./server.js").Progress} now */
  const show = ({ place, progress }) => {
    const words = place
      ? `Other boards are being played. Yours is ${place === 1 ? "next" : `number ${place}`} in line.`
      : "Bots are playing your board, hundreds of times over.";
    const waiting = [
      h("p", { role: "status" }, words),
      h("progress", { "aria-label": "Games played", ...(progress > 0 && { value: progress }) }),
      button("Stop", dialog.close),
    ];
    fill(dialog.body, h("div", { class: "waiting" }, waiting));
  };
  show({ place: null, progress: 0 });
  try {
    return await simulate({ ...wish, players }, show, dialog.isOpen);
  } catch (error) {
    const reason = h("p", { role: "alert" }, /** @type {Error} */ (error).message);
    const retry = primary("Try again", again);
    fill(dialog.body, h("div", { class: "waiting" }, reason, retry));
    retry.focus();
    return null;
  }
}

/** @param {Balanced} made @param {BoardScene} scene */
function outcome({ changes, facts, notes, warnings }, scene) {
  const spelt = (/** @type {number | number[]} */ amounts) =>
    [amounts].flat().map(figure).join(" / ");
  const count = `${changes.length} ${changes.length === 1 ? "change" : "changes"}`;
  const changed = changes.map(({ cell, figure: which, before, after }) => [
    [deedLabel(scene, cell), h("small", {}, titled(which))],
    spelt(before),
    spelt(after),
  ]);
  return [
    h(
      "p",
      { role: "status" },
      h("b", {}, changes.length ? `${count}. ` : "No price or rent was changed. "),
      notes.join(" "),
    ),
    comparison("On fresh games", facts),
    remarks([], warnings),
    changes.length > 0 && comparison("Place", changed),
  ];
}

/** @param {string} subject @param {Child[][]} lines */
export function comparison(subject, lines) {
  const headings = [subject, "Before", "After"].map((text) => h("th", { scope: "col" }, text));
  const rows = lines.map(([what, before, after]) =>
    h("tr", {}, h("th", { scope: "row" }, what), h("td", {}, before), h("td", {}, after)),
  );
  return h(
    "table",
    { class: "before-after" },
    h("thead", {}, h("tr", {}, headings)),
    h("tbody", {}, rows),
  );
}

/** @param {Edition} edition @param {() => unknown} [changed] */
export function playersSelect({ seats }, changed) {
  const options = seats.map((count) => h("option", { selected: count === players }, count));
  const select = make("select", {}, options);
  select.addEventListener("change", () => {
    players = Number(select.value);
    changed?.();
  });
  return select;
}

/** @param {string} label @param {() => unknown} act */
export function primary(label, act) {
  return make("button", { type: "button", class: "button primary", onclick: act }, label);
}
