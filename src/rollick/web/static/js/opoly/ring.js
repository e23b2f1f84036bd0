// Opoly's ring and its spinner, in one SVG.

import { pause, style, svg } from "../dom.js";
import { mark } from "../pieces.js";

const RADIUS = 166;
const MOST_SHOWN = 36; // a longer ring shows the stretch around the piece

/** @param {number} turn a fraction of the circle, clockwise from the top @param {number} radius */
function point(turn, radius) {
  return [radius * Math.sin(2 * Math.PI * turn), -radius * Math.cos(2 * Math.PI * turn)];
}

/** @param {number[]} numbers */
export function spinner(numbers) {
  const slice = 1 / numbers.length;
  const wedges = numbers.map((number, index) => {
    const [from, to] = [-0.5, 0.5].map((edge) => point((index + edge) * slice, 84));
    const [x, y] = point(index * slice, 62);
    return [
      svg("path", { class: `wedge wedge-${index % 5}`, d: `M0 0L${from}A84 84 0 0 1 ${to}z` }),
      svg("text", { class: "wedge-number", x, y }, number),
    ];
  });
  const needle = svg(
    "g",
    { class: "needle" },
    svg("path", { d: "M0-46 10 4 0 18-10 4z" }),
    svg("circle", { r: 4 }),
  );
  return { root: svg("g", {}, wedges, needle), needle };
}

export class Ring {
  #cells = svg("g");
  #piece = svg("g", { class: "ring-piece" });
  #turns = 0;
  position = 0;

  /** @param {OpolyScene} scene */
  constructor(scene) {
    this.scene = scene;
    this.doubling = new Set(scene.doubling);
    this.spinner = spinner(scene.spinner);
    this.#piece.append(mark(0, 0, 0, 26));
    const track = svg("circle", { class: "track", r: RADIUS });
    const box = { class: "ring", viewBox: "-200 -200 400 400", role: "img" };
    this.root = svg("svg", box, track, this.#cells, this.spinner.root, this.#piece);
  }

  /** @param {number} position */
  show(position) {
    const { size } = this.scene;
    const slots = Math.min(size, MOST_SHOWN);
    const radius = Math.min(28, (Math.PI * RADIUS) / slots - 1);
    const whole = size === slots;
    const first = whole ? 0 : position - 6 + size;
    const shown = Array.from({ length: whole ? slots : slots - 2 }, (_, slot) => slot);
    this.#cells.replaceChildren(
      ...shown.map((slot) => this.#cell((first + slot) % size, slot / slots, radius, position)),
    );
    const [x, y] = point((whole ? position : 6) / slots, RADIUS - radius - 14);
    style(this.#piece, { transform: `translate(${x}px, ${y}px)` });
    this.root.setAttribute(
      "aria-label",
      `A ring of ${size} cells. The piece is on cell ${position}.`,
    );
    this.position = position;
  }

  /** Point the needle at a number. @param {number} number */
  point(number) {
    const { spinner } = this.scene;
    const turns = this.#turns + spinner.indexOf(number) / spinner.length;
    style(this.spinner.needle, { transform: `rotate(${turns}turn)` });
  }

  /** @param {number} number */
  async spin(number) {
    this.#turns += 2;
    this.point(number);
    await pause(700);
  }

  /** @param {number} steps backwards if negative */
  async walk(steps) {
    const { size } = this.scene;
    for (let taken = 0; taken < Math.abs(steps); taken++) {
      this.show((this.position + Math.sign(steps) + size) % size);
      await pause(120);
    }
  }

  /** @param {number} cell @param {number} turn @param {number} radius @param {number} position */
  #cell(cell, turn, radius, position) {
    const { setback } = this.scene;
    const [x, y] = point(turn, RADIUS);
    const [look, note] =
      cell === setback.cell
        ? ["setback", `−${setback.steps}`]
        : this.doubling.has(cell)
          ? ["doubling", "×2"]
          : ["", ""];
    const size = Math.min(radius * 0.8, (radius * 2.7) / String(cell).length);
    return svg(
      "g",
      {
        class: `ring-cell ${look} ${cell === position ? "here" : ""}`,
        transform: `translate(${x} ${y})`,
      },
      svg("circle", { r: radius }),
      svg("text", { y: note ? -radius * 0.36 : 0, "font-size": note ? size * 0.75 : size }, cell),
      note && svg("text", { y: radius * 0.3, "font-size": radius * 0.75 }, note),
    );
  }
}
