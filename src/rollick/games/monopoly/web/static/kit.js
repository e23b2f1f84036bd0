import { barChart, lineChart } from "../../js/charts.js";
import { h } from "../../js/dom.js";
import { token } from "../../js/pieces.js";
import { deedLabel } from "./deed.js";
import { monopolyScreen } from "./screen.js";
import { speller } from "./words.js";

/** @param {MonopolyReview} review @param {BoardScene} scene */
function charts({ players, first_round, turning_points }, scene) {
  const spell = speller(scene);
  const assets = players.map(({ name, assets }) => ({ name, values: assets }));
  const rents = players.map((player, seat) => ({
    seat,
    label: player.name,
    value: player.rent_collected - player.rent_paid,
  }));
  const shares = players.flatMap(({ name, luck, play }, seat) => [
    { seat, label: `${name}: luck`, value: Math.round(100 * luck) },
    { seat, label: `${name}: play`, value: Math.round(100 * play) },
  ]);
  const points = turning_points.map(({ round, seat, text }) =>
    h("li", {}, h("small", {}, `Round ${round}`), token(seat), h("span", {}, spell(text))),
  );
  return [
    barChart("Winning chance from luck, and from everyone's play (%)", shares),
    lineChart("Assets", "Round", assets, first_round - 1),
    barChart("Rent collected, less rent paid", rents),
    points.length > 0 && [h("h3", {}, "Turning points"), h("ol", { class: "moments" }, points)],
  ];
}

/** @param {BoardScene} scene */
function preview(scene) {
  const land = [...scene.cells.keys()].filter((index) => scene.cells[index].deed);
  return h(
    "details",
    {},
    h("summary", {}, `${scene.name}: ${scene.cells.length} cells`),
    h(
      "ul",
      { class: "places" },
      land.map((index) => h("li", {}, deedLabel(scene, index))),
    ),
  );
}

/** @type {GameKit<BoardScene>} */
export default { look: "monopoly", screen: monopolyScreen, speller, charts, preview };
