// A drawn board of any size. It knows no rules, so the workshop uses it too.

import { fill, h, make, style } from "../../js/dom.js";
import { icon } from "../../js/icons.js";
import { seatColour, token } from "../../js/pieces.js";
import { fitText } from "./fitting.js";
import { ring, square, standingPlace } from "./geometry.js";
import { buildings, colourOf, placeName } from "./words.js";

const SLIM_ROW = 42;
const HOUSES_DRAWN = 4;
const SHORT = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 3 });
const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/**
 * @typedef {object} Shown
 * @property {MonopolyView} [view]
 * @property {Record<string, string>} [rents]
 * @property {number[] | null} [odds] each cell's share of landings, by which it is tinted
 * @property {number} [marked] a cell to point out
 * @property {number | null} [mover] the seat whose token goes on top
 * @property {Record<number, number>} [walked] the cells of tokens that are on their way
 */

export class Board {
  /** The felt inside the ring, for whatever the page puts there. */
  centre = make("div", { class: "board-centre" });
  root = make("div", { class: "board" });
  /** @type {ReturnType<typeof ring> | undefined} */
  ring;
  /** @type {Shown} */
  #shown = {};
  /** The whole ring is one tab stop, and this cell is it. */
  #stop = 0;

  /**
   * @param {BoardScene} scene
   * @param {{height(width: number): number, pick(cell: number): void, laidOut?(): void, proof?: boolean}} options
   * A `proof` is for the board's designer: it is square, and shows every price beside the odds.
   */
  constructor(scene, options) {
    this.scene = scene;
    this.options = options;
    const label = `${scene.name}. The arrow keys move from cell to cell.`;
    const onkeydown = (/** @type {KeyboardEvent} */ event) => this.#steer(event);
    this.cells = make("div", { role: "group", "aria-label": label, onkeydown });
    let width = 0;
    new ResizeObserver(() => {
      if (this.root.clientWidth !== width) requestAnimationFrame(() => this.layOut());
      width = this.root.clientWidth;
    }).observe(this.root);
    document.fonts.load("1em Barlow").then(() => this.layOut());
  }

