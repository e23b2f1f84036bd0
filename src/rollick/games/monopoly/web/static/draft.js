// An offer as it is being composed. It outlives its dialog, so that nothing typed is lost.

import { readMoney } from "./words.js";

/** @typedef {{cash: string, cells: Set<number>, cards: number}} Side */

export class Draft {
  /** @type {Map<number, Side>} by seat, so that a look at another partner loses nothing */
  #sides = new Map();
  /** The offer that this answers, as `termsOf` gives it. */
  counters = "";
  /** @type {Happening | null | undefined} once it has been sent, the log's last line before that */
  sentAfter = null;

  /** @param {BoardScene} scene @param {number} seat @param {number} partner */
  constructor(scene, seat, partner) {
    this.scene = scene;
    this.seat = seat;
    this.partner = partner;
  }

  /** @param {number} seat */
  side(seat) {
    const side = this.#sides.get(seat) ?? { cash: "", cells: new Set(), cards: 0 };
    this.#sides.set(seat, side);
    return side;
  }

  /** @param {Goods} give @param {Goods} get */
  fill(give, get) {
    const side = (/** @type {Goods} */ { cash, cells, cards }) => ({
      cash: cash ? String(cash) : "",
      cells: new Set(cells),
      cards,
    });
    this.#sides.set(this.seat, side(give)).set(this.partner, side(get));
  }

  clear() {
    this.#sides.clear();
  }

  get isEmpty() {
    return [this.seat, this.partner].every((seat) => this.#items(seat) === "");
  }

  /** Whether the offer that it answers still waits. @param {MonopolyView} view */
  isCounter({ offer }) {
    return offer !== null && termsOf(offer) === this.counters && offer.from === this.partner;
  }

  /** Whether it was sent, and has led to a deal. @param {Happening[]} log */
  isSpent(log) {
    if (this.sentAfter === null) return false;
    const since = log.slice(this.sentAfter ? log.indexOf(this.sentAfter) + 1 : 0);
    return since.some(
      ({ kind, seat, proposer }) => kind === "accepted" && [seat, proposer].includes(this.seat),
    );
  }

  /** The move, or null while an amount cannot be read. @param {MonopolyView} view */
  move(view) {
    const [give, get] = [this.#items(this.seat), this.#items(this.partner)];
    if (give === null || get === null) return null;
    return `${this.isCounter(view) ? "counter" : `offer ${this.partner}`} give ${give} get ${get}`;
  }

  /** @param {number} seat */
  #items(seat) {
    const { cash, cells, cards } = this.side(seat);
    const amount = readMoney(this.scene, cash.trim() || "0");
    if (amount === null) return null;
    return [...cells, ...Array(cards).fill("card"), ...(amount ? [`$${amount}`] : [])].join(" ");
  }
}

/** Tells one offer from another. @param {MonopolyView["offer"]} offer */
export function termsOf(offer) {
  return JSON.stringify(offer);
}
