// A review's marked decisions: what is said of one, and trying one again.

import { roomRequest } from "../api.js";
import { button } from "../buttons.js";
import { h } from "../dom.js";
import { toast } from "../notices.js";
import { percent, titled } from "../words.js";

const GRADES = ["blunder", "mistake", "inaccuracy"];

/** This device's own first, and then the worst. @param {Mark[]} marks @param {Room} room */
export function worstFirst(marks, { seats }) {
  const yours = (/** @type {Mark} */ mark) => Number(seats[mark.seat].yours);
  const grade = (/** @type {Mark} */ mark) => GRADES.indexOf(mark.grade);
  return [...marks].sort((a, b) => yours(b) - yours(a) || grade(a) - grade(b) || b.loss - a.loss);
}

/**
 * @param {Verdict} verdict @param {string} who @param {(text: string) => string} spell
 * @param {boolean} [withBest]
 */
export function verdictWords(verdict, who, spell, withBest = true) {
  const { label, best_label, loss, unit, grade, reason } = verdict;
  const points = loss < 0.005 ? "<0.01" : loss.toFixed(2);
  const cost = unit === "points" ? `${points} points` : `${percent(loss, 1)} in winning chance`;
  return h(
    "p",
    { class: "verdict" },
    h("span", { class: `tag ${grade}` }, titled(grade)),
    spell(` ${who} chose to ${label}${loss ? `, which gave up ${cost}` : ""}. `),
    withBest && loss > 0 && h("b", {}, spell(`Best is to ${best_label}. `)),
    (withBest || !loss) && spell(reason),
  );
}

/** A marked decision, asked again. The server grades each answer on a copy of the game. */
export class Retry {
  /** @type {Verdict | undefined} on the latest answer */
  #verdict;
  #revealed = false;
  #answers = 0;

  /** @param {Session} session @param {Mark} mark */
  constructor(session, mark) {
    this.session = session;
    this.mark = mark;
  }

  /** @param {string} move @returns {Promise<Answer>} */
  check(move) {
    return this.#grade(move).then(
      () => ({ type: "ok" }),
      ({ code, message }) => ({ type: "refused", code, reason: message }),
    );
  }

  /** @param {string} move */
  async play(move) {
    const answer = ++this.#answers;
    try {
      const verdict = await this.#grade(move);
      if (answer !== this.#answers) return false;
      this.#verdict = verdict;
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
      return false;
    }
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    this.session.redraw();
    return true;
  }

  /** @param {(text: string) => string} spell */
  words(spell) {
    const who = this.#verdict ? "You" : this.session.room.seats[this.mark.seat].name;
    const words = verdictWords(this.#verdict ?? this.mark, who, spell, this.#revealed);
    return h("div", { role: "status" }, words);
  }

  revealButton() {
    const reveal = () => {
      this.#revealed = !this.#revealed;
      this.session.redraw();
    };
    const attributes = { class: "button quiet", key: "best", "aria-pressed": this.#revealed };
    return button("Best move", reveal, attributes);
  }

  /** @param {string} move @returns {Promise<Verdict>} */
  #grade(move) {
    const query = new URLSearchParams({ place: String(this.mark.place), move });
    return roomRequest(this.session.room.id, `verdict?${query}`, { patient: true });
  }
}
