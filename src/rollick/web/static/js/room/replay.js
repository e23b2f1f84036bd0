// The replay slider, with the review's curve and marks. It fetches frames a page at a time.

import { roomRequest } from "../api.js";
import { button, iconButton } from "../buttons.js";
import { h } from "../dom.js";
import { toast } from "../notices.js";
import { chanceRow } from "./chances.js";
import { curvePlot, pointAt } from "./curve.js";
import { Retry, verdictWords, worstFirst } from "./marks.js";

const FRAMES_A_PAGE = 100;

/** @typedef {Frame & {place: number}} Past `place` counts the steps of the history that led to it */
/** @typedef {{start: number, last: number, log: Happening[], frames: Past[]}} Page */
/** @typedef {{review: Review, place: number, again?: Mark}} Entrance from the review */

export class Replay {
  /** @type {Map<number, Page>} by its first move */
  #pages = new Map();
  /** @type {{move: number} | {place: number}} */
  #wanted = { move: 0 };
  #fetching = false;
  #last = 0;
  /** @type {Review | undefined} */
  #review;
  /** @type {Retry | undefined} */
  #retry;
  /** @type {{move: number, frame: Past, log: Happening[]} | undefined} */
  shown;

  /** @param {Session} session @param {() => void} leave @param {Entrance} [entrance] */
  constructor(session, leave, entrance) {
    this.session = session;
    this.leave = leave;
    this.#review = entrance?.review;
    if (entrance?.again) this.#tryAgain(entrance.again);
    else this.#go(entrance ? { place: entrance.place } : { move: 0 });
  }

  /** The decision that is being tried again, once its position is on show. */
  get retry() {
    return this.#fetching ? undefined : this.#retry;
  }

  /** What happened in the move on show. */
  get story() {
    if (!this.shown) return "";
    return this.shown.frame.events?.map((event) => event.text).join(" ") || "The game begins.";
  }

  get title() {
    return this.shown ? `Replay: move ${this.shown.move} of ${this.#last}` : "Replay";
  }

  /** What the review says of the move that comes next. @param {(text: string) => string} spell */
  marked(spell) {
    const { room, info } = this.session;
    const { frame } = this.shown ?? {};
    const mark = this.#review?.marks.find(({ place }) => place === frame?.place);
    return (
      mark && [
        verdictWords(mark, room.seats[mark.seat].name, spell),
        info.has_grader &&
          button("Try again", () => this.#tryAgain(mark), { class: "button small" }),
      ]
    );
  }

  /** It lies on the slider, and so stays where it is while it is dragged. */
  curve() {
    const { curve, marks = [] } = this.#review ?? {};
    if (!curve || !this.shown) return null;
    const { place, view } = this.shown.frame;
    const names = view.players.map((player) => player.name);
    return h(
      "div",
      { class: "replay-curve" },
      chanceRow(view, pointAt(curve.points, place).win_chances, curve.note),
      curvePlot(curve, marks, names, (to) => this.#go({ place: to }), place),
    );
  }

  controls() {
    const move = "move" in this.#wanted ? this.#wanted.move : (this.shown?.move ?? 0);
    const go = (/** @type {number} */ to) =>
      this.#go({ move: Math.max(0, Math.min(this.#last, to)) });
    const slider = h("input", {
      type: "range",
      min: 0,
      max: this.#last,
      value: move,
      "aria-label": "Move",
      "aria-valuetext": `${this.title}. ${this.story}`,
      "data-usual": true,
      oninput: (/** @type {FieldEvent} */ { target }) => go(target.valueAsNumber),
    });
    return h(
      "div",
      { class: "row joined scrubber" },
      iconButton("back", "Previous move", () => go(move - 1)),
      slider,
      iconButton("next", "Next move", () => go(move + 1)),
      button("Done", this.leave, { class: "button small" }),
    );
  }

  /** The ways on from a decision that is being tried again. @param {Retry} retry */
  retryControls(retry) {
    const marks = worstFirst(this.#review?.marks ?? [], this.session.room);
    const next = marks[marks.indexOf(retry.mark) + 1];
    const quiet = { class: "button quiet" };
    return h(
      "div",
      { class: "tools retrying" },
      retry.revealButton(),
      next && button("Next mistake", () => this.#tryAgain(next), quiet),
      button("Done", this.leave, quiet),
    );
  }

  /** @param {Mark} mark */
  #tryAgain(mark) {
    this.#retry = new Retry(this.session, mark);
    this.#go({ place: mark.place });
  }

  /** One page is fetched at a time, so that a drag asks only for where it has got to. @param {{move: number} | {place: number}} wanted */
  async #go(wanted) {
    this.#wanted = wanted;
    if (this.#fetching) return;
    this.#fetching = true;
    try {
      while (!this.#show()) await this.#fetch();
    } catch (error) {
      [this.#wanted, this.#retry] = [{ move: this.shown?.move ?? 0 }, undefined];
      toast(/** @type {Error} */ (error).message);
    }
    this.#fetching = false;
    this.session.redraw();
  }

  async #fetch() {
    const wanted = this.#wanted;
    const query =
      "move" in wanted
        ? `start=${wanted.move - (wanted.move % FRAMES_A_PAGE)}`
        : `place=${wanted.place}`;
    /** @type {Page} */
    const page = await roomRequest(this.session.room.id, `replay?${query}`);
    this.#pages.set(page.start, page);
    this.#last ||= page.last; // a game in play goes on, and the pages in hand do not
    if (wanted !== this.#wanted) return;
    const end = page.start + page.frames.length - 1; // an undo may have taken the move away
    this.#wanted = {
      move: "move" in wanted ? Math.min(wanted.move, end) : moveAt(page, wanted.place),
    };
  }

  /** False if the frame that is wanted is not in hand. */
  #show() {
    const wanted = this.#wanted;
    for (const page of this.#pages.values()) {
      const { start, frames, log } = page;
      if ("place" in wanted && wanted.place > frames[frames.length - 1].place) continue;
      const move = "move" in wanted ? wanted.move : moveAt(page, wanted.place);
      if (!frames[move - start]) continue;
      const since = frames.slice(0, move - start + 1).flatMap((frame) => frame.events ?? []);
      this.shown = { move, frame: frames[move - start], log: [...log, ...since] };
      return true;
    }
    return false;
  }
}

/** The last of a page's moves that is no later than `place`. @param {Page} page @param {number} place */
function moveAt({ start, frames }, place) {
  return start + frames.filter((frame) => frame.place <= place).length - 1;
}
