import { h } from "../../js/dom.js";
import { named } from "../../js/pieces.js";
import { buildings, colourOf, placeName } from "./words.js";

/** A cell's title deed. @param {BoardScene} scene @param {number} index @param {MonopolyMoment} [moment] */
export function deedCard(scene, index, moment) {
  const cell = scene.cells[index];
  const holding = moment?.view.deeds[index];
  const line = (/** @type {Child} */ term, /** @type {Child} */ value) =>
    h("div", {}, h("dt", {}, term), h("dd", {}, value));
  return h(
    "article",
    { class: "deed", style: { "--group": colourOf(scene, index) } },
    h("header", {}, h("small", {}, cell.group || "Title deed"), h("h3", {}, placeName(cell))),
    h(
      "dl",
      {},
      line("Price", cell.figure),
      cell.deed?.map(([term, value]) => line(term, value)),
    ),
    moment &&
      holding &&
      h(
        "dl",
        { class: "deed-now" },
        line(
          named(holding.owner, moment.view.players[holding.owner].name),
          buildings(scene, holding),
        ),
        line("Rent now", moment.controls.rents[index]),
      ),
  );
}

/** A place's name, behind a swatch of its colour. @param {BoardScene} scene @param {number} index @param {Holding} [holding] */
export function deedLabel(scene, index, holding) {
  const note = holding && buildings(scene, holding);
  return h(
    "span",
    { class: "deed-label" },
    swatch(scene, index),
    h("span", {}, placeName(scene.cells[index]), note && h("small", {}, ` · ${note}`)),
  );
}

/** @param {BoardScene} scene @param {number} index */
export function swatch(scene, index) {
  const attributes = {
    title: placeName(scene.cells[index]),
    style: { "--group": colourOf(scene, index) },
  };
  return h("i", { class: "swatch", ...attributes });
}
