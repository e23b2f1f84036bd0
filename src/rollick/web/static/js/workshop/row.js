// One cell's row. Its fields are made once and then kept up to date, so typing never loses focus.

import { fill, h, make, style } from "../dom.js";

/** Each column's heading and class, and the fields that may stand in it. @type {[string, string, RowField[]][]} */
export const COLUMNS = [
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

export class RowView {
  /** @type {Map<RowField, HTMLInputElement | HTMLSelectElement>} */
  inputs = new Map();
  #number = make("th", { scope: "row", class: "number", draggable: "true", title: "Drag to move" });
  #odds = make("td", { class: "odds", "data-label": "Landing" });
  #payback = make("td", { class: "payback", "data-label": "Payback" });
  #remarks = make("td", { colspan: COLUMNS.length + 3 });
  #said = "";
  /** @type {Remark[]} */
  #warnings = [];

  /** @param {number} id @param {(field: RowField, value: string) => void} edit */
  constructor(id, edit) {
    this.#remarks.id = `remarks-${id}`;
    const cells = COLUMNS.map(([, column, fields]) =>
      h(
        "td",
        { class: column },
        fields.map((field) => this.#input(field, edit)),
      ),
    );
    this.root = make(
      "tbody",
      { "data-row": id },
      h("tr", { class: "fields" }, this.#number, cells, this.#odds, this.#payback),
      h("tr", { class: "remarks" }, this.#remarks),
    );
  }

  /** @param {RowField} field @param {(field: RowField, value: string) => void} edit */
  #input(field, edit) {
    const numeric = ["price", "tax", "house_cost"].includes(field);
    const input = ["type", "deck"].includes(field)
      ? make("select")
      : make("input", {
          autocomplete: "off",
          spellcheck: "false",
          inputmode: numeric ? "numeric" : null,
        });
    input.dataset.field = field;
    input.setAttribute("aria-describedby", this.#remarks.id);
    input.addEventListener("input", () => edit(field, input.value));
    this.inputs.set(field, input);
    return h("label", { "data-label": LABELS[field] }, input);
  }

  /** @param {DraftRow} row @param {number} index @param {CellType[]} types @param {string[]} decks */
  show(row, index, types, decks) {
    const known = types.find(({ type }) => type === row.type);
    const used = ["type", "name", ...(known?.fields ?? [])];
    const choices = {
      type: [...types, ...(known ? [] : [{ type: row.type, label: "Choose…" }])].map(
        ({ type, label }) => [type, label],
      ),
      deck: [...new Set([...decks, row.deck])].filter(Boolean).map((deck) => [deck, deck]),
    };
    this.#number.textContent = String(index);
    for (const [field, input] of this.inputs) {
      if (field === "type" || field === "deck") offer(input, choices[field]);
      if (input.value !== row[field]) input.value = row[field];
      input.setAttribute("aria-label", `${LABELS[field]} of cell ${index}`);
      /** @type {HTMLElement} */ (input.parentElement).hidden = !used.includes(field);
    }
  }

  /** @param {string} odds @param {string} payback @param {string | null} colour */
  showFigures(odds, payback, colour) {
    this.#odds.textContent = odds;
    this.#payback.textContent = payback;
    style(this.root, { "--group": colour });
  }

  /**
   * While any row has a fault, warnings are unknown. The last ones stay, so the table keeps still.
   * @param {Remark[]} faults @param {Remark[] | null} news
   */
  showRemarks(faults, news) {
    this.#warnings = news ?? this.#warnings;
    const warnings = faults.length ? [] : this.#warnings;
    const said = JSON.stringify([faults, warnings]);
    if (said === this.#said) return;
    this.#said = said;
    fill(this.#remarks, remarks(faults, warnings));
    for (const [field, input] of this.inputs) {
      input.setAttribute("aria-invalid", String(faults.some(({ key }) => key === field)));
    }
  }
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

/** @param {HTMLElement} select @param {string[][]} choices each a value and its label */
function offer(select, choices) {
  if (select.dataset.choices === String(choices)) return;
  select.dataset.choices = String(choices);
  fill(
    select,
    choices.map(([value, label]) => h("option", { value }, label)),
  );
}