  /** Become another board, in the same place. @param {BoardScene} scene */
  setScene(scene) {
    [this.scene, this.#shown] = [scene, {}];
    this.#stop = Math.min(this.#stop, scene.cells.length - 1);
    this.layOut();
  }

  /** @param {Shown} shown */
  show(shown) {
    const before = this.#shown;
    this.#shown = shown;
    // A token's every step comes here, and needs no cell drawn again.
    if (shown.view !== before.view || shown.odds !== before.odds || shown.marked !== before.marked)
      this.#drawCells();
    this.#drawTokens();
  }

  layOut() {
    const width = this.root.clientWidth;
    if (!width) return;
    const made = (this.options.proof ? square : ring)(
      this.scene.cells.length,
      width,
      this.options.height(width),
    );
    this.ring = made;
    this.root.classList.toggle("narrow", made.narrow);
    this.root.classList.toggle("turned", made.turned);
    style(this.root, { height: `${made.height}px` });
    style(this.centre, { inset: `${made.cap}px ${made.wing}px` });
    this.#drawTokens();
    this.#drawCells();
    this.options.laidOut?.();
  }

  #drawCells() {
    if (!this.ring) return;
    const { places, narrow } = this.ring;
    const heats = this.#heats();
    this.root.classList.toggle("heated", Boolean(this.#shown.odds));
    fill(
      this.cells,
      places.map((place, index) => this.#cell(index, place, heats[index])),
    );
    const largest = this.ring.turned
      ? 10.5
      : narrow
        ? 11.5
        : Math.min(16, this.root.clientWidth / 70);
    fitText(this.cells.querySelectorAll(".cell-price"), narrow ? 10 : 12, this.ring);
    fitText(this.cells.querySelectorAll(".cell-name"), largest, this.ring);
    fitText(this.cells.querySelectorAll(".cell-tag"), narrow ? 10 : 12, this.ring);
  }

  /** From 0 to 1. The scale is set by the land, or beside the jail all land would look alike. */
  #heats() {
    const odds = this.#shown.odds ?? [];
    const onLand = odds.filter((share, index) => share && this.scene.cells[index].deed);
    const hottest = Math.max(0, ...onLand);
    const coldest = Math.min(hottest, ...onLand) - 0.05 * hottest;
    const range = Math.max(hottest - coldest, 0.15 * hottest); // so that even odds are not all hot
    return odds.map((share) => Math.max(0, Math.min(1, (share - coldest) / (range || 1))));
  }

  /** @param {number} index @param {import("./geometry.js").Place} place @param {number | undefined} heat */
  #cell(index, { x, y, width, height, side }, heat) {
    const { view, rents, odds, marked } = this.#shown;
    const cell = this.scene.cells[index];
    const holding = view?.deeds[index];
    const here = view?.players.filter((player) => player.position === index && !player.bankrupt);
    const share = odds && `${(100 * odds[index]).toFixed(1)}%`;
    const label = [
      placeName(cell),
      cell.group,
      holding
        ? `owned by ${view?.players[holding.owner].name}, rent ${rents?.[index]}`
        : cell.figure,
      holding && buildings(this.scene, holding),
      share && `${share} of landings`,
      here?.length && `here: ${here.map((player) => player.name).join(", ")}`,
    ];
    const looks = [
      "cell",
      y === 0 && "upper",
      height < SLIM_ROW && "slim",
      index === marked && "current",
      holding && "owned",
      holding?.mortgaged && "mortgaged",
    ];
    const attributes = {
      type: "button",
      class: looks.filter(Boolean).join(" "),
      "aria-label": label.filter(Boolean).join(", "),
      "data-kind": cell.picture,
      "data-cell": index,
      "data-side": side,
      tabindex: index === this.#stop ? 0 : -1,
      style: {
        left: `${x}px`,
        top: `${y}px`,
        width: `${width}px`,
        height: `${height}px`,
        "--group": cell.deed && colourOf(this.scene, index),
        "--owner": holding && seatColour(holding.owner),
        "--heat": heat,
      },
      onclick: () => this.options.pick(index),
    };
    const amount = share ?? (holding ? (holding.mortgaged ? "M" : rents?.[index]) : cell.figure);
    const street = cell.kind === "street";
    const band = street && h("span", { class: "cell-band" }, this.#houses(holding?.houses ?? 0));
    const face = h(
      "span",
      { class: "cell-face" },
      !street && icon(cell.picture),
      h("span", { class: "cell-name" }, placeName(cell)),
    );
    if (this.options.proof) return h("button", attributes, band, proofOf(face, cell.figure, share));
    const tag = [holding && token(holding.owner), amount && h("span", {}, amount)];
    return h("button", attributes, band, face, h("span", { class: "cell-tag" }, tag));
  }

  /** @param {number} count */
  #houses(count) {
    if (count === this.scene.hotel) return h("i", { class: "hotel" }, "H");
    if (count > HOUSES_DRAWN) return h("i", { class: "many" }, count);
    return Array.from({ length: count }, () => icon("house"));
  }

  #drawTokens() {
    if (!this.ring) return;
    const { places, narrow } = this.ring;
    const { view, mover, walked } = this.#shown;
    const size = narrow ? 20 : 30;
    const players = view?.players ?? [];
    const cells = players.map((each, seat) =>
      each.bankrupt ? -1 : (walked?.[seat] ?? each.position),
    );
    const tokens = cells.map((cell, seat) => {
      if (cell < 0) return null;
      const crowd = cells.filter((other) => other === cell).length;
      const rank = cells.slice(0, seat).filter((other) => other === cell).length;
      const [x, y] = standingPlace(places[cell], rank, crowd, size);
      const look = `walker ${seat === mover ? "moving" : ""} ${players[seat].jailed ? "jailed" : ""}`;
      const place = { "--size": `${size}px`, translate: `${x}px ${y}px` };
      return h("span", { class: look, style: place }, token(seat));
    });
    fill(this.root, this.cells, this.centre, tokens);
  }

  /** @param {KeyboardEvent} event */
  #steer(event) {
    const step = ARROWS[/** @type {keyof typeof ARROWS} */ (event.key)];
    if (!step) return;
    event.preventDefault();
    const cells = /** @type {HTMLElement[]} */ ([...this.cells.children]);
    const from = cells.indexOf(/** @type {HTMLElement} */ (event.target));
    this.#stop = (from + step + cells.length) % cells.length;
    this.#drawCells();
    cells[this.#stop].focus();
  }
}

/** A price too long for its cell gives way to a short one, such as 1.2M. @param {Child} face @param {string | null} price @param {Child} share */
function proofOf(face, price, share) {
  const short = price && SHORT.format(Number(price.match(/\d[\d,]*/)?.[0].replaceAll(",", "")));
  return h(
    "span",
    { class: "cell-proof" },
    face,
    h(
      "span",
      { class: "cell-figures", title: price },
      price && [
        h("span", { class: "cell-price" }, price),
        h("span", { class: "cell-short" }, short),
      ],
      share && h("span", { class: "cell-share" }, share),
    ),
  );
}
