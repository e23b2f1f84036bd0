// The draft, with its past for undo. Each change makes a new draft, which the browser keeps.

import { recall, remember } from "../../../js/memory.js";

const KEY = "workshop";
const STEPS_KEPT = 200;

export function keptDraft() {
  const draft = /** @type {Draft | null} */ (recall(KEY));
  return Array.isArray(draft?.rows) ? draft : null;
}

export class History {
  /** @type {Draft[]} */
  past = [];
  /** @type {Draft[]} */
  future = [];
  /** @type {string | undefined} */
  #typingIn;

  /** @param {Draft} draft @param {() => void} changed */
  constructor(draft, changed) {
    this.draft = draft;
    this.changed = changed;
    remember(KEY, draft);
    // Another tab has the same draft, and neither may write over the other's work.
    addEventListener("storage", ({ key }) => {
      const theirs = key?.endsWith(`.${KEY}`) && keptDraft();
      if (theirs) this.#step(theirs, "another tab");
      if (theirs) changed();
    });
  }

  /** A run of typing in one `field` is undone at once. @param {Partial<Draft>} news @param {string} [field] */
  change(news, field) {
    this.#step({ ...this.draft, ...news }, field);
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
      this.past = [...this.past, this.draft].slice(-STEPS_KEPT);
    this.#typingIn = field;
    this.future = [];
    this.draft = draft;
  }

  /** @param {Draft[]} from @param {Draft[]} to */
  #travel(from, to) {
    const draft = from.pop();
    if (!draft) return;
    to.push(this.draft);
    this.#typingIn = undefined;
    this.draft = draft;
    this.#keep();
  }

  #keep() {
    remember(KEY, this.draft);
    this.changed();
  }
}
