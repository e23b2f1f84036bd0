import { h } from "../dom.js";
import { token } from "../pieces.js";

const LINES_KEPT = 200;

/** The running log, the latest line first. */
export class Log {
  #list = h("ol", { class: "log", tabindex: 0, "aria-label": "Log, latest first" });
  root = h("section", { class: "card log-card" }, h("h2", {}, "Log"), this.#list);

  /** @param {Happening[]} events */
  add(events) {
    for (const { kind, seat, text } of events) {
      const mark = seat === undefined ? h("span") : token(seat);
      this.#list.prepend(h("li", { "data-kind": kind }, mark, h("span", {}, text)));
    }
    while (this.#list.children.length > LINES_KEPT) this.#list.lastElementChild?.remove();
  }

  clear() {
    this.#list.replaceChildren();
  }
}
