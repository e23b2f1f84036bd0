// The table of cells: editing, adding, removing and moving rows, by pointer or by keys.

import { h, make } from "../dom.js";
import { colourOf } from "../monopoly/words.js";
import { announce } from "../notices.js";
import { COLUMNS, RowView } from "./row.js";

const NEW_NAME = "New place";

export class Sheet {
  /** @type {Map<number, RowView>} */
  #views = new Map();
  /** @type {Map<string, DraftRow>} each row as it was under its other types */
  #former = new Map();
  /** The id of the row that the tools act on. */
  #chosen = -1;
  /** @type {number | null} */
  #dragged = null;

  /**
   * @param {import("./history.js").History} history @param {Record<string, Edition>} editions
   * @param {(id: number, help: string) => void} moved told which row the cursor is in
   */
  constructor(history, editions, moved) {
    this.history = history;
    this.editions = editions;
    this.moved = moved;
    const headings = [
      ["No.", "number"],
      ...COLUMNS.map(([heading, column]) => [heading, column]),
      ["Landing", "odds", "The share of all rolls that end here"],
      ["Payback", "payback", "Opponents' turns until its rent has paid its price"],
    ].map(([heading, column, title]) => h("th", { scope: "col", class: column, title }, heading));
    this.root = make(
      "table",
      { class: "sheet", "aria-label": "The board's cells" },
      h("thead", {}, h("tr", {}, headings)),
    );
    this.root.addEventListener("focusin", (event) => this.#choose(event));
    this.root.addEventListener("click", (event) => this.#choose(event));
    this.root.addEventListener("keydown", (event) => this.#steer(event));
    this.#allowDragging();
  }

  get #rows() {
    return this.history.draft.rows;
  }

  get #edition() {
    return this.editions[this.history.draft.edition];
  }

  /** The place of the chosen row, or -1. */
  get index() {
    return this.#rows.findIndex(({ id }) => id === this.#chosen);
  }

  /** Forget the rows, for another board's are coming. */
  clear() {
    for (const view of this.#views.values()) view.root.remove();
    this.#views.clear();
    this.#former.clear();
    this.#chosen = -1;
  }

  /** Bring the table into line with the draft. */
  show() {
    const focused = document.activeElement;
    const decks = this.history.draft.decks?.map(({ name }) => name) ?? this.#edition.decks;
    const was = [...this.root.tBodies].findIndex((body) => body.contains(focused));
    for (const [id, view] of this.#views) {
      if (this.#rows.some((row) => row.id === id)) continue;
      view.root.remove();
      this.#views.delete(id);
    }
    for (const [index, row] of this.#rows.entries()) {
      const view =
        this.#views.get(row.id) ??
        new RowView(row.id, (field, value) => this.#edit(row.id, field, value));
      this.#views.set(row.id, view);
      view.show(row, index, this.#edition.types, decks);
      const there = this.root.tBodies[index] ?? null;
      if (there !== view.root) this.root.insertBefore(view.root, there);
    }
    if (was < 0 || focused === document.activeElement) return;
    if (focused instanceof HTMLElement && focused.isConnected) focused.focus();
    else this.focus(Math.min(was, this.#rows.length - 1));
  }

  /** @param {Appraisal} appraisal of the draft as it is now */
  showAppraisal({ faults, warnings, figures }) {
    this.root.classList.toggle("outdated", !figures);
    for (const [index, { id }] of this.#rows.entries()) {
      const view = this.#views.get(id);
      const here = (/** @type {Remark} */ remark) => remark.cell === index;
      view?.showRemarks(faults.filter(here), figures && warnings.filter(here));
      if (!figures) continue;
      const colour = figures.scene.cells[index].deed && colourOf(figures.scene, index);
      view?.showFigures(figures.odds[index], figures.paybacks[index], colour);
    }
  }

  /** @param {number} index @param {string | null} [field] */
  focus(index, field) {
    const view = this.#views.get(this.#rows[index]?.id);
    if (!view) return;
    this.#mark(this.#rows[index].id); // on a phone, that is what unfolds its fields
    const wanted = view.inputs.get(/** @type {RowField} */ (field));
    const input = wanted?.offsetParent ? wanted : view.inputs.get("name");
    input?.focus({ preventScroll: true });
    view.root.scrollIntoView({ block: "nearest", behavior: "instant" });
    if (input instanceof HTMLInputElement) input.select();
  }

  /** Add a street after the chosen row, with the figures of the nearest one. */
  add() {
    const rows = [...this.#rows];
    const place = this.index < 0 ? rows.length : this.index + 1;
    // Never a removed row's id, which a card may still name.
    const id = Math.max(Date.now(), ...rows.map((row) => row.id + 1));
    const model = this.#nearest(this.#edition.types[0], place - 1);
    rows.splice(place, 0, { ...model, id, name: NEW_NAME });
    this.history.change({ rows });
    this.focus(place);
  }

  remove() {
    const index = this.index;
    if (index < 0) return;
    announce(`Removed ${this.#rows[index].name}.`);
    this.history.change({ rows: this.#rows.filter((_, other) => other !== index) });
    const next = this.#rows[Math.min(index, this.#rows.length - 1)];
    if (next) this.#mark(next.id);
  }

  /** Move the chosen row. @param {number} place */
  moveTo(place) {
    const [rows, index] = [[...this.#rows], this.index];
    if (index < 0 || place === index || !rows[place]) return;
    rows.splice(place, 0, ...rows.splice(index, 1));
    this.history.change({ rows });
    this.#views.get(this.#chosen)?.root.scrollIntoView({ block: "nearest", behavior: "instant" });
    announce(`${rows[place].name} is now cell ${place}.`);
  }

  /** @param {number} id @param {RowField} field @param {string} value */
  #edit(id, field, value) {
    const rows = this.#rows.map((row, index) => {
      if (row.id !== id) return row;
      if (field === "type") return this.#retyped(row, index, value);
      const follows = field === "deck" && row.name === row.deck;
      return { ...row, [field]: value, ...(follows && { name: value }) };
    });
    this.history.change({ rows }, `${id} ${field}`);
  }

  /** A name that someone typed is kept. @param {DraftRow} row @param {number} index @param {string} type */
  #retyped(row, index, type) {
    const types = this.#edition.types;
    const wanted = types.find((other) => other.type === type) ?? types[0];
    // A file's row whose type could not be read has its own figures.
    if (!types.some((other) => other.type === row.type)) return { ...row, type };
    this.#former.set(`${row.id} ${row.type} ${row.name}`, row);
    const model = this.#former.get(`${row.id} ${type} ${row.name}`) ?? this.#nearest(wanted, index);
    const stock = [NEW_NAME, row.deck, ...types.map(({ label }) => label)].includes(row.name);
    const usual = model.deck || (wanted === types[0] ? NEW_NAME : wanted.label);
    return { ...model, id: row.id, name: stock ? usual : row.name };
  }

  /** @param {CellType} wanted @param {number} index */
  #nearest(wanted, index) {
    const distance = (/** @type {DraftRow} */ row) => Math.abs(this.#rows.indexOf(row) - index);
    const alike = this.#rows.filter(({ type }) => type === wanted.type);
    return alike.sort((a, b) => distance(a) - distance(b))[0] ?? wanted.example;
  }

  /** @param {Event} event */
  #choose(event) {
    const id = idAt(event);
    if (id !== null) this.#mark(id, /** @type {HTMLElement} */ (event.target).dataset.field);
  }

  /** @param {number} id @param {string} [field] */
  #mark(id, field) {
    this.#views.get(this.#chosen)?.root.classList.remove("chosen");
    this.#chosen = id;
    this.#views.get(id)?.root.classList.add("chosen");
    const type = this.#edition.types.find(({ type }) => type === this.#rows[this.index]?.type);
    this.moved(id, (field === "rent" && type?.rent_help) || "");
  }

  /** @param {KeyboardEvent} event */
  #steer(event) {
    const { key, altKey, shiftKey, ctrlKey, metaKey, isComposing } = event;
    const input = /** @type {HTMLElement} */ (event.target);
    const arrow = Number(key === "ArrowDown") - Number(key === "ArrowUp");
    const step = key === "Enter" ? (shiftKey ? -1 : 1) : arrow;
    if (isComposing || ctrlKey || metaKey) return;
    if (altKey && key === "Enter") this.add();
    else if (altKey && shiftKey && ["Delete", "Backspace"].includes(key)) this.remove();
    else if (altKey && arrow) this.moveTo(this.index + arrow);
    else if (step && input instanceof HTMLInputElement) this.#walk(step, input.dataset.field);
    else return;
    event.preventDefault();
  }

  /** Go to the next row that has this field. @param {number} step @param {string} [field] */
  #walk(step, field) {
    for (let index = this.index + step; this.#rows[index]; index += step) {
      const input = this.#views
        .get(this.#rows[index].id)
        ?.inputs.get(/** @type {RowField} */ (field));
      if (!input?.parentElement?.hidden) return this.focus(index, field);
    }
  }

  #allowDragging() {
    const placeAt = (/** @type {Event} */ event) =>
      this.#rows.findIndex(({ id }) => id === idAt(event));
    const aim = (/** @type {number} */ place) => {
      for (const [index, body] of [...this.root.tBodies].entries()) {
        body.dataset.drop = index !== place ? "" : place > this.index ? "below" : "above";
      }
    };
    this.root.addEventListener("dragstart", (event) => {
      if (!(event.target instanceof HTMLTableCellElement)) return; // text, within a field
      this.#dragged = idAt(event);
      this.#choose(event);
      event.dataTransfer?.setData("application/x-cell", "");
      event.dataTransfer?.setDragImage(event.target.parentElement ?? event.target, 12, 12);
    });
    this.root.addEventListener("dragover", (event) => {
      if (this.#dragged === null) return;
      event.preventDefault();
      aim(placeAt(event));
    });
    this.root.addEventListener("drop", (event) => {
      if (this.#dragged === null) return;
      event.preventDefault();
      this.moveTo(placeAt(event));
    });
    this.root.addEventListener("dragend", () => {
      this.#dragged = null;
      aim(-1);
    });
  }
}

/** The id of the row that an event happened in. @param {Event} event */
function idAt({ target }) {
  const id = target instanceof Element && target.closest("tbody")?.dataset.row;
  return id ? Number(id) : null;
}
