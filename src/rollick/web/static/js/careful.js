// A press that was meant for one control must never land on the next one to take its place.

import { button } from "./buttons.js";
import { frontDialog, toast } from "./notices.js";

const RUN_GAP = 500; // presses closer than this, in milliseconds, are one run
const FINGER = 30; // and in pixels
const NUDGE = 6; // a button dips while it is held
const TIME_TO_SEE = 200;
const LOST_BEFORE_TELLING = 3;

/** The latest run of presses, and the control that it began on. */
let run = { control: /** @type {Element | null} */ (null), left: 0, top: 0, x: 0, y: 0, lost: 0 };
let lastPress = -Infinity;

/**
 * A button that comes unasked, and so is deaf until it can have been seen. Its `key` says what it
 * does: with another key it is a new button.
 * @param {Child} label @param {import("./buttons.js").Press} act
 * @param {import("./dom.js").Attributes} attributes @param {number} [timeToSee] in milliseconds
 */
export function carefulButton(label, act, attributes, timeToSee = TIME_TO_SEE) {
  const created = (/** @type {Element} */ control) => {
    const wait = Math.max(timeToSee, lastPress + RUN_GAP - performance.now());
    control.setAttribute("data-deaf", "");
    setTimeout(() => control.removeAttribute("data-deaf"), wait);
  };
  const press = (/** @type {MouseEvent} */ event) =>
    /** @type {Element} */ (event.currentTarget).hasAttribute("data-deaf") || act(event);
  return button(label, press, { ...attributes, created });
}

/** Once the control under a run of presses has gone, the rest of the run does nothing. @param {MouseEvent} event */
function screenPress(event) {
  const { target, clientX: x, clientY: y, timeStamp, isTrusted } = event;
  if (!isTrusted || !(target instanceof Element)) return;
  const goesOn = timeStamp - lastPress < RUN_GAP && Math.hypot(x - run.x, y - run.y) < FINGER;
  const control = target.closest("button, a, input, label, summary, dialog") ?? target;
  lastPress = timeStamp;
  if (goesOn && control !== run.control && hasGone()) {
    event.preventDefault();
    event.stopPropagation();
    if (++run.lost === LOST_BEFORE_TELLING) toast("The buttons have changed. Pause, then press.");
  } else {
    const { left, top } = control.getBoundingClientRect();
    run = { control, left, top, x, y, lost: 0 };
  }
}

/** Whether the run's control has been removed, moved or covered by a dialog. */
function hasGone() {
  const front = frontDialog() ?? document;
  if (!run.control || !front.contains(run.control)) return true;
  const { left, top } = run.control.getBoundingClientRect();
  return Math.hypot(left - run.left, top - run.top) > NUDGE;
}

addEventListener("click", screenPress, true);
// A held key presses once.
addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter" && event.target instanceof HTMLButtonElement)
    event.preventDefault();
});
