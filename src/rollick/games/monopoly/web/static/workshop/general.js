// What is said above the table: of the file that a draft came from, and of the whole board.

import { button } from "../../../js/buttons.js";
import { showFailure } from "../../../js/dialogs.js";
import { h } from "../../../js/dom.js";
import { counted } from "../../../js/words.js";
import { CardEditor } from "./cards.js";
import { about, note } from "./drafts.js";
import { remarks } from "./row.js";
import { openSettings, SETTINGS } from "./settings.js";
import { beginWithFile, uploads } from "./start.js";

/** How the draft's file was read. It stays with the draft. @param {string} key @param {import("./start.js").Begin} begin */
export function fileNotes(key, begin) {
  const { source, notes = [], folded } = about(key);
  const upload = uploads.get(key);
  if (!notes.length && !upload) return null;
  const title = [source, notes.length > 0 && counted(notes.length, "note")].filter(Boolean);
  const ontoggle = (/** @type {{target: HTMLDetailsElement}} */ { target }) =>
    note(key, { folded: !target.open });
  const again = () =>
    upload && beginWithFile(upload, begin, true).catch(showFailure("The file cannot be read"));
  return h(
    "details",
    { class: "file-notes", key, open: !folded, ontoggle },
    h("summary", {}, title.join(": ")),
    notes.map((text) => h("p", { class: "remark note" }, text)),
    upload && button("Show the sheet", again, { class: "button small" }),
  );
}

/** The faults and warnings that belong to no one cell. @param {Workbench} bench @param {Remark[]} warnings */
export function generalRemarks(bench, warnings) {
  const general = (/** @type {Remark} */ remark) => remark.cell === null;
  const faults = bench.faults.filter(general).map((fault) => {
    const way = wayToMend(bench, fault);
    return h(
      "div",
      { class: "mendable" },
      remarks([fault], []),
      way && button(...way, { class: "button small" }),
    );
  });
  return [faults, remarks([], warnings.filter(general))];
}

/** A button's label and action, if the fault is not in sight. @param {Workbench} bench @param {Remark} fault @returns {[string, () => unknown] | null} */
function wayToMend(bench, { route = [] }) {
  const [part, which, , card] = route;
  if (part === "decks")
    return ["Mend", () => new CardEditor(bench, Number(which ?? 0), Number(card ?? -1))];
  if (part === "rules" || part === "groups" || SETTINGS.some(([key]) => key === part))
    return ["Mend", () => openSettings(bench)];
  if (part !== "words" || which === undefined) return null;
  const { [which]: _, ...words } = bench.history.draft.words ?? {};
  return ["Remove it", () => bench.history.change({ words })];
}
