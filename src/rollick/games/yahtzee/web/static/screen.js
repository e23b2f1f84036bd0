import { tumble } from "../../js/pieces.js";
import { plays } from "../../js/room/seats.js";
import { counted } from "../../js/words.js";
import { scorecard } from "./scorecard.js";
import { Tray, trayOf } from "./tray.js";

/** @param {Stage<YahtzeeScene, YahtzeeMoment>} stage @returns {GameScreen<YahtzeeView, YahtzeeControls, YahtzeeActs>} */
export function yahtzeeScreen(stage) {
  const { session } = stage;
  const tray = new Tray(session.room.id, stage.scene.dice);
  /** The card that was asked for, until the move passes on. */
  let asked = { seat: 0, during: /** @type {number | null} */ (-1) };

  /** @param {YahtzeeMoment} moment */
  const mayKeep = ({ mine, controls, acted }) => mine && !acted.rolled && controls.keeps.length > 0;
  /** The seat here that has just scored, and may still take it back. @param {YahtzeeMoment} moment */
  const scorer = ({ undo, live }) =>
    live && undo !== null && plays(session.room.seats[undo]) ? undo : null;

  /** @param {number} index */
  function tap(index) {
    tray.toggle(index);
    session.redraw();
  }

  addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
    const slot = Number(key) - 1;
    const plain = !(ctrlKey || metaKey || altKey || document.querySelector("dialog[open]"));
    if (plain && tray.blank[slot] && mayKeep(stage.now())) tap(slot);
  });

  return {
    draw(moment) {
      const { to_move, winners } = moment.view;
      if (asked.during !== to_move) asked = { seat: -1, during: to_move };
      const choose = (/** @type {number} */ seat) => {
        asked.seat = seat;
        session.redraw();
      };
      const shown = asked.seat >= 0 ? asked.seat : (scorer(moment) ?? to_move ?? winners[0]);
      return scorecard(stage, moment, shown, choose);
    },

    async animate(frame, act) {
      if (!frame.events?.some((event) => event.kind === "rolled")) return;
      act({ rolled: frame });
      await tumble(stage.root.querySelectorAll(".slot:not(.kept) .die"));
    },

    standing: (view, seat) => ({ amount: view.players[seat].total }),

    prompt(moment) {
      const { view, log } = moment;
      const scored = log.filter(({ kind }) => kind === "scored").at(-1);
      if (scorer(moment) !== null && scored) return `${scored.text} Undo takes it back.`;
      // A phone turns to the next card at once, so the others would never see what was scored.
      if (scored && !log.slice(log.indexOf(scored)).some(({ kind }) => kind === "rolled"))
        return `${scored.text} ${moment.controls.prompt}`;
      const first = !Object.keys(view.players[view.to_move ?? 0].boxes).length;
      if (first && mayKeep(moment))
        return `Tap dice to keep them, or tap a score. ${counted(view.rerolls, "reroll")} left.`;
    },

    panel: (moment) =>
      trayOf(tray.slots(moment.acted.rolled ?? moment, moment.live), mayKeep(moment) ? tap : null),

    buttons({ controls, version }) {
      if (!controls.keeps.length) return null;
      const { slots } = tray.laid;
      const kept = slots.filter((slot) => slot.kept).map((slot) => slot.face);
      const move = ["keep", ...kept.sort()].join(" ");
      const label = `Reroll ${kept.length ? counted(slots.length - kept.length, "die", "dice") : "all"}`;
      const reason = controls.keeps.includes(move) ? null : "Let go of a die, or score a box.";
      // Each reroll is a new button, so that a double click spends only one.
      return stage.button({ move, label, reason }, { look: "primary", key: `reroll ${version}` });
    },
  };
}
