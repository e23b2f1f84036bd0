// Everyone's chance of winning through a game. A press on it names a place in the history.

import { seatStroke } from "../charts.js";
import { h, svg } from "../dom.js";
import { seatColour, token } from "../pieces.js";
import { percent } from "../words.js";

const LEVELS = [1, 0.5, 0];
const ROUNDS_NAMED = [0, 0.25, 0.5, 0.75, 1];

/**
 * With a `cursor` it is the replay's small one, which can be dragged along.
 * @param {Curve} curve @param {Mark[]} marks @param {string[]} names
 * @param {(place: number) => unknown} pick @param {number} [cursor] a place
 */
export function curvePlot({ points }, marks, names, pick, cursor) {
  const last = points[points.length - 1];
  const across = (/** @type {number} */ place) => (100 * place) / Math.max(1, last.place);
  /** @type {(place: number, chance: number) => object} */
  const at = (place, chance) => ({ left: `${across(place)}%`, top: `${100 - 100 * chance}%` });
  const press = (/** @type {MouseEvent} */ { currentTarget, clientX }) => {
    const { left, width } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    const place = ((clientX - left) / width) * last.place;
    const distance = (/** @type {{place: number}} */ stop) => Math.abs(stop.place - place);
    pick([...marks, ...points].reduce((a, b) => (distance(b) < distance(a) ? b : a)).place);
  };
  const small = cursor !== undefined;
  const lines = names.map((_, seat) => {
    const corners = points.map((p) => `${across(p.place)},${100 - 100 * p.win_chances[seat]}`);
    return svg("polyline", { points: corners.join(" "), style: seatStroke(seat) });
  });
  const ends = names.map((name, seat) => `${name} ${percent(last.win_chances[seat])}`);
  const plot = {
    class: "plot",
    role: "img",
    "aria-label": `Chance of winning, at the end: ${ends.join(", ")}`,
    onclick: press,
    onpointermove: (/** @type {MouseEvent} */ event) => small && event.buttons && press(event),
  };
  const rounds = new Map(
    ROUNDS_NAMED.map((share) => pointAt(points, share * last.place)).map((p) => [p.round, p]),
  );
  return h(
    "div",
    { class: small ? "curve small" : "curve" },
    !small && LEVELS.map((level) => h("small", { class: "level" }, percent(level))),
    h(
      "div",
      plot,
      svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, lines),
      small && h("i", { class: "cursor", style: { left: `${across(cursor)}%` } }),
      marks.map(({ place, seat, grade }) => {
        const spot = at(place, pointAt(points, place).win_chances[seat]);
        return h("i", { class: `spot ${grade}`, style: { ...spot, "--seat": seatColour(seat) } });
      }),
      names.map((_, seat) =>
        h("i", { style: at(last.place, last.win_chances[seat]) }, token(seat)),
      ),
    ),
    !small &&
      h(
        "div",
        { class: "rounds", "aria-hidden": true },
        [...rounds.values()].map(({ place, round }) =>
          h("small", { style: { left: `${across(place)}%` } }, place ? round : `Round ${round}`),
        ),
      ),
  );
}

/** The last point that is no later than `place`. @param {Curve["points"]} points @param {number} place */
export function pointAt(points, place) {
  return points.reduce((found, point) => (point.place <= place ? point : found));
}
