// The card editor. The first change to the usual cards makes them the board's own.

import { button, iconButton, tool } from "../../../js/buttons.js";
import { openDialog } from "../../../js/dialogs.js";
import { h } from "../../../js/dom.js";
import { toast } from "../../../js/notices.js";
import { faultsAt, remarks } from "./row.js";

/** Each figure's label, and what a card starts with. @type {Record<CardFigure, [string, string]>} */
const FIGURES = {
  amount: ["Amount", "50"],
  cell: ["Leads to", ""],
  steps: ["Steps, with a minus to go back", "3"],
  multiplier: ["Multiplier", ""],
  per_house: ["For each house", "25"],
  per_hotel: ["For each hotel", "100"],
};
/** @type {DraftCard} */
const NEW_CARD = { effect: "collect", amount: FIGURES.amount[1] };

export class CardEditor {
  /** Whether the open card's text was typed here, and so is meant whatever its effect. */
  #written = false;

  /** @param {Workbench} bench @param {number} [deck] @param {number} [card] the one to open */
  constructor(bench, deck = 0, card = -1) {
    this.bench = bench;
    this.deck = deck;
    this.card = card;
    this.dialog = openDialog("Cards", () => this.#content(), "wide cards-dialog");
    this.#reveal();
  }

  get #draft() {
    return this.bench.history.draft;
  }

