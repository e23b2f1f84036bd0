// What every page has: the masthead, messages and dialogs.

import { button, fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { remember } from "./memory.js";

const toasts = h("div", { class: "toasts", role: "alert" });
const announcer = h("div", { class: "unseen", role: "status", "aria-atomic": false });

/** Put the frame of a page on screen, and return its parts. */
export function layOutPage() {
  const title = h("span", { class: "masthead-title" });
  const tools = h("span", { class: "row" });
  const main = h("main");
  const logo = h("img", { src: "/static/icon.svg", alt: "" });
  const masthead = h(
    "header",
    { class: "masthead" },
    h(
      "a",
      { class: "brand", href: "/", "aria-label": "Rollick home" },
      logo,
      h("b", {}, "Rollick"),
    ),
    title,
    tools,
    iconButton("theme", "Switch between light and dark", switchTheme),
  );
  fill(document.body, masthead, main, toasts, announcer);
  return { title, tools, main };
}

function switchTheme() {
  const page = document.documentElement.dataset;
  page.theme = page.theme === "dark" ? "light" : "dark";
  remember("theme", page.theme);
}

/** @param {import("./icons.js").IconName} name @param {string} label @param {() => unknown} act */
export function iconButton(name, label, act) {
  const attributes = { class: "icon-button", "aria-label": label, title: label, "data-key": label };
  return button(icon(name), act, attributes);
}

/** Show a short message for a while. @param {string} text */
export function toast(text) {
  const note = h("p", { class: "toast" }, text);
  bringForward(toasts);
  fill(toasts, note);
  setTimeout(() => note.remove(), 3000 + 40 * text.length);
}

/** Say something to a screen reader. @param {string} text */
export function announce(text) {
  bringForward(announcer);
  const line = h("p", {}, text);
  // A live region that has just moved needs a moment before it is heard again.
  setTimeout(() => announcer.append(line), 50);
  setTimeout(() => line.remove(), 10_000);
}

/** @param {string} title @param {Child} content @param {string} [size] */
export function openDialog(title, content, size = "") {
  const body = h("div", { class: "dialog-body" }, content);
  /** @type {() => void} */
  const close = () => dialog.close();
  const dialog = h(
    "dialog",
    { class: size, "aria-label": title },
    h("header", {}, h("h2", {}, title), iconButton("close", "Close", close)),
    body,
  );
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("pointerdown", (event) => event.target === dialog && close());
  document.body.append(dialog);
  dialog.showModal();
  return { body, close, isOpen: () => dialog.open };
}

/** Show why a task failed, in a dialog, since a board may have many faults. @param {string} title */
export function showFailure(title) {
  return (/** @type {Error} */ error) => {
    openDialog(title, h("p", { class: "faults" }, error.message));
  };
}

/** @param {string} question @param {string} detail @param {string} verb @param {() => unknown} act */
export function confirm(question, detail, verb, act) {
  const agree = () => {
    dialog.close();
    act();
  };
  const dialog = openDialog(question, [
    h("p", {}, detail),
    h(
      "div",
      { class: "row" },
      button(verb, agree, { class: "button primary" }),
      button("Cancel", () => dialog.close()),
    ),
  ]);
}

/** A page that only says what went wrong. @param {Element} main @param {string} reason */
export function showDeadEnd(main, reason) {
  const home = h("a", { class: "button primary", href: "/" }, "Back to the games");
  fill(
    main,
    h("section", { class: "card dead-end" }, h("h1", {}, "No dice"), h("p", {}, reason), home),
  );
}

/** A modal dialog covers all else, and hides it from screen readers. @param {Element} region */
function bringForward(region) {
  const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (region.parentElement !== front) front.append(region);
}
