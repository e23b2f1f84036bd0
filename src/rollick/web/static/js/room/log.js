import { h } from "../dom.js";
import { token } from "../pieces.js";

/** @type {WeakMap<Happening, number>} so that a new line leaves the others as they are */
const serials = new WeakMap();
let lastSerial = 0;

/** The running log, the latest line first. @param {Happening[]} log @param {(text: string) => string} spell */
export function logCard(log, spell) {
  const lines = log.map((entry) => {
    const { kind, seat, text } = entry;
    if (!serials.has(entry)) serials.set(entry, ++lastSerial);
    const mark = Number.isInteger(seat) && Number(seat) >= 0 ? token(Number(seat)) : h("span");
    return h(
      "li",
      { key: serials.get(entry), "data-kind": kind },
      mark,
      h("span", {}, spell(text)),
    );
  });
  const list = { class: "log", tabindex: 0, "aria-label": "Log, latest first" };
  return h(
    "section",
    { class: "card log-card" },
    h("h2", {}, "Log"),
    h("ol", list, lines.reverse()),
  );
}
