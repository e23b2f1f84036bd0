// "How to play", which the server words for this room's rules and board.

import { openDialog } from "../dialogs.js";
import { h } from "../dom.js";
import { dice } from "../pieces.js";

/** @param {Session} session */
export function openGuide(session) {
  const spell = (/** @type {string} */ text) => session.kit.speller?.(session.scene)(text) ?? text;
  const spelt = (/** @type {Parameters<typeof guideEntry>[0]} */ entry) =>
    guideEntry({ ...entry, term: spell(entry.term ?? ""), text: spell(entry.text) });
  const content = () =>
    session.scene.guide?.map(({ title, entries }) =>
      h("section", { class: "guide" }, h("h3", {}, spell(title)), entries.map(spelt)),
    ) ?? session.info.how_to_play.map((line) => h("p", {}, line));
  openDialog("How to play", content, "wide");
}

/** @param {{term?: string | null, text: string, dice: number[] | null}} entry */
export function guideEntry({ term, text, dice: faces }) {
  const words = h("span", {}, term && h("b", {}, `${term}. `), text);
  return h("p", { class: "guide-entry" }, words, faces && dice(faces));
}
