// The dice. Tapping keeps one, and a kept die stays where it lies through a reroll.

import { button } from "../../js/buttons.js";
import { h } from "../../js/dom.js";
import { recall, remember } from "../../js/memory.js";
import { dice, die } from "../../js/pieces.js";

/** @typedef {{face: number, kept: boolean}} Slot */
/** @typedef {{version: number, slots: Slot[]}} Laid */

/** Where the dice lie and which are marked. Only this browser knows, so it remembers. */
export class Tray {
  /** @param {string} room @param {number} count */
  constructor(room, count) {
    this.key = `dice.${room}`;
    this.blank = Array.from({ length: count }, () => ({ face: 0, kept: false }));
    this.laid = /** @type {Laid | null} */ (recall(this.key)) ?? { version: -1, slots: this.blank };
  }

  /** @param {Frame<YahtzeeView>} frame @param {boolean} live */
  slots({ view, version }, live) {
    if (!live) return lay(this.blank, view);
    if (version !== this.laid.version) this.#keep({ version, slots: lay(this.laid.slots, view) });
    return this.laid.slots;
  }

  /** @param {number} index */
  toggle(index) {
    const slots = this.laid.slots.map((slot, at) => ({
      ...slot,
      kept: slot.kept !== (at === index),
    }));
    this.#keep({ ...this.laid, slots });
  }

  /** @param {Laid} laid */
  #keep(laid) {
    this.laid = laid;
    remember(this.key, laid.slots[0].face ? laid : null);
  }
}

/** @param {Slot[]} slots @param {((index: number) => void) | null} tap */
export function trayOf(slots, tap) {
  const drawn = slots.map(({ face, kept }, index) => {
    const content = [die(face), h("small", {}, kept && "Kept")];
    const look = kept ? "slot kept" : "slot";
    if (!tap) return h("span", { class: look, "aria-hidden": true }, content);
    const label = `Keep die ${index + 1}, showing ${face}`;
    return button(content, () => tap(index), {
      class: look,
      "aria-pressed": kept,
      "aria-label": label,
    });
  });
  const spoken = !tap && h("span", { class: "unseen" }, dice(slots.map(({ face }) => face)));
  return h("div", { class: slots.length > 5 ? "dice-tray six" : "dice-tray" }, drawn, spoken);
}

/** The dice of `view`, with those that were kept where they lay. @param {Slot[]} before @param {YahtzeeView} view */
function lay(before, view) {
  const slots = before.map((slot) => ({ ...slot }));
  const [kept, loose] = [[...view.kept], [...view.dice]];
  for (const face of kept) take(loose, face);
  // Of two dice alike, the one that was tapped is the one that stays.
  const byClaim = [...slots].sort((a, b) => Number(b.kept) - Number(a.kept));
  for (const slot of byClaim) slot.kept = take(kept, slot.face);
  for (const slot of slots.filter((each) => !each.kept)) {
    slot.kept = kept.length > 0;
    slot.face = kept.shift() ?? loose.shift() ?? 0;
  }
  return slots;
}

/** Remove one `face` from `faces`, if it is there. @param {number[]} faces @param {number} face */
function take(faces, face) {
  const index = faces.indexOf(face);
  return index >= 0 && faces.splice(index, 1).length > 0;
}
