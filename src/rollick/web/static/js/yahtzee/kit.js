import { barChart, lineChart } from "../charts.js";
import { h } from "../dom.js";
import { dice, die, token } from "../pieces.js";
import { titled } from "../words.js";
import { duelScreen } from "./duel.js";
import { yahtzeeScreen } from "./screen.js";

/** @param {YahtzeeReview} review */
function charts({ players }) {
  const outlooks = players.map(({ name, outlook }) => ({ name, values: outlook }));
  const shares = players.flatMap(({ name, shown: { luck, mistakes, stand_in } }, seat) => [
    { seat, label: `${name}: luck`, value: luck },
    { seat, label: `${name}: mistakes`, value: -mistakes },
    ...(stand_in ? [{ seat, label: `${name}: the stand-in`, value: -stand_in }] : []),
  ]);
  return [
    lineChart("Expected final score", "Turn", outlooks),
    barChart("Points from luck and from mistakes", shares),
    players.map(({ name, decisions }, seat) =>
      h(
        "details",
        { open: players.length === 1 },
        h("summary", {}, h("span", { class: "who" }, token(seat), `${name}'s decisions`)),
        h("ol", { class: "moments" }, decisions.map(decision)),
      ),
    ),
  ];
}

/** @param {YahtzeeReview["players"][number]["decisions"][number]} made */
function decision({ round, dice: faces, label, best_label, loss, grade }) {
  const cost =
    loss > 0 &&
    h("small", {}, ` Gave up ${loss < 0.005 ? "<0.01" : loss.toFixed(2)}. Best: ${best_label}.`);
  const verdict = h("span", { class: `tag ${grade}` }, titled(grade));
  return h(
    "li",
    {},
    h("small", {}, `Turn ${round}`),
    dice(faces),
    h("span", {}, titled(label), " ", verdict, cost),
  );
}

/** @param {Child} pieces */
const scatter = (pieces) => h("span", { class: "art-scatter" }, pieces);

/** @type {GameKit<YahtzeeScene>} */
export const YAHTZEE = {
  look: "on-felt yahtzee",
  colour: "#c93a25",
  screen: yahtzeeScreen,
  charts,
  art: () => scatter([6, 6, 6, 6, 6].map(die)),
};

/** @type {GameKit<DuelScene>} */
export const DUEL = {
  look: "on-felt duel",
  colour: "#7447a8",
  screen: duelScreen,
  charts: (/** @type {DuelReview} */ { players }) =>
    barChart(
      "Points above or below the mean",
      players.map(({ name, luck }, seat) => ({ seat, label: name, value: luck })),
    ),
  art: () => scatter([die(4), h("b", {}, "vs"), die(1)]),
};
