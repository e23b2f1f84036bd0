import { barChart } from "../../js/charts.js";
import { h } from "../../js/dom.js";
import { dice, named, seatColour, tumble } from "../../js/pieces.js";
import { boxLabel } from "./scorecard.js";

/** @param {Stage<DuelScene>} stage @returns {GameScreen<DuelView, Controls, {roll: Happening}>} */
function duelScreen({ scene, root }) {
  /** @param {DuelView["players"][number]} player @param {number} seat */
  function hand({ name, points, rolls, rolled, total }, seat) {
    const combinations = scene.boxes.map((box) =>
      h(
        "li",
        { class: points[box.title] ? "made" : null },
        boxLabel(box),
        h("b", {}, points[box.title] || "–"),
      ),
    );
    const thrown = rolls.map((roll, index) => {
      const number = rolled - rolls.length + index + 1;
      return h("li", { key: number }, h("small", {}, number), dice(roll));
    });
    return h(
      "section",
      { class: "hand", style: { "--seat": seatColour(seat) } },
      h("header", {}, h("h2", {}, named(seat, name)), h("strong", {}, total)),
      h("ul", { class: "combinations" }, combinations),
      h("ol", { class: "rolls", "aria-label": `${name}'s rolls, latest first` }, thrown.reverse()),
    );
  }

  return {
    draw: ({ view }) => h("div", { class: "hands" }, view.players.map(hand)),

    async animate({ events }, act) {
      const roll = events?.find((event) => event.kind === "rolled");
      if (!roll) return;
      act({ roll });
      await tumble(root.querySelectorAll(".dice-tray .die"));
    },

    standing: (view, seat) => ({ amount: view.players[seat].total }),

    panel({ view, log, acted }) {
      const roll = acted.roll ?? log.filter(({ kind }) => kind === "rolled").at(-1);
      const { seat = 0, dice: faces = Array(scene.dice).fill(0) } = roll ?? {};
      const whose = roll ? named(seat, `${view.players[seat].name} rolled`) : "No roll yet";
      return h("div", { class: "dice-tray thrown" }, h("small", {}, whose), dice(faces));
    },
  };
}

/** @type {GameKit<DuelScene>} */
export default {
  look: "on-felt duel",
  screen: duelScreen,
  charts: (/** @type {DuelReview} */ { players }) =>
    barChart(
      "Points above or below the mean",
      players.map(({ name, luck }, seat) => ({ seat, label: name, value: luck })),
    ),
};
