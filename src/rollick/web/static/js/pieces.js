// The things on the table: tokens and dice.

import { h, make, svg } from "./dom.js";
import { pause } from "./motion.js";

// Each seat has a shape as well as a colour, so that colour is never the only cue.
const SHAPES = [
  "M12 2.500a9.500 9.500 0 1 0 .1 0z",
  "M3.500 3.500h17v17h-17z",
  "M12 2.500 22.500 21h-21z",
  "m12 1.500 10.500 10.500L12 22.500 1.500 12z",
  "m12 1.500 3.300 6.500 7.200 1.100-5.200 5.200 1.200 7.200-6.500-3.300-6.500 3.300 1.200-7.200L1.500 9.100 8.700 8z",
  "M12 21.500C5 16 2 12.500 2 8.500a5.200 5.200 0 0 1 10-2 5.200 5.200 0 0 1 10 2c0 4-3 7.500-10 13z",
  "M8.500 2h7v6.500H22v7h-6.500V22h-7v-6.500H2v-7h6.500z",
  "M1.500 3h21L12 21.500z",
];

const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} seat */
export function seatColour(seat) {
  return `var(--seat-${seat % SHAPES.length})`;
}

/** @param {number} seat */
export function token(seat) {
  return svg(
    "svg",
    { class: "token", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: SHAPES[seat % SHAPES.length], style: { fill: seatColour(seat) } }),
  );
}

/** A name behind its token. @param {number} seat @param {string} name */
export function named(seat, name) {
  return h("span", { class: "who" }, token(seat), h("bdi", { "data-shortened": true }, name));
}

/** A token inside a drawing. @param {number} seat @param {number} x @param {number} y @param {number} size */
export function mark(seat, x, y, size) {
  const box = { x: x - size / 2, y: y - size / 2, width: size, height: size };
  return svg("svg", { class: "mark", viewBox: "0 0 24 24", ...box }, token(seat).children);
}

/** Shower the page with the winners' tokens. @param {number[]} winners */
export function shower(winners) {
  for (let count = 0; count < 40 && winners.length; count++) {
    const place = { left: `${100 * Math.random()}%`, "font-size": `${10 + 14 * Math.random()}px` };
    const piece = make(
      "span",
      { class: "confetti", style: place },
      token(winners[count % winners.length]),
    );
    document.body.append(piece);
    const fall = {
      transform: ["none", `translateY(110vh) rotate(${720 * Math.random() - 360}deg)`],
    };
    const timing = { duration: 1400 + 1200 * Math.random(), delay: 20 * count, easing: "ease-in" };
    piece.animate(fall, timing).onfinish = () => piece.remove();
  }
}

/** @param {number} face 0 for a die that has not been thrown */
export function die(face) {
  return svg(
    "svg",
    { class: face ? "die" : "die blank", viewBox: "0 0 48 48", "aria-hidden": true },
    svg("rect", { x: 1.5, y: 1.5, width: 45, height: 45, rx: 11 }),
    PIPS[face].map((pip) =>
      svg("circle", {
        class: face === 1 ? "ace" : null,
        cx: 13 + 11 * (pip % 3),
        cy: 13 + 11 * Math.floor(pip / 3),
        r: face === 1 ? 6 : 4.2,
      }),
    ),
  );
}

/** A row of dice that reads as its numbers. @param {number[]} faces */
export function dice(faces) {
  const label = faces.some(Boolean) ? `Dice: ${faces.join(" ")}` : "Dice not yet rolled";
  return h("span", { class: "dice", role: "img", "aria-label": label }, faces.map(die));
}

/** Throw these dice onto the table. @param {Iterable<Element>} thrown */
export async function tumble(thrown) {
  for (const [index, each] of [...thrown].entries()) {
    const turn = index % 2 ? 1 : -1;
    each.animate(
      [
        { transform: `translate(${turn * 14}px, -26px) rotate(${turn * 260}deg) scale(.6)` },
        { transform: `rotate(${turn * -14}deg) scale(1.08)`, offset: 0.7 },
        { transform: "none" },
      ],
      { duration: 380 + 30 * index, easing: "ease-out" },
    );
  }
  await pause(460);
}
