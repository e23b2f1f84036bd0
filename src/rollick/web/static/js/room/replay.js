// The replay slider. It fetches frames a page at a time.

import { roomRequest } from "../api.js";
import { button, iconButton } from "../buttons.js";
import { h } from "../dom.js";
import { toast } from "../notices.js";

const FRAMES_A_PAGE = 100;

/** @typedef {{last: number, log: Happening[], frames: Frame[]}} Page */

export class Replay {
  /** @type {Map<number, Promise<Page>>} */
  #pages = new Map();
  #wanted = 0;
  #last = 0;
  /** @type {{move: number, frame: Frame, log: Happening[]} | undefined} */
  shown;

  /** @param {Session} session @param {() => void} leave */
  constructor(session, leave) {
    this.session = session;
    this.leave = leave;
    this.#go(0);
  }

  /** What happened in the move on show. */
  get story() {
    const events = this.shown?.frame.events ?? [];
    return events.map((event) => event.text).join(" ") || "The game begins.";
  }

  get title() {
    return this.shown ? `Replay: move ${this.shown.move} of ${this.#last}` : "Replay";
  }

  controls() {
    const slider = h("input", {
      type: "range",
      min: 0,
      max: this.#last,
      value: this.#wanted,
      "aria-label": "Move",
      "aria-valuetext": `${this.title}. ${this.story}`,
      "data-usual": true,
      oninput: (/** @type {FieldEvent} */ { target }) => this.#go(target.valueAsNumber),
    });
    return h(
      "div",
      { class: "row joined scrubber" },
      iconButton("back", "Previous move", () => this.#go(this.#wanted - 1)),
      slider,
      iconButton("next", "Next move", () => this.#go(this.#wanted + 1)),
      button("Done", this.leave, { class: "button small" }),
    );
  }

  /** @param {number} to */
  async #go(to) {
    const move = Math.max(0, Math.min(this.#last, to));
    const start = move - (move % FRAMES_A_PAGE);
    const asked =
      this.#pages.get(start) ?? roomRequest(this.session.room.id, `replay?start=${start}`);
    this.#pages.set(start, asked);
    this.#wanted = move;
    try {
      const { last, log, frames } = await asked;
      if (this.#wanted !== move) return;
      const since = frames.slice(0, move - start + 1).flatMap((frame) => frame.events ?? []);
      this.#last ||= last; // a game in play goes on, and the pages in hand do not
      this.shown = { move, frame: frames[move - start], log: [...log, ...since] };
    } catch (error) {
      this.#pages.delete(start);
      this.#wanted = this.shown?.move ?? 0;
      toast(/** @type {Error} */ (error).message);
    }
    this.session.redraw();
  }
}
