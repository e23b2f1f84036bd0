// One cell's row in the table.

import { h } from "../../../js/dom.js";

/**
 * What the last check said of a row.
 * @typedef {object} Notes
 * @property {Remark[]} [faults]
 * @property {Remark[]} [warnings]
 * @property {string} [odds]
 * @property {string} [payback]
 * @property {string | null} [colour]
 * @property {DraftRow} [played] with whatever an empty field stands for
 */

/**
 * @typedef {object} RowOptions
 * @property {CellType[]} types
 * @property {string[]} decks
 * @property {boolean} chosen
 * @property {"above" | "below" | null} drop where a dragged row would go
 * @property {(field: RowField, value: string) => void} edit
 */

/** Each column's heading and class, and the fields that may stand in it. @type {[string, string, RowField[]][]} */
const COLUMNS = [
  ["Type", "type", ["type"]],
  ["Name", "name", ["name"]],
  ["Group", "group", ["group", "deck"]],
  ["Price", "price", ["price", "tax"]],
  ["Rents", "rent", ["rent"]],
  ["House", "house", ["house_cost"]],
];
/** @type {Record<RowField, string>} */
const LABELS = {
  type: "Type",
  name: "Name",
  group: "Group",
  deck: "Deck",
  price: "Price",
  tax: "Tax",
  rent: "Rents",
  house_cost: "House cost",
};
const AMOUNTS = ["price", "tax", "house_cost"];
const FREE_TEXT = ["name", "rent"]; // which can be longer than any column

export function headingRow() {
  const headings = [
    ["No.", "number"],
    ...COLUMNS.map(([heading, column]) => [heading, column]),
    ["Landing", "odds", "The share of all rolls that end here"],
    ["Payback", "payback", "Opponents' turns until its rent has paid its price"],
  ].map(([heading, column, title]) => h("th", { scope: "col", class: column, title }, heading));
  return h("thead", {}, h("tr", {}, headings));
}

/** @param {DraftRow} row @param {number} index @param {Notes} notes @param {RowOptions} options */
export function cellRow(row, index, notes, { types, decks, chosen, drop, edit }) {
  const { faults = [], warnings = [] } = notes;
  const known = types.find(({ type }) => type === row.type);
  // A row whose type is not settled shows its figures, as if it were land.
  const used = ["type", "name", ...(known ?? types[0]).fields];
  const played = notes.played?.type === row.type ? notes.played : undefined;
  const remarksId = `remarks-${row.id}`;

  const control = (/** @type {RowField} */ field) => {
    const shared = {
      value: row[field],
      "data-field": field,
      "aria-label": `${LABELS[field]} of cell ${index}`,
      "aria-describedby": remarksId,
      "aria-invalid": faults.some(({ key }) => key === field),
      oninput: (/** @type {FieldEvent} */ { target }) => edit(field, target.value),
    };
    if (field === "type") {
      const choices = known ? types : [...types, { type: row.type, label: "Choose…" }];
      const options = choices.map(({ type, label }) => h("option", { value: type }, label));
      return h("select", shared, options);
    }
    if (field === "deck") {
      const value = row.deck || row.name;
      const options = [...new Set([...decks, value])].map((deck) =>
        h("option", { value: deck }, deck),
      );
      return h("select", { ...shared, value }, options);
    }
    return h("input", {
      ...shared,
      placeholder: faults.length || row[field].trim() ? null : played?.[field] || null,
      autocomplete: "off",
      spellcheck: "false",
      inputmode: AMOUNTS.includes(field) ? "numeric" : null,
      "data-shortened": FREE_TEXT.includes(field),
    });
  };
  const labelled = (/** @type {RowField} */ field) =>
    used.includes(field) && h("label", { "data-label": LABELS[field] }, control(field));

  const attributes = {
    key: row.id,
    class: chosen ? "chosen" : null,
    style: { "--group": notes.colour },
    "data-row": row.id,
    "data-drop": drop,
  };
  return h(
    "tbody",
    attributes,
    h(
      "tr",
      { class: "fields" },
      h("th", { scope: "row", class: "number", draggable: "true", title: "Drag to move" }, index),
      COLUMNS.map(([, column, fields]) => h("td", { class: column }, fields.map(labelled))),
      h("td", { class: "odds", "data-label": "Landing" }, notes.odds || null),
      h("td", { class: "payback", "data-label": "Payback" }, notes.payback || null),
    ),
    h(
      "tr",
      { class: "remarks" },
      h(
        "td",
        { id: remarksId, colspan: COLUMNS.length + 2 },
        remarks(faults, faults.length ? [] : warnings),
      ),
    ),
  );
}

/** The faults at or within one part of the board. @param {Remark[]} faults @param {(string | number)[]} way */
export function faultsAt(faults, ...way) {
  return faults.filter(({ route = [] }) => way.every((step, depth) => route[depth] === step));
}

/** @param {Remark[]} faults @param {Remark[]} warnings */
export function remarks(faults, warnings) {
  const line = (/** @type {string} */ kind, /** @type {string} */ text) =>
    h("p", { class: `remark ${kind.toLowerCase()}` }, h("b", {}, kind), " ", text);
  return [
    faults.map(({ text }) => line("Fault", text)),
    warnings.map(({ text }) => line("Warning", text)),
  ];
}
