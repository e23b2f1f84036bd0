import { fill, h } from "../dom.js";
import { dice, seatColour, token, tumble } from "../pieces.js";

/** @param {Stage<DuelScene>} stage @returns {GameScreen<DuelView>} */
export function duelScreen({ scene, dock }) {
  const hands = h("div", { class: "hands" });
  const tray = h("div", { class: "dice-tray" });

  /** @param {DuelView["players"][number]} player @param {number} seat */
  function hand({ name, points, rolls, rolled, total }, seat) {
    const combinations = scene.combinations.map((title) =>
      h(
        "li",
        { class: points[title] ? "made" : null },
        h("span", {}, title),
        h("b", {}, points[title] || "–"),
      ),
    );
    const thrown = rolls.map((roll, index) =>
      h("li", {}, h("small", {}, rolled - rolls.length + index + 1), dice(roll)),
    );
    return h(
      "section",
      { class: "hand", style: { "--seat": seatColour(seat) } },
      h("header", {}, h("h2", { class: "who" }, token(seat), name), h("strong", {}, total)),
      h("ul", { class: "combinations" }, combinations),
      h("ol", { class: "rolls", "aria-label": `${name}'s rolls, latest first` }, thrown.reverse()),
    );
  }

  return {
    root: h("div", { class: "stage felt-stage duel" }, dock, hands),

    show({ view }) {
      const latest =
        view.to_move === null ? undefined : view.players[1 - view.to_move].rolls.at(-1);
      fill(hands, view.players.map(hand));
      fill(tray, dice(latest ?? Array(scene.dice).fill(0)));
    },

    async animate({ events }) {
      const rolled = events?.find((event) => event.kind === "rolled");
      if (!rolled) return;
      fill(tray, dice(rolled.dice ?? []));
      await tumble(tray.querySelectorAll(".die"));
    },

    standing: (view, seat) => ({ amount: view.players[seat].total }),
    panel: () => tray,
  };
}
