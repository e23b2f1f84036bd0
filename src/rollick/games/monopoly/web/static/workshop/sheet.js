// The table of cells: editing, adding, removing and moving rows, by pointer or by keys.

import { fill, make, style } from "../../../js/dom.js";
import { announce, toast } from "../../../js/notices.js";
import { counted } from "../../../js/words.js";
import { colourOf } from "../words.js";
import { cellRow, headingRow } from "./row.js";

const NEW_NAME = "New place";
const MOST_DIGITS = 10;

export class Sheet {
  root = make("table", {
    class: "sheet",
    "aria-label": "The board's cells",
    onfocusin: (/** @type {Event} */ event) => this.#choose(event),
    onclick: (/** @type {Event} */ event) => this.#choose(event) && this.#reveal(),
    onkeydown: (/** @type {KeyboardEvent} */ event) => this.#steer(event),
  });
  /** @type {Map<number, import("./row.js").Notes>} by the row's id */
  #notes = new Map();
  /** @type {Map<string, DraftRow>} each row as it was under its other types */
  #former = new Map();
  /** @type {Set<number>} the rows whose figures came from a file, and outlast a change of type */
  #unsettled = new Set();
  /** @type {DraftDeck[]} as they were last played */
  #decks = [];
  /** The id of the row that the tools act on. */
  #chosen = -1;
  /** @type {number | null} while a row is dragged, the place that it is over, or -1 */
  #target = null;

  /**
   * @param {import("./history.js").History} history @param {Record<string, Edition>} editions
   * @param {(id: number, help: string) => void} moved told which row the cursor is in
   */
  constructor(history, editions, moved) {
    this.history = history;
    this.editions = editions;
    this.moved = moved;
    this.#allowDragging();
  }

