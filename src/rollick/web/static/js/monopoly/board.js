// A drawn board of any size. It knows no rules, so the lobby and the workshop use it too.

import { fill, h, pause, style } from "../dom.js";
import { icon } from "../icons.js";
import { seatColour, token } from "../pieces.js";
import { ring, standingPlace } from "./geometry.js";
import { buildings, colourOf, placeName } from "./words.js";

const SMALLEST_TYPE = 9;
const SLIM_ROW = 42;
const HOUSES_DRAWN = 4;
const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

export class Board {
  /** The felt inside the ring, for whatever the page puts there. */
  centre = h("div", { class: "board-centre" });
  /** @type {ReturnType<typeof ring> | undefined} */
  #ring;
  /** @type {(number | null)[]} each seat's cell */
  #positions = [];
  /** @type {HTMLElement[]} */
  #tokens = [];
  /** @type {number[] | null} */
  #heat = null;
  /** @type {{view: MonopolyView, rents: Record<string, string>} | undefined} */
  #shown;
  /** @type {string[]} what each cell last showed */
  #drawn = [];

  /**
   * @param {BoardScene} scene
   * @param {{height(width: number): number, pick?(cell: number): void}} options
   */
  constructor(scene, options) {
    this.scene = scene;
    this.options = options;
    this.cells = scene.cells.map((_, index) => this.#makeCell(index));
    const label = `${scene.name}. The arrow keys move from cell to cell.`;
    const cells = h("div", { role: "group", "aria-label": label }, this.cells);
    cells.addEventListener("keydown", (event) => this.#steer(event));
    this.root = h("div", { class: "board" }, cells, this.centre);
    this.#paint();
    let width = 0;
    new ResizeObserver(() => {
      if (this.root.clientWidth !== width) requestAnimationFrame(() => this.layOut());
      width = this.root.clientWidth;
    }).observe(this.root);
    document.fonts.load("1em Barlow").then(() => this.layOut());
  }

  /** @param {MonopolyView} view @param {Record<string, string>} rents */
  show(view, rents) {
    this.#shown = { view, rents };
    this.#positions = view.players.map((player) => (player.bankrupt ? null : player.position));
    for (const [seat, player] of view.players.entries()) {
      this.#tokens[seat] ??= this.root.appendChild(h("span", { class: "walker" }, token(seat)));
      this.#tokens[seat].classList.toggle("moving", seat === view.turn);
      this.#tokens[seat].classList.toggle("jailed", player.jailed);
    }
    this.#paint();
    this.#placeTokens();
  }

  /** Tint each cell by its share of landings, or with null stop. @param {number[] | null} odds */
  showHeat(odds) {
    this.#heat = odds;
    this.root.classList.toggle("heated", odds !== null);
    this.#paint();
  }

  /** Walk a token cell by cell. @param {number} seat @param {number} to @param {boolean} backwards */
  async walk(seat, to, backwards) {
    const count = this.cells.length;
    const [from, way] = [this.#positions[seat] ?? to, backwards ? -1 : 1];
    const steps = ((to - from) * way + count) % count;
    const stride = Math.ceil(steps / 12);
    for (let taken = 0; taken < steps; ) {
      taken = Math.min(steps, taken + stride);
      this.#positions[seat] = (from + taken * way + count) % count;
      this.#placeTokens();
      await pause(85);
    }
    this.#reveal(to);
    await pause(140);
  }

  revealMover() {
    const cell = this.#positions[this.#shown?.view.turn ?? -1];
    if (typeof cell === "number") this.#reveal(cell);
  }

  /** Scroll a cell into view, on a board taller than the screen. @param {number} cell */
  #reveal(cell) {
    // Someone who has scrolled on to the log is left there.
    if (this.root.getBoundingClientRect().bottom < innerHeight / 2) return;
    this.cells[cell].scrollIntoView({ block: "nearest" });
  }

  layOut() {
    const width = this.root.clientWidth;
    if (!width) return;
    const first = !this.#ring;
    const made = ring(this.cells.length, width, this.options.height(width));
    this.#ring = made;
    this.root.classList.toggle("narrow", made.narrow);
    style(this.root, { height: `${made.height}px` });
    style(this.centre, { inset: `${made.cap}px ${made.wing}px` });
    for (const [index, { x, y, width, height, side }] of made.places.entries()) {
      const cell = this.cells[index];
      cell.dataset.side = side;
      cell.classList.toggle("upper", y === 0);
      cell.classList.toggle("slim", height < SLIM_ROW);
      style(cell, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
    }
    fitText(
      [...this.root.querySelectorAll(".cell-name")],
      made.narrow ? 11.5 : Math.min(16, width / 70),
    );
    fitText([...this.root.querySelectorAll(".cell-tag")], made.narrow ? 10 : 12);
    this.#placeTokens();
    if (first) setTimeout(() => this.revealMover(), 100);
  }

  /** @param {number} index */
  #makeCell(index) {
    const cell = this.scene.cells[index];
    const second = cell.kind === "card" && this.scene.decks.indexOf(cell.deck) % 2 === 1;
    const picture = /** @type {import("../icons.js").IconName} */ (second ? "chest" : cell.kind);
    const attributes = {
      type: "button",
      class: "cell",
      "data-kind": picture,
      "data-cell": index,
      tabindex: index ? -1 : 0,
      style: { "--group": cell.deed && colourOf(this.scene, index) },
      onclick: () => this.options.pick?.(index),
    };
    return h(
      "button",
      attributes,
      cell.kind === "street" && h("span", { class: "cell-band" }),
      h(
        "span",
        { class: "cell-face" },
        cell.kind !== "street" && icon(picture),
        h("span", { class: "cell-name" }, placeName(cell)),
      ),
      h("span", { class: "cell-tag" }),
    );
  }

  #paint() {
    const { view, rents } = this.#shown ?? {};
    // The scale is set by the land, or beside a card's cell all land would look alike.
    const onLand = this.#heat?.filter((odds, index) => odds && this.scene.cells[index].deed) ?? [];
    const hottest = Math.max(0, ...onLand);
    const coldest = 0.95 * Math.min(hottest, ...onLand);
    const tags = [];
    for (const [index, element] of this.cells.entries()) {
      const [cell, holding, odds] = [
        this.scene.cells[index],
        view?.deeds[index],
        this.#heat?.[index],
      ];
      const here = view?.players.filter((player) => player.position === index && !player.bankrupt);
      const share = odds === undefined ? null : `${(100 * odds).toFixed(1)}%`;
      const label = [
        placeName(cell),
        cell.group,
        holding
          ? `owned by ${view?.players[holding.owner].name}, rent ${rents?.[index]}`
          : cell.figure,
        holding && buildings(this.scene, holding),
        share && `${share} of landings`,
        here?.length && `here: ${here.map((player) => player.name).join(", ")}`,
      ]
        .filter(Boolean)
        .join(", ");
      element.classList.toggle("current", view?.players[view.turn ?? -1]?.position === index);
      if (this.#drawn[index] === label) continue;
      this.#drawn[index] = label;
      element.setAttribute("aria-label", label);
      element.classList.toggle("owned", holding !== undefined);
      element.classList.toggle("mortgaged", holding?.mortgaged ?? false);
      const heat = Math.max(0, Math.min(1, ((odds ?? 0) - coldest) / (hottest - coldest || 1)));
      style(element, {
        "--owner": holding && seatColour(holding.owner),
        "--heat": `${Math.round(100 * heat)}%`,
      });
      const tag = /** @type {Element} */ (element.lastElementChild);
      const rent =
        holding && h("span", { class: "rent" }, holding.mortgaged ? "M" : rents?.[index]);
      fill(tag, share ?? (holding ? [token(holding.owner), rent] : cell.figure));
      tags.push(tag);
      const band = element.querySelector(".cell-band");
      if (band) fill(band, this.#houses(holding?.houses ?? 0));
    }
    if (this.#ring) fitText(tags, this.#ring.narrow ? 10 : 12);
  }

  /** @param {number} count */
  #houses(count) {
    if (count === this.scene.hotel) return h("i", { class: "hotel" }, "H");
    if (count > HOUSES_DRAWN) return h("i", { class: "many" }, count);
    return Array.from({ length: count }, () => icon("house"));
  }

  #placeTokens() {
    if (!this.#ring) return;
    const size = this.#ring.narrow ? 20 : 30;
    for (const [seat, cell] of this.#positions.entries()) {
      this.#tokens[seat].hidden = cell === null;
      if (cell === null) continue;
      const crowd = this.#positions.filter((other) => other === cell).length;
      const rank = this.#positions.slice(0, seat).filter((other) => other === cell).length;
      const [x, y] = standingPlace(this.#ring.places[cell], rank, crowd, size);
      style(this.#tokens[seat], { "--size": `${size}px`, translate: `${x}px ${y}px` });
    }
  }

  /** The whole ring is one tab stop. @param {KeyboardEvent} event */
  #steer(event) {
    const step = ARROWS[/** @type {keyof typeof ARROWS} */ (event.key)];
    if (!step) return;
    event.preventDefault();
    const from = this.cells.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    const next = this.cells[(from + step + this.cells.length) % this.cells.length];
    for (const cell of this.cells) cell.tabIndex = cell === next ? 0 : -1;
    next.focus();
  }
}

/** Shrink each label until it fits. One that never does breaks its words. @param {Element[]} labels @param {number} largest */
function fitText(labels, largest) {
  let left = /** @type {HTMLElement[]} */ (labels);
  for (const label of left) label.classList.remove("tight");
  for (let size = largest; left.length && size >= SMALLEST_TYPE; size -= 0.5) {
    for (const label of left) label.style.fontSize = `${size}px`;
    left = left.filter(
      (label) =>
        label.scrollWidth > label.clientWidth || label.scrollHeight > label.clientHeight + 2,
    );
  }
  for (const label of left) label.classList.add("tight");
}
