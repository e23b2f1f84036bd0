import { closeOnBack } from "./back.js";
import { button, iconButton } from "./buttons.js";
import { carefulButton } from "./careful.js";
import { fill, h, make } from "./dom.js";
import { bringNoticesForward, toast } from "./notices.js";

/** @type {Set<() => void>} */
const redraws = new Set();

/**
 * Content given as a function follows the game: it is drawn again by `redrawDialogs`, and closes
 * the dialog by returning false.
 * @param {string} title @param {Child | (() => Child)} content @param {string} [size]
 */
export function openDialog(title, content, size = "") {
  const body = make("div", { class: "dialog-body" });
  /** @type {() => void} */
  const close = () => {
    dialog.close();
    dialog.remove();
    release();
    redraws.delete(redraw);
    bringNoticesForward();
  };
  const release = closeOnBack(close);
  const redraw = () => {
    const drawn = typeof content === "function" ? content() : content;
    if (drawn === false) close();
    else fill(body, drawn);
  };
  const onclick = (/** @type {Event} */ event) => event.target === pressed && close();
  /** @type {EventTarget | null} the backdrop, if the press began there */
  let pressed = null;
  const onpointerdown = (/** @type {Event} */ { target }) => {
    pressed = target === dialog ? target : null;
  };
  const dialog = make(
    "dialog",
    { class: size, "aria-label": title, onclose: close, onpointerdown, onclick },
    h("header", {}, h("h2", {}, title), iconButton("close", "Close", close)),
    body,
  );
  if (typeof content === "function") redraws.add(redraw);
  document.body.append(dialog);
  dialog.showModal();
  toast("");
  bringNoticesForward();
  redraw();
  return { body, close, redraw, isOpen: () => dialog.open };
}

export function redrawDialogs() {
  for (const redraw of redraws) redraw();
}

/** Show why a task failed, in a dialog, since a board may have many faults. @param {string} title */
export function showFailure(title) {
  return (/** @type {Error} */ error) => {
    openDialog(title, h("p", { class: "faults" }, error.message));
  };
}

/**
 * @param {string} question @param {string} detail @param {string} verb @param {() => unknown} act
 * @param {() => boolean} [stands] whether the question still needs an answer
 */
export function confirm(question, detail, verb, act, stands = () => true) {
  const agree = () => {
    dialog.close();
    act();
  };
  const choices = [
    carefulButton(verb, agree, { class: "button primary" }),
    button("Cancel", () => dialog.close()),
  ];
  const content = [h("p", {}, detail), h("div", { class: "row" }, choices)];
  const dialog = openDialog(question, () => stands() && content);
}
