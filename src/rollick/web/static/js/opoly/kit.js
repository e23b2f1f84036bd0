import { lineChart } from "../charts.js";
import { figure, fill, h, svg } from "../dom.js";
import { Ring, spinner } from "./ring.js";

/** @param {Stage<OpolyScene>} stage @returns {GameScreen<OpolyView>} */
function screen({ scene, dock }) {
  const ring = new Ring(scene);
  const purse = h("div", { class: "purse" });
  const legend = `A lap earns ${scene.lap}. ×2 doubles the reward, and −${scene.setback.steps} sends the piece back.`;
  return {
    root: h(
      "div",
      { class: "stage felt-stage opoly" },
      dock,
      h("div", { class: "ring-side" }, ring.root, h("p", {}, legend)),
    ),

    show({ view, events = [] }) {
      const [{ position, reward }] = view.players;
      const spun = events.find((event) => event.kind === "spun");
      const share = Math.max(0, Math.min(1, reward / scene.goal));
      ring.show(position);
      if (spun?.spin) ring.point(spun.spin);
      fill(
        purse,
        h("p", {}, h("strong", {}, figure(reward)), ` of ${figure(scene.goal)}`),
        h("span", { class: "bar" }, h("i", { style: { width: `${100 * share}%` } })),
      );
    },

    async animate({ events = [] }) {
      for (const { kind, spin = 0 } of events) {
        if (kind === "spun") await ring.spin(spin).then(() => ring.walk(spin));
        if (kind === "sent_back") await ring.walk(-scene.setback.steps);
      }
    },

    standing: (view) => ({ amount: view.players[0].reward }),
    panel: () => purse,
  };
}

/** @type {GameKit<OpolyScene>} */
export const OPOLY = {
  screen,
  charts: (/** @type {OpolyReview} */ { players }) =>
    lineChart(
      "Reward",
      "Move",
      players.map(({ name, rewards }) => ({ name, values: rewards })),
    ),
  art: () =>
    svg(
      "svg",
      { class: "ring art-spinner", viewBox: "-90 -90 180 180" },
      spinner([1, 2, 3, 4, 5]).root,
    ),
};
