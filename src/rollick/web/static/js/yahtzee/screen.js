import { fill, h } from "../dom.js";
import { scorecard } from "./scorecard.js";
import { Tray } from "./tray.js";

/** @param {Stage<YahtzeeScene>} stage @returns {GameScreen<YahtzeeView, YahtzeeControls>} */
export function yahtzeeScreen(stage) {
  const tray = new Tray(stage.scene.dice, stage.redraw);
  const sheet = h("div", { class: "score-sheet" });
  let mayKeep = false;

  addEventListener("keydown", (event) => {
    const slot = Number(event.key) - 1;
    const plain = !(event.ctrlKey || event.metaKey || event.altKey);
    if (mayKeep && plain && tray.slots[slot] && !document.querySelector("dialog[open]"))
      tray.toggle(slot);
  });

  return {
    root: h("div", { class: "stage felt-stage yahtzee" }, stage.dock, sheet),

    show(moment) {
      mayKeep = moment.mine && moment.controls.keeps.length > 0;
      fill(sheet, scorecard(stage, moment));
      // With many players on a phone the card scrolls sideways, so bring the mover's column in.
      const column = sheet.querySelector("thead .to-move");
      if (column instanceof HTMLElement)
        sheet.scrollLeft = column.offsetLeft + column.offsetWidth - sheet.clientWidth;
    },

    async animate(frame) {
      if (frame.events?.some((event) => event.kind === "rolled")) await tray.roll(frame);
    },

    standing: (view, seat) => ({ amount: view.players[seat].total }),

    panel(moment) {
      tray.show(moment, mayKeep);
      return tray.root;
    },

    buttons({ controls }) {
      if (!mayKeep) return null;
      const { move, slots } = tray;
      const loose = slots.filter((slot) => !slot.kept).length;
      const label =
        loose === slots.length ? "Reroll all" : `Reroll ${loose} ${loose === 1 ? "die" : "dice"}`;
      const reason = controls.keeps.includes(move) ? null : "Let go of a die, or score a box.";
      return stage.button({ move, label, reason }, "primary", "roll");
    },
  };
}
