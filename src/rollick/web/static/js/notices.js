// What the page says unasked: toasts, the banner, and words for screen readers.

import { fill, h, make } from "./dom.js";

const banner = make("p", { class: "banner", role: "status" });
const toasts = make("div", { class: "toasts", role: "alert" });
const announcer = make("div", { class: "unseen", role: "status", "aria-atomic": false });
const notices = make("div", { class: "notices" }, banner, toasts, announcer);

/** @type {Map<unknown, string>} */
const troubles = new Map();
let toastTimer = 0;

/** Show a short message for a while, in place of any other. With no text, show none. @param {string} text */
export function toast(text) {
  clearTimeout(toastTimer);
  fill(toasts, text && h("p", { class: "toast", key: toastTimer }, text));
  toastTimer = setTimeout(() => fill(toasts), 3000 + 40 * text.length);
}

/** Show a message until `source` takes it back with no text. @param {unknown} source @param {string} text */
export function showBanner(source, text) {
  if (text) troubles.set(source, text);
  else troubles.delete(source);
  fill(banner, [...troubles.values()][0]);
}

/** A toast of what a dialog hides. @param {string} text */
export function toastOverDialog(text) {
  if (frontDialog()) toast(text);
}

/** Say something to a screen reader. @param {string} text */
export function announce(text) {
  const line = make("p", {}, text);
  // A live region that has just moved needs a moment before it is heard again.
  setTimeout(() => announcer.append(line), 50);
  setTimeout(() => line.remove(), 10_000);
}

/** The open dialog that lies on top, if there is one. */
export function frontDialog() {
  return [...document.querySelectorAll("dialog[open]")].at(-1);
}

/** A modal dialog covers all else, and hides it from screen readers, so notices go inside it. */
export function bringNoticesForward() {
  (frontDialog() ?? document.body).append(notices);
}
