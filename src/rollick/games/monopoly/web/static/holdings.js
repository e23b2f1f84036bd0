// What one player has, for anyone to see: a phone never shows the whole board at once.

import { button } from "../../js/buttons.js";
import { openDialog } from "../../js/dialogs.js";
import { h } from "../../js/dom.js";
import { counted } from "../../js/words.js";
import { deedLabel } from "./deed.js";
import { firstOfGroup, openDeed } from "./land.js";
import { money, placeName } from "./words.js";

/** @param {MonopolyStage} stage @param {number} seat */
export function openHoldings(stage, seat) {
  const { scene } = stage;
  openDialog(stage.session.room.seats[seat].name, () => {
    const { view, controls } = stage.now();
    const { cash, assets, position, jailed, jail_cards, bankrupt } = view.players[seat];
    if (bankrupt) return h("p", {}, "Bankrupt.");
    const lines = [...scene.cells.keys()]
      .filter((cell) => view.deeds[cell]?.owner === seat)
      .sort((a, b) => firstOfGroup(scene.cells, a) - firstOfGroup(scene.cells, b))
      .map((cell) => {
        const holding = view.deeds[cell];
        const rent = !holding.mortgaged && h("small", {}, `Rent ${controls.rents[cell]}`);
        const words = [deedLabel(scene, cell, holding), rent];
        return button(words, () => openDeed(stage, cell), { class: "deed-line", key: cell });
      });
    return [
      h(
        "p",
        {},
        h("b", {}, `${money(scene, cash)} in cash, and ${money(scene, assets)} in all.`),
        h("br"),
        jailed ? `${scene.in_jail}.` : `On ${placeName(scene.cells[position])}.`,
        jail_cards > 0 && ` Holds ${counted(jail_cards, scene.jail_card)}.`,
      ),
      lines.length ? h("div", { class: "holdings" }, lines) : h("p", {}, "No land yet."),
    ];
  });
}
