// Hints and the review.

import { roomRequest } from "../api.js";
import { openDialog } from "../dialogs.js";
import { fill, h } from "../dom.js";

/** @param {Session} session @param {(text: string) => string} spell */
export function openHints({ room }, spell) {
  consult("The coach says", room, "hints", (/** @type {{hints: string[]}} */ { hints }) =>
    h(
      "ul",
      { class: "hints" },
      hints.map((hint) => h("li", {}, spell(hint))),
    ),
  );
}

/** @param {Session} session @param {(text: string) => string} spell */
export function openReview({ room, scene, kit }, spell) {
  const draw = (/** @type {Review} */ review) => [
    h(
      "div",
      { class: "summary" },
      review.summary.map((line) => h("p", {}, spell(line))),
    ),
    kit.charts?.(review, scene),
  ];
  consult("Game review", room, "review", draw, "wide");
}

/** @template T @param {string} title @param {Room} room @param {string} path @param {(answer: T) => Child} draw @param {string} [size] */
async function consult(title, room, path, draw, size) {
  const { body } = openDialog(title, h("p", { class: "aside" }, "The coach is thinking…"), size);
  body.setAttribute("aria-live", "polite");
  /** @type {Promise<T>} */
  const asked = roomRequest(room.id, path, { patient: true });
  fill(body, await asked.then(draw, (error) => h("p", {}, error.message)));
}
