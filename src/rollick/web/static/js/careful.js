// A press that was meant for one button must not land on the next one to take its place. So a
// careful button is deaf while it is new, and for as long as a run of presses goes on over it.

import { button } from "./buttons.js";

const TIME_TO_SEE = 200;
const RUN_GAP = 500; // presses closer than this are one run

/** @type {Map<Element, number>} each deaf button, and the timer that wakes it */
const deaf = new Map();
let lastPress = -Infinity;

/**
 * Its `key` says what it does: with another key it is a new button.
 * @param {Child} label @param {import("./buttons.js").Press} act
 * @param {import("./dom.js").Attributes} attributes @param {number} [timeToSee] in milliseconds
 */
export function carefulButton(label, act, attributes, timeToSee = TIME_TO_SEE) {
  const created = (/** @type {Element} */ control) =>
    deafen(control, Math.max(timeToSee, lastPress + RUN_GAP - performance.now()));
  const press = (/** @type {MouseEvent} */ event) =>
    deaf.has(/** @type {Element} */ (event.currentTarget)) || act(event);
  return button(label, press, { ...attributes, created });
}

/** @param {Element} control @param {number} milliseconds */
function deafen(control, milliseconds) {
  const wake = () => {
    deaf.delete(control);
    control.removeAttribute("data-deaf");
  };
  clearTimeout(deaf.get(control));
  deaf.set(control, setTimeout(wake, milliseconds));
  control.setAttribute("data-deaf", "");
}

/** @param {MouseEvent} event */
function notePress({ target, clientX: x, clientY: y }) {
  const inRun = performance.now() - lastPress < RUN_GAP;
  lastPress = performance.now();
  for (const control of inRun ? deaf.keys() : []) {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const over = control === target || (left <= x && x <= right && top <= y && y <= bottom);
    if (over) deafen(control, RUN_GAP);
  }
}

addEventListener("click", notePress, true);
// A held key presses once.
addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter" && event.target instanceof HTMLButtonElement)
    event.preventDefault();
});
