// What every page has: the masthead, and a place for the rest.

import { address } from "./address.js";
import { iconButton } from "./buttons.js";
import { fill, h, make } from "./dom.js";
import { remember } from "./memory.js";
import { bringNoticesForward } from "./notices.js";

/** Put the frame of a page on screen, and return its parts. */
export function layOutPage() {
  const title = make("span", { class: "masthead-title" });
  const tools = make("span", { class: "row joined" });
  const main = make("main");
  const logo = h("img", { src: address("static/icon.svg"), alt: "" });
  const home = { class: "brand", href: address(""), "aria-label": "Rollick home" };
  const masthead = h(
    "header",
    { class: "masthead" },
    h("a", home, logo, h("b", {}, "Rollick")),
    title,
    tools,
    iconButton("theme", "Switch between light and dark", switchTheme),
  );
  fill(document.body, masthead, main);
  bringNoticesForward();
  return { title, tools, main };
}

function switchTheme() {
  const page = document.documentElement.dataset;
  page.theme = page.theme === "dark" ? "light" : "dark";
  remember("theme", page.theme);
}

/** A page that only says what went wrong. @param {Element} main @param {string} reason */
export function showDeadEnd(main, reason) {
  const home = h("a", { class: "button primary", href: address("") }, "Back to the games");
  main.className = "dead-end";
  fill(main, h("section", { class: "card" }, h("h1", {}, "No dice"), h("p", {}, reason), home));
}
