// Opoly's ring and its spinner, in one SVG.

import { svg } from "../../js/dom.js";
import { mark } from "../../js/pieces.js";

const RADIUS = 166;
const MOST_SHOWN = 36; // a longer ring shows the stretch around the piece
const SHOWN_BEHIND = 6;

/** @param {number} turn a fraction of the circle, clockwise from the top @param {number} radius */
function point(turn, radius) {
  return [radius * Math.sin(2 * Math.PI * turn), -radius * Math.cos(2 * Math.PI * turn)];
}

/** @param {number[]} numbers @param {number} turns of the needle */
function spinner(numbers, turns) {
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
    { class: "needle", style: { transform: `rotate(${turns}turn)` } },
    svg("path", { d: "M0-46 10 4 0 18-10 4z" }),
    svg("circle", { r: 4 }),
  );
  return svg("g", {}, wedges, needle);
}

/** @param {OpolyScene} scene @param {number} position @param {number} turns of the needle */
export function ring(scene, position, turns) {
  const { size } = scene;
  const slots = Math.min(size, MOST_SHOWN);
  const radius = Math.min(28, (Math.PI * RADIUS) / slots - 1);
  const whole = size === slots;
  const first = whole ? 0 : position - SHOWN_BEHIND + size;
  const cells = Array.from({ length: whole ? slots : slots - 2 }, (_, slot) =>
    ringCell(scene, (first + slot) % size, slot / slots, radius, position),
  );
  const [x, y] = point((whole ? position : SHOWN_BEHIND) / slots, RADIUS - radius - 14);
  const piece = { class: "ring-piece", style: { transform: `translate(${x}px, ${y}px)` } };
  const label = `A ring of ${size} cells. The piece is on cell ${position}.`;
  return svg(
    "svg",
    { class: "ring", viewBox: "-200 -200 400 400", role: "img", "aria-label": label },
    svg("circle", { class: "track", r: RADIUS }),
    cells,
    spinner(scene.spinner, turns),
    svg("g", piece, mark(0, 0, 0, 26)),
  );
}

/** @param {OpolyScene} scene @param {number} cell @param {number} turn @param {number} radius @param {number} position */
function ringCell({ setback, doubling }, cell, turn, radius, position) {
  const [x, y] = point(turn, RADIUS);
  const [look, note] =
    cell === setback.cell
      ? ["setback", `−${setback.steps}`]
      : doubling.includes(cell)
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
    svg("text", { y: note ? -radius * 0.4 : 0, "font-size": note ? size * 0.75 : size }, cell),
    note && svg("text", { y: radius * 0.34, "font-size": radius * 0.7 }, note),
  );
}
