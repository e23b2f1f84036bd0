// An offer that waits for an answer.

import { h } from "../../js/dom.js";
import { token } from "../../js/pieces.js";
import { counted, listed } from "../../js/words.js";
import { deedLabel } from "./deed.js";
import { money, speller } from "./words.js";

/** @param {BoardScene} scene @param {MonopolyMoment} moment */
export function offerPanel(
  scene,
  { view: { offer, players, deeds }, controls: { interest }, log },
) {
  if (!offer) return null;
  const last = log.at(-1);
  /** @type {(seat: number, goods: Goods) => Child} */
  const side = (seat, { cash, cards, cells }) => {
    const items = [
      cash > 0 && h("b", {}, money(scene, cash)),
      cards > 0 && counted(cards, scene.jail_card),
      ...cells.map((cell) => deedLabel(scene, cell, deeds[cell])),
    ].filter(Boolean);
    const count = cells.length > 2 ? ` ${cells.length} deeds` : "";
    return h(
      "div",
      {},
      h("h3", {}, token(seat), ` ${players[seat].name} gives${count}`),
      h(
        "ul",
        {},
        (items.length ? items : ["Nothing"]).map((item) => h("li", {}, item)),
      ),
    );
  };
  const dues = [
    [offer.from, interest?.from ?? 0],
    [offer.to, interest?.to ?? 0],
  ]
    .filter(([, due]) => due > 0)
    .map(([seat, due]) => `${players[seat].name} ${money(scene, due)}`);
  return [
    dues.length > 0 &&
      h("p", { class: "interest" }, `Mortgaged land costs interest at once: ${listed(dues)}.`),
    h("div", { class: "offer" }, side(offer.from, offer.give), side(offer.to, offer.get)),
    last?.kind === "remark" && h("p", { class: "aside" }, speller(scene)(last.text)),
  ];
}
