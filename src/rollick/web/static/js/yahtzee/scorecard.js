import { fill, h } from "../dom.js";
import { die, seatColour, token } from "../pieces.js";

/** Everyone's card. The mover's open boxes show what the dice would score. @param {Stage<YahtzeeScene>} stage @param {Moment<YahtzeeView, YahtzeeControls>} moment */
export function scorecard(stage, { view, controls, mine }) {
  const { boxes, upper_target, upper_bonus } = stage.scene;

  /** @typedef {YahtzeeView["players"][number]} Player */
  /** @type {(title: Child, look: string, entry: (player: Player, seat: number) => Child) => Child} */
  const row = (title, look, entry) =>
    h(
      "tr",
      { class: look },
      h("th", { scope: "row" }, title),
      view.players.map((player, seat) => h("td", column(seat), entry(player, seat))),
    );
  const column = (/** @type {number} */ seat) => ({
    class: seat === view.to_move ? "to-move" : null,
    style: { "--seat": seatColour(seat) },
  });

  /** @param {string} box @param {string} title */
  function preview(box, title) {
    const offer = view.offers[box];
    if (!offer) return null;
    const points = [offer.points, offer.bonus > 0 && h("small", {}, `+${offer.bonus}`)];
    if (!mine)
      return h("span", { class: "ghost" }, h("span", { class: "unseen" }, "would score "), points);
    const choice = stage.button(controls.scores[box], offer.points ? "box" : "box nothing");
    const bonus = offer.bonus ? `, and a bonus of ${offer.bonus}` : "";
    choice.setAttribute("aria-label", `Score ${offer.points} in ${title}${bonus}`);
    fill(choice, points);
    return choice;
  }

  const section = (/** @type {boolean} */ upper) =>
    boxes
      .filter((each) => each.upper === upper)
      .map(({ box, title }, index) =>
        row(
          [upper && die(index + 1), title],
          "",
          (player, seat) => player.boxes[box] ?? (seat === view.to_move && preview(box, title)),
        ),
      );
  const progress = (/** @type {Player} */ player) =>
    player.upper_bonus || h("small", {}, `${player.upper_total}/${upper_target}`);
  const names = view.players.map((player, seat) =>
    h("th", { scope: "col", ...column(seat) }, token(seat), h("span", {}, player.name)),
  );
  return h(
    "table",
    { class: "scorecard", "aria-label": "Scorecard" },
    h("thead", {}, h("tr", {}, h("td"), names)),
    h(
      "tbody",
      {},
      section(true),
      row(`Bonus of ${upper_bonus}`, "bonus", progress),
      section(false),
      view.players.some((player) => player.yahtzee_bonus) &&
        row("Extra Yahtzees", "bonus", (player) => player.yahtzee_bonus),
      row("Total", "total", (player) => player.total),
    ),
  );
}