  /** Undefined while faults keep the usual cards from being fitted. */
  get #decks() {
    return this.#draft.decks ?? this.bench.figures?.decks;
  }

  #content() {
    const { history } = this.bench;
    const decks = this.#decks;
    if (!decks)
      return h("p", {}, "The usual cards are fitted to the cells once their faults are mended.");
    this.deck = Math.max(0, Math.min(this.deck, decks.length - 1));
    const deck = decks.at(this.deck);
    const tabs = decks.map(({ name, cards }, index) => {
      const faulty = faultsAt(this.bench.faults, "decks", index).length > 0;
      const look = {
        class: `button small ${faulty ? "faulty" : ""}`,
        "aria-pressed": index === this.deck,
      };
      return button(`${name || "Unnamed"} (${cards.length})`, () => this.#open(index, -1), look);
    });
    const usual = () => {
      history.change({ decks: null });
      toast("The usual cards are back. Undo brings back yours.");
    };
    return [
      h(
        "div",
        { class: "row decks" },
        tabs,
        tool("plus", "Add a deck", () => this.#addDeck(decks)),
      ),
      deck && this.#deck(deck),
      this.#draft.decks
        ? h("div", {}, button("Use the usual cards", usual, { class: "button small" }))
        : h(
            "p",
            { class: "aside" },
            "These are the usual cards, which fit themselves to the cells. Change one, and they become this board's own.",
          ),
      h(
        "div",
        { class: "row sticky" },
        deck && button("Add a card", () => this.#addCard(deck), { class: "button primary" }),
        iconButton("undo", "Undo", () => history.undo(), { "aria-disabled": !history.past.length }),
        iconButton("redo", "Redo", () => history.redo(), {
          "aria-disabled": !history.future.length,
        }),
      ),
    ];
  }

  /** @param {DraftDeck} deck */
  #deck({ name, cards }) {
    const faults = faultsAt(this.bench.faults, "decks", this.deck);
    const drawn = this.#draft.rows.some(
      (row) => row.type === "card" && (row.deck || row.name) === name,
    );
    const unused = {
      text: "No cell draws from this deck. Choose it in a Card cell's row.",
      cell: null,
    };
    // It has no `value`, which would undo the typing at each redraw.
    const naming = h("input", {
      key: `${this.deck} ${name}`,
      created: (/** @type {HTMLInputElement} */ input) => Object.assign(input, { value: name }),
      "data-shortened": true,
      onchange: (/** @type {FieldEvent} */ { target }) => {
        if (!this.#rename(name, target.value.trim())) target.value = name;
      },
    });
    return [
      h(
        "div",
        { class: "deck-name" },
        labelled("The deck's name", naming),
        iconButton("bin", "Remove the deck", () => this.#removeDeck(name)),
      ),
      remarks(
        faults.filter(({ route = [] }) => route.length < 4),
        drawn ? [] : [unused],
      ),
      h(
        "ol",
        { class: "picks card-list" },
        cards.map((card, index) => this.#card(card, index, cards.length)),
      ),
    ];
  }

  /** @param {DraftCard} card @param {number} index @param {number} count */
  #card(card, index, count) {
    const { edition, figures } = this.bench;
    const faults = faultsAt(this.bench.faults, "decks", this.deck, "cards", index);
    const known = edition.effects.find(({ effect }) => effect === card.effect);
    const texts = figures?.cards[this.deck]?.[1];
    const checked = texts?.length === count && !faults.length;
    const text = checked ? texts[index] : card.text || known?.label || "A card";
    const open = index === this.card;
    const toggle = () => this.#open(this.deck, open ? -1 : index);
    return h(
      "li",
      { class: open ? "chosen" : null },
      button([text, h("small", {}, known?.label)], toggle, {
        class: "pick",
        "aria-expanded": open,
      }),
      iconButton("bin", `Remove card ${index + 1}`, () => this.#removeCard(index)),
      open && this.#fields(card, known, faults, checked ? text : ""),
      remarks(faults, []),
    );
  }

  /** @param {DraftCard} card @param {Effect | undefined} known @param {Remark[]} faults @param {string} said */
  #fields(card, known, faults, said) {
    const played = this.bench.figures?.decks[this.deck]?.cards[this.card];
    const shared = (/** @type {keyof DraftCard} */ key) => ({
      value: card[key],
      "aria-invalid": faults.some((fault) => fault.key === key),
      oninput: (/** @type {FieldEvent} */ { target }) => this.#edit(card, key, target.value),
    });
    /** @type {(key: "effect" | "cell", choices: [string | number, string][], value?: unknown) => Child} */
    const menu = (key, choices, value = card[key]) => {
      const listed = choices.some(([each]) => each === value);
      const options = choices.map(([each, label]) => h("option", { value: each }, label));
      const blank = !listed && h("option", { value: "", disabled: true }, "Choose…");
      return h(
        "select",
        { ...shared(key), value: listed ? value : "", "data-shortened": true },
        blank,
        options,
      );
    };
    const figure = (/** @type {CardFigure} */ key) => {
      if (key !== "cell") {
        const inputmode = key === "steps" ? null : "numeric"; // which has no minus
        return h("input", {
          ...shared(key),
          inputmode,
          placeholder: faults.length ? null : played?.[key],
        });
      }
      const { rows } = this.#draft;
      const gone = typeof card.cell === "number" && !rows.some(({ id }) => id === card.cell);
      const cells = rows.map(
        ({ id, name }, place) => /** @type {[number, string]} */ ([id, `${name} (${place})`]),
      );
      return menu(key, cells, gone ? played?.cell : card.cell);
    };
    const keys = known?.fields ?? [];
    const blanks = keys.map(
      (key) => `{${key}} stands for its ${key === "cell" ? "cell" : "figure"}`,
    );
    const placeholder = played?.text ? "" : said;
    return h(
      "div",
      { class: "card-fields" },
      labelled(
        "Effect",
        menu(
          "effect",
          this.bench.edition.effects.map((each) => [each.effect, each.label]),
        ),
      ),
      keys.map((key) => labelled(FIGURES[key][0], figure(key), key)),
      labelled(
        `Your own text, if you like${blanks.length ? `. ${blanks.join(", and ")}` : ""}`,
        h("textarea", { ...shared("text"), rows: 2, placeholder }),
      ),
    );
  }

  /** @param {DraftCard} card @param {keyof DraftCard} key @param {string} typed */
  #edit(card, key, typed) {
    const changed = { ...card, [key]: key === "cell" ? Number(typed) : typed };
    const known = this.bench.edition.effects.find(({ effect }) => effect === changed.effect);
    const start = (/** @type {CardFigure} */ each) =>
      each === "cell" ? this.#draft.rows[0]?.id : FIGURES[each][1];
    const figures = known?.fields.map((each) => [each, changed[each] ?? start(each)]);
    const mending = !this.bench.edition.effects.some(({ effect }) => effect === card.effect);
    const untrue = key === "effect" && card.text && !this.#written && !mending;
    if (untrue) toast("The text went with the old effect. Undo brings both back.");
    this.#written ||= key === "text";
    const text = untrue ? "" : changed.text;
    const made = figures
      ? { effect: changed.effect, ...Object.fromEntries(figures), text }
      : changed;
    this.#changeCards(
      (cards) => cards.map((each, index) => (index === this.card ? made : each)),
      `card ${this.deck} ${this.card} ${key}`,
    );
  }

  /** @param {DraftDeck} deck */
  #addCard({ cards }) {
    this.#changeCards(() => [...cards, NEW_CARD]);
    this.#open(this.deck, cards.length);
    this.dialog.body.querySelector(/** @type {"select"} */ (".chosen select"))?.focus();
  }

  /** @param {number} index */
  #removeCard(index) {
    this.card = index === this.card ? -1 : this.card - Number(index < this.card);
    this.#changeCards((cards) => cards.filter((_, other) => other !== index));
  }

  /** @param {DraftDeck[]} decks */
  #addDeck(decks) {
    let number = decks.length + 1;
    while (decks.some(({ name }) => name === `Deck ${number}`)) number++;
    this.bench.history.change({ decks: [...decks, { name: `Deck ${number}`, cards: [NEW_CARD] }] });
    this.#open(decks.length, 0);
  }

  /** Its cells draw from the first that is left. @param {string} name */
  #removeDeck(name) {
    const decks = (this.#decks ?? []).filter((_, index) => index !== this.deck);
    const heir = decks.some((deck) => deck.name === name) ? name : (decks[0]?.name ?? name);
    const moved = heir !== name && this.#draft.rows.some(({ deck }) => deck === name);
    this.card = -1;
    this.bench.history.change({ decks, rows: this.#drawing(name, heir) });
    toast(`${name} is removed${moved ? `, and its cells draw from ${heir}` : ""}.`);
  }

  /** False if the name will not do. @param {string} old @param {string} name */
  #rename(old, name) {
    const all = this.#decks ?? [];
    const taken = all.some(
      (deck, at) => at !== this.deck && deck.name.toLowerCase() === name.toLowerCase(),
    );
    if (taken) toast(`Another deck is called ${name}.`);
    if (taken || !name) return false;
    const decks = all.map((deck, index) => (index === this.deck ? { ...deck, name } : deck));
    this.bench.history.change({ decks, rows: this.#drawing(old, name) });
    return true;
  }

  /** The rows, with those that drew from `old` drawing from `deck`. @param {string} old @param {string} deck */
  #drawing(old, deck) {
    return this.#draft.rows.map((row) =>
      old && row.deck === old ? { ...row, deck, name: row.name === old ? deck : row.name } : row,
    );
  }

  /** @param {(cards: DraftCard[]) => DraftCard[]} change @param {string} [field] */
  #changeCards(change, field) {
    const decks = this.#decks?.map((deck, index) =>
      index === this.deck ? { ...deck, cards: change(deck.cards) } : deck,
    );
    this.bench.history.change({ decks }, field);
  }

  /** @param {number} deck @param {number} card */
  #open(deck, card) {
    [this.deck, this.card, this.#written] = [deck, card, false];
    this.dialog.redraw();
    this.#reveal();
  }

  #reveal() {
    const open = this.dialog.body.querySelector(".chosen");
    open?.scrollIntoView({ block: "nearest", behavior: "instant" });
  }
}

/** @param {string} label @param {Child} control @param {string} [key] */
function labelled(label, control, key) {
  return h("label", { key }, h("small", {}, label), control);
}