  get #rows() {
    return this.history.draft.rows;
  }

  get #edition() {
    return this.editions[this.history.draft.edition];
  }

  get #deckNames() {
    return this.history.draft.decks?.map(({ name }) => name) ?? this.#edition.decks;
  }

  /** The place of the chosen row, or -1. */
  get index() {
    return this.#rows.findIndex(({ id }) => id === this.#chosen);
  }

  /** Forget the rows, for another board's are coming. */
  clear() {
    this.#notes.clear();
    this.#former.clear();
    this.#unsettled.clear();
    this.#decks = [];
    this.#chosen = -1;
  }

  /** Show a changed draft. If the cursor's row has gone, the one in its place takes the cursor. */
  show() {
    const place = [...this.root.tBodies].findIndex((row) => row.contains(document.activeElement));
    this.#draw();
    if (place >= 0 && !this.root.contains(document.activeElement))
      this.focus(Math.min(place, this.#rows.length - 1));
  }

  /** @param {Appraisal} appraisal of the draft as it is now */
  showAppraisal({ faults, warnings, figures }) {
    const notes = this.#rows.map(({ id }, index) => {
      const here = (/** @type {Remark} */ remark) => remark.cell === index;
      // While any row has a fault the rest is unknown. The last stays, so the table keeps still.
      const rest = figures
        ? {
            warnings: warnings.filter(here),
            played: figures.rows[index],
            odds: figures.odds[index],
            payback: figures.paybacks[index],
            colour: figures.scene.cells[index].deed ? colourOf(figures.scene, index) : null,
          }
        : this.#notes.get(id);
      return /** @type {const} */ ([id, { ...rest, faults: faults.filter(here) }]);
    });
    this.#notes = new Map(notes);
    this.#decks = figures?.decks ?? this.#decks;
    this.root.classList.toggle("outdated", !figures);
    this.#draw();
    const typing = this.root.contains(document.activeElement);
    if (typing && faults.some(({ cell }) => cell === this.index)) this.#reveal();
  }

  /** @param {number} index @param {string | null} [field] */
  focus(index, field) {
    if (!this.#rows[index]) return;
    this.#mark(this.#rows[index].id); // on a phone, that is what unfolds its fields
    const input = this.#input(index, field) ?? this.#input(index, "name");
    input?.focus({ preventScroll: true });
    this.#reveal();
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
    const { id, name } = this.#rows[index];
    const heir = this.#rows[(index + 1) % this.#rows.length];
    const own = this.history.draft.decks;
    const aimed = (own ?? this.#decks)
      .flatMap(({ cards }) => cards)
      .filter(({ cell }) => cell === id);
    // The usual cards would be fitted afresh to some like cell, so they become the board's own.
    const decks = (aimed.length ? (own ?? this.#decks) : own)?.map((deck) => ({
      ...deck,
      cards: deck.cards.map((card) => (card.cell === id ? { ...card, cell: heir.id } : card)),
    }));
    this.history.change({ rows: this.#rows.filter((row) => row.id !== id), decks: decks ?? null });
    if (aimed.length)
      toast(
        `Removed ${name}. ${counted(aimed.length, "card")} led there, and will lead to ${heir.name}.`,
      );
    else announce(`Removed ${name}.`);
    const next = this.#rows[Math.min(index, this.#rows.length - 1)];
    if (next) this.#mark(next.id);
  }

  /** Move the chosen row. @param {number} place */
  moveTo(place) {
    const [rows, index] = [[...this.#rows], this.index];
    if (index < 0 || place === index || !rows[place]) return;
    rows.splice(place, 0, ...rows.splice(index, 1));
    this.history.change({ rows });
    this.#reveal();
    announce(`${rows[place].name} is now cell ${place}.`);
  }

  #draw() {
    const [{ types }, decks] = [this.#edition, this.#deckNames];
    const chosen = this.index;
    const rows = this.#rows.map((row, index) =>
      cellRow(row, index, this.#notes.get(row.id) ?? {}, {
        types,
        decks,
        chosen: index === chosen,
        drop: index !== this.#target ? null : index > chosen ? "below" : "above",
        edit: (field, value) => this.#edit(row.id, field, value),
      }),
    );
    const lengths = this.#rows
      .flatMap((row) => [row.price, row.tax, row.house_cost])
      .map((typed) => typed.length);
    style(this.root, { "--digits": Math.min(MOST_DIGITS, Math.max(0, ...lengths)) });
    fill(this.root, headingRow(), rows);
  }

  /** @param {number} index @param {string | null} [field] @returns {HTMLElement | null} */
  #input(index, field) {
    return this.root.tBodies[index].querySelector(`[data-field="${field}"]`);
  }

  #reveal() {
    this.root.tBodies[this.index]?.scrollIntoView({ block: "nearest", behavior: "instant" });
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
    const known = types.find((other) => other.type === row.type);
    const faulty = this.#notes.get(row.id)?.faults?.length;
    const priced = known?.fields.some((field) => field === "price" || field === "tax");
    if (!known || ((row.price || row.tax) && (faulty || !priced))) this.#unsettled.add(row.id);
    const amount = row.type === "tax" ? row.tax : row.price || row.tax;
    if (this.#unsettled.has(row.id)) {
      const deck = wanted.fields.includes("deck")
        ? row.deck || this.#deckFor(row, wanted, index)
        : row.deck;
      return { ...row, type, price: amount, tax: amount, deck };
    }
    this.#former.set(`${row.id} ${row.type} ${row.name}`, row);
    const nearest = {
      ...this.#nearest(wanted, index),
      ...(type === "tax" && amount && { tax: amount }),
    };
    const model = this.#former.get(`${row.id} ${type} ${row.name}`) ?? nearest;
    const stock = [NEW_NAME, row.deck, ...types.map(({ label }) => label)].includes(row.name);
    const usual = model.deck || (wanted === types[0] ? NEW_NAME : wanted.label);
    return { ...model, id: row.id, name: stock ? usual : row.name };
  }

  /** @param {DraftRow} row @param {CellType} card @param {number} index */
  #deckFor({ name }, card, index) {
    const named = this.#deckNames.find((deck) => deck.toLowerCase() === name.trim().toLowerCase());
    return named ?? this.#nearest(card, index).deck;
  }

  /** @param {CellType} wanted @param {number} index */
  #nearest(wanted, index) {
    const distance = (/** @type {DraftRow} */ row) => Math.abs(this.#rows.indexOf(row) - index);
    const alike = this.#rows.filter(({ type }) => type === wanted.type);
    return alike.sort((a, b) => distance(a) - distance(b))[0] ?? wanted.example;
  }

  /** Choose the row that an event happened in. False if there is none. @param {Event} event */
  #choose(event) {
    const id = idAt(event);
    if (id !== null) this.#mark(id, /** @type {HTMLElement} */ (event.target).dataset.field);
    return id !== null;
  }

  /** @param {number} id @param {string} [field] */
  #mark(id, field) {
    if (id !== this.#chosen) {
      this.#chosen = id;
      this.#draw();
    }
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
      if (this.#input(index, field)) return this.focus(index, field);
    }
  }

  #allowDragging() {
    const placeAt = (/** @type {Event} */ event) =>
      this.#rows.findIndex(({ id }) => id === idAt(event));
    const aim = (/** @type {number | null} */ place) => {
      if (place === this.#target) return;
      this.#target = place;
      this.#draw();
    };
    this.root.addEventListener("dragstart", (event) => {
      if (!(event.target instanceof HTMLTableCellElement)) return; // text, within a field
      this.#choose(event);
      aim(-1);
      event.dataTransfer?.setData("application/x-cell", "");
      event.dataTransfer?.setDragImage(event.target.parentElement ?? event.target, 12, 12);
    });
    this.root.addEventListener("dragover", (event) => {
      if (this.#target === null) return;
      event.preventDefault();
      aim(placeAt(event));
    });
    this.root.addEventListener("drop", (event) => {
      if (this.#target === null) return;
      event.preventDefault();
      this.moveTo(placeAt(event));
    });
    this.root.addEventListener("dragend", () => aim(null));
  }
}

/** The id of the row that an event happened in. @param {Event} event */
function idAt({ target }) {
  const id = target instanceof Element && target.closest("tbody")?.dataset.row;
  return id ? Number(id) : null;
}
