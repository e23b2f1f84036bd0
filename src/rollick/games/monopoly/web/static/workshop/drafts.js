// The drafts that this browser keeps. Each has a key of its own, so a new one replaces none.

import { keepInHistory } from "../../../js/back.js";
import { recall, remember } from "../../../js/memory.js";

const FIRST = "workshop";
const LIST = "workshop.drafts";

/**
 * What is kept beside a draft.
 * @typedef {object} About
 * @property {string} [source] the file that it came from
 * @property {string[]} [notes] on how that was read
 * @property {boolean} [folded] whether the notes have been put away
 * @property {Partial<Record<Milestone, Draft>>} [earlier] the board as it was, to compare with
 */

/** @param {string} key */
export function keptDraft(key) {
  const draft = /** @type {Draft | null} */ (recall(key));
  return Array.isArray(draft?.rows) ? draft : null;
}

/** Every draft's key, the latest first. */
export function draftKeys() {
  const listed = /** @type {string[] | null} */ (recall(LIST)) ?? [];
  return [...new Set([...listed, FIRST])].filter(keptDraft);
}

/** The key of the draft that this tab had before a reload, or else of the latest. */
export function ownKey() {
  const keys = draftKeys();
  return keys.find((key) => key === history.state?.draft) ?? keys.at(0);
}

/** @param {string} key @param {Draft} draft */
export function keep(key, draft) {
  remember(key, draft);
  const listed = /** @type {string[] | null} */ (recall(LIST)) ?? [];
  if (listed[0] !== key) remember(LIST, [...new Set([key, ...listed])]);
  if (history.state?.draft !== key) keepInHistory({ draft: key });
}

/** Keep a new draft, and return its key. One that is here already is not kept twice. @param {Draft} draft @param {About} news */
export function keepNew(draft, news) {
  const same = draftKeys().find((key) => JSON.stringify(keptDraft(key)) === JSON.stringify(draft));
  const key = same ?? (recall(LIST) || keptDraft(FIRST) ? `${FIRST}.${Date.now()}` : FIRST);
  remember(`${key}.about`, { ...(same && about(key)), ...news });
  keep(key, draft);
  return key;
}

/** @param {string} key */
export function forget(key) {
  remember(key, null);
  remember(`${key}.about`, null);
  remember(LIST, draftKeys());
}

/** @param {string} key @returns {About} */
export function about(key) {
  return recall(`${key}.about`) ?? {};
}

/** @param {string} key @param {About} news */
export function note(key, news) {
  remember(`${key}.about`, { ...about(key), ...news });
}

/** @param {string} key @param {Milestone} milestone @param {Draft} draft */
export function noteEarlier(key, milestone, draft) {
  note(key, { earlier: { ...about(key).earlier, [milestone]: draft } });
}

/** The first version that has no faults. @param {string} key @param {Draft} draft */
export function noteOpened(key, draft) {
  if (!about(key).earlier?.opened) noteEarlier(key, "opened", draft);
}
