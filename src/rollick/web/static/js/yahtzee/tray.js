// The five dice. Tapping keeps one, and a kept die stays where it lies through a reroll.

import { button, fill, h } from "../dom.js";
import { dice, die, tumble } from "../pieces.js";

export class Tray {
  root = h("div", { class: "dice-tray" });
  #version = -1;

  /** @param {number} count @param {() => void} changed */
  constructor(count, changed) {
    this.changed = changed;
    this.slots = Array.from({ length: count }, () => ({ face: 0, kept: false }));
  }

  /** The move that rerolls the dice that are not kept. */
  get move() {
    const kept = this.slots.filter((slot) => slot.kept).map((slot) => slot.face);
    return ["keep", ...kept.sort()].join(" ");
  }

  /** @param {Frame<YahtzeeView>} frame @param {boolean} tappable */
  show({ view, version }, tappable) {
    if (version !== this.#version) this.#lay(view);
    this.#version = version;
    const slots = this.slots.map(({ face, kept }, index) => {
      const content = [die(face), h("small", {}, kept ? "Kept" : "")];
      const look = kept ? "slot kept" : "slot";
      if (!tappable) return h("span", { class: look, "aria-hidden": true }, content);
      const about = {
        "aria-pressed": kept,
        "aria-label": `Keep die ${index + 1}, showing ${face}`,
      };
      return button(content, () => this.toggle(index), {
        class: look,
        "data-key": `die ${index}`,
        ...about,
      });
    });
    fill(this.root, slots, !tappable && h("span", { class: "unseen" }, dice(view.dice)));
  }

  /** @param {Frame<YahtzeeView>} frame */
  async roll(frame) {
    this.show(frame, false);
    await tumble(this.root.querySelectorAll(".slot:not(.kept) .die"));
  }

  /** @param {number} index */
  toggle(index) {
    this.slots[index].kept = !this.slots[index].kept;
    this.changed();
  }

  /** @param {YahtzeeView} view */
  #lay(view) {
    const [kept, loose] = [[...view.kept], [...view.dice]];
    for (const face of kept) take(loose, face);
    // Of two dice alike, the one that was tapped is the one that stays.
    const byClaim = [...this.slots].sort((a, b) => Number(b.kept) - Number(a.kept));
    for (const slot of byClaim) slot.kept = take(kept, slot.face);
    for (const slot of this.slots.filter((each) => !each.kept)) {
      slot.kept = kept.length > 0;
      slot.face = kept.shift() ?? loose.shift() ?? 0;
    }
  }
}

/** Remove one `face` from `faces`, if it is there. @param {number[]} faces @param {number} face */
function take(faces, face) {
  const index = faces.indexOf(face);
  return index >= 0 && faces.splice(index, 1).length > 0;
}
