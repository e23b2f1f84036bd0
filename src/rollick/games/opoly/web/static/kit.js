import { lineChart } from "../../js/charts.js";
import { h } from "../../js/dom.js";
import { pause } from "../../js/motion.js";
import { figure } from "../../js/words.js";
import { ring } from "./ring.js";

/** @param {Stage<OpolyScene, Moment<OpolyView>>} stage @returns {GameScreen<OpolyView, Controls, OpolyActs>} */
function screen({ scene, now }) {
  const legend = `A lap earns ${scene.lap}. ×2 doubles the reward, and −${scene.setback.steps} sends the piece back.`;
  /** Two turns more for each move, so that the needle always spins on. @param {number} version @param {number} spin */
  const turnsFor = (version, spin) => version + scene.spinner.indexOf(spin) / scene.spinner.length;
  return {
    draw({ view, version, log, acted }) {
      const [{ position, reward }] = view.players;
      const spin = log.filter(({ kind }) => kind === "spun").at(-1)?.spin ?? scene.spinner[0];
      const share = Math.max(0, Math.min(1, reward / scene.goal));
      return [
        h(
          "div",
          { class: "purse" },
          h("p", {}, "Reward ", h("strong", {}, figure(reward)), ` of ${figure(scene.goal)}`),
          h("span", { class: "bar" }, h("i", { style: { width: `${100 * share}%` } })),
        ),
        ring(scene, acted.position ?? position, acted.turns ?? turnsFor(version, spin)),
        h("p", { class: "legend" }, legend),
      ];
    },

    async animate({ events = [], version }, act) {
      let { position } = now().view.players[0];
      for (const { kind, spin = 0 } of events) {
        if (kind === "spun") {
          act({ turns: turnsFor(version, spin) });
          await pause(700);
        }
        const steps = kind === "spun" ? spin : kind === "sent_back" ? -scene.setback.steps : 0;
        for (let taken = 0; taken < Math.abs(steps); taken++) {
          position = (position + Math.sign(steps) + scene.size) % scene.size;
          act({ position });
          await pause(120);
        }
      }
    },

    standing: (view) => ({ amount: view.players[0].reward }),
  };
}

/** @type {GameKit<OpolyScene>} */
export default {
  look: "on-felt opoly",
  screen,
  charts: (/** @type {OpolyReview} */ { players }) =>
    lineChart(
      "Reward",
      "Move",
      players.map(({ name, rewards }) => ({ name, values: rewards })),
    ),
};
