// The draft, with its past for undo. Each change makes a new draft, which the browser keeps.

import { toast } from "../../../js/notices.js";
import { keep, keptDraft } from "./drafts.js";

const STEPS_KEPT = 200;
const ELSEWHERE = "another tab";

/** @typedef {{key: string, draft: Draft}} Step */

export class History {
  /** @type {Step[]} */
  past = [];
  /** @type {Step[]} */
  future = [];
  /** @type {string | undefined} */
  #typingIn;

  /** @param {string} key of a kept draft @param {() => void} changed */
  constructor(key, changed) {
    this.key = key;
    this.draft = /** @type {Draft} */ (keptDraft(key));
    this.changed = changed;
    keep(key, this.draft);
    // Another tab may have the same draft, and neither may write over the other's work.
    addEventListener("storage", ({ key }) => {
      const theirs = key?.endsWith(`.${this.key}`) && keptDraft(this.key);
      if (!theirs) return;
      if (this.#typingIn !== ELSEWHERE) toast("This board is being changed in another tab too.");
      this.#step(theirs, ELSEWHERE);
      changed();
    });
  }

  /** A run of typing in one `field` is undone at once. @param {Partial<Draft>} news @param {string} [field] */
  change(news, field) {
    this.#step({ ...this.draft, ...news }, field);
    this.#keep();
  }

  /** Go to another kept draft. Undo comes back. @param {string} key */
  open(key) {
    this.#step(keptDraft(key) ?? this.draft);
    this.key = key;
    this.#keep();
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  /** @param {Draft} draft @param {string} [field] */
  #step(draft, field) {
    if (!field || field !== this.#typingIn)
      this.past = [...this.past, { key: this.key, draft: this.draft }].slice(-STEPS_KEPT);
    this.#typingIn = field;
    this.future = [];
    this.draft = draft;
  }

  /** @param {Step[]} from @param {Step[]} to */
  #travel(from, to) {
    const step = from.pop();
    if (!step) return;
    to.push({ key: this.key, draft: this.draft });
    this.#typingIn = undefined;
    // A draft that this tab had left may have been changed in another since.
    this.draft = (step.key !== this.key && keptDraft(step.key)) || step.draft;
    this.key = step.key;
    this.#keep();
  }

  #keep() {
    keep(this.key, this.draft);
    this.changed();
  }
}
