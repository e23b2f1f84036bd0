import { barChart, lineChart } from "../../js/charts.js";
import { h } from "../../js/dom.js";
import { dice, token } from "../../js/pieces.js";
import { counted, titled } from "../../js/words.js";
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

/** @param {YahtzeeScene} scene */
function preview({ name, dice: count, rolls, boxes, upper_target, upper_bonus }) {
  const size = [`${count} dice`, counted(rolls, "roll"), counted(boxes.length, "box", "boxes")];
  const bonus = { title: "Bonus", help: `${upper_bonus} if the face boxes reach ${upper_target}` };
  const rows = [...boxes, ...(upper_bonus ? [bonus] : [])].map(({ title, help }) =>
    h("li", { class: "box-label" }, h("b", {}, title), h("small", {}, help)),
  );
  return h(
    "details",
    { class: "card-preview" },
    h("summary", {}, `${name}: ${size.join(", ")}`),
    h("ul", {}, rows),
  );
}

/** @type {GameKit<YahtzeeScene>} */
export default { look: "on-felt yahtzee", screen: yahtzeeScreen, charts, preview };
