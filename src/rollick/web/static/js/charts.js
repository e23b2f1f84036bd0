// Small charts. Each series has its seat's shape and a dash of its own, as well as a colour.

import { h, svg } from "./dom.js";
import { mark, named, seatColour, token } from "./pieces.js";
import { figure } from "./words.js";

const DASHES = ["none", "9 5", "2 5", "12 4 2 4"];
const [HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [230, 52, 16, 14, 26];

/**
 * One line for each seat.
 * @param {string} title @param {string} unit what one step along the bottom is, such as `Round`
 * @param {{name: string, values: number[]}[]} series @param {number} [first] the first step's number
 */
export function lineChart(title, unit, series, first = 0) {
  const width = Math.min(680, innerWidth - 56);
  const all = series.flatMap((each) => each.values);
  const levels = ticks(
    all.reduce((a, b) => Math.min(a, b)),
    all.reduce((a, b) => Math.max(a, b)),
  );
  const [low, high] = [levels[0], levels[levels.length - 1]];
  const steps = Math.max(1, ...series.map((each) => each.values.length - 1));
  const x = (/** @type {number} */ step) => LEFT + ((width - LEFT - RIGHT) * step) / steps;
  const y = (/** @type {number} */ value) =>
    TOP + ((HEIGHT - TOP - BOTTOM) * (high - value)) / (high - low);
  const short = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
  const ends = series.map(({ name, values }) => `${name} ${figure(values.at(-1) ?? 0)}`);
  const chart = svg(
    "svg",
    {
      viewBox: `0 0 ${width} ${HEIGHT}`,
      role: "img",
      "aria-label": `${title}: ${ends.join(", ")}`,
    },
    levels.map((level) => [
      svg("line", { x1: LEFT, x2: width - RIGHT, y1: y(level), y2: y(level) }),
      svg("text", { x: LEFT - 8, y: y(level) + 4, "text-anchor": "end" }, short.format(level)),
    ]),
    ticks(first, first + steps)
      .filter((step) => step > first && step <= first + steps)
      .map((step) => svg("text", { x: x(step - first), y: HEIGHT - 6 }, step)),
    svg("text", { x: LEFT - 8, y: HEIGHT - 6, "text-anchor": "end" }, unit),
    series.map(({ values }, seat) => {
      const end = mark(seat, x(values.length - 1), y(values.at(-1) ?? 0), 16);
      const points = values.map((value, step) => `${x(step)},${y(value)}`).join(" ");
      return [svg("polyline", { points, style: seatStroke(seat) }), end];
    }),
  );
  const legend = series.map(({ name }, seat) => named(seat, name));
  return h("figure", { class: "chart" }, h("figcaption", {}, h("h3", {}, title), legend), chart);
}

/** @param {number} seat */
export function seatStroke(seat) {
  return { stroke: seatColour(seat), "stroke-dasharray": DASHES[seat % DASHES.length] };
}

/** Bars either side of zero. @param {string} title @param {{seat: number, label: string, value: number}[]} bars */
export function barChart(title, bars) {
  const reach = Math.max(1, ...bars.map((bar) => Math.abs(bar.value)));
  const rows = bars.map(({ seat, label, value }) => {
    const share = (50 * Math.abs(value)) / reach;
    const place = { left: `${value < 0 ? 50 - share : 50}%`, width: `${share}%` };
    return [
      h("span", { class: "who" }, token(seat), label),
      h("span", { class: "bar" }, h("i", { style: { ...place, background: seatColour(seat) } })),
      h("b", {}, `${value > 0 ? "+" : ""}${figure(value || 0)}`),
    ];
  });
  const caption = h("figcaption", {}, h("h3", {}, title));
  return h("figure", { class: "chart" }, caption, h("div", { class: "bars" }, rows));
}

/** Round whole numbers that span a range. @param {number} low @param {number} high */
function ticks(low, high) {
  const rough = Math.max(1, (high - low) / 5);
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((times) => times * unit >= rough) ?? 10);
  const start = Math.floor(low / step) * step;
  const count = Math.max(1, Math.ceil((high - start) / step));
  return Array.from({ length: count + 1 }, (_, index) => start + index * step);
}
