// A player's land, each with what can be done to it.

import { openDialog } from "../../js/dialogs.js";
import { h } from "../../js/dom.js";
import { deedCard, deedLabel } from "./deed.js";
import { deskOf, openDesk, ownSeats } from "./desk.js";
import { money, placeName, speller } from "./words.js";

/**
 * Every row keeps its place and its buttons while they are pressed.
 * @param {MonopolyStage} stage @param {MonopolyView} view @param {[number, Action[]][]} rows
 */
export function landList(stage, view, rows) {
  const { cells } = stage.scene;
  const items = [...rows]
    .sort(([a], [b]) => firstOfGroup(cells, a) - firstOfGroup(cells, b))
    .map(([cell, actions]) =>
      h(
        "li",
        { key: cell, role: "group", "aria-label": placeName(cells[cell]) },
        deedLabel(stage.scene, cell, view.deeds[cell]),
        actions.map((action) =>
          stage.button(action, { look: "small", seat: view.deeds[cell].owner }),
        ),
      ),
    );
  return items.length > 0 && h("ul", { class: "land" }, items);
}

/** By which to sort land, so that a group stays together. @param {BoardCell[]} cells @param {number} cell */
export function firstOfGroup(cells, cell) {
  return cells[cell].group ? cells.findIndex((other) => other.group === cells[cell].group) : cell;
}

/** What could raise money when this debt fell due. @param {MonopolyStage} stage @param {MonopolyMoment} moment */
export function debtList(stage, { view, controls, log }) {
  const since = log.slice(log.map(({ kind }) => kind).lastIndexOf("fell_into_debt") + 1);
  const rows = landOf(controls)
    .filter(([cell]) => !view.deeds[cell].mortgaged || since.some((each) => each.cell === cell))
    .map(([cell, actions]) => [cell, actions.filter(({ move }) => !move.startsWith("build"))]);
  return landList(stage, view, /** @type {[number, Action[]][]} */ (rows));
}

/** @param {MonopolyStage} stage */
export function openLand(stage) {
  const seats = ownSeats(stage);
  const title = seats.length > 1 ? "Land" : `${stage.session.room.seats[seats[0]].name}'s land`;
  const auctionOpened = auctionWatch(stage);
  openDesk(stage, title, seats, (seat) => {
    const moment = stage.now();
    const { view } = moment;
    const desk = deskOf(moment, seat);
    const cash = money(stage.scene, view.players[seat].cash);
    const advice = desk.reason
      ? "You can act between rolls."
      : "Press a faded button to learn why not.";
    return (
      !auctionOpened() && [
        h("p", { class: "aside" }, h("b", {}, `You have ${cash}.`), h("br"), advice),
        landList(stage, view, landOf(desk)) || h("p", {}, "You own no land yet."),
      ]
    );
  });
}

/** Tells whether an auction for a building has opened since, which a dialog would hide. @param {MonopolyStage} stage */
function auctionWatch(stage) {
  const isOn = () => (stage.now().view.auction?.lot ?? "land") !== "land";
  const wasOn = isOn();
  return () => !wasOn && isOn();
}

/** @param {MonopolyStage} stage @param {number} index */
export function openDeed(stage, index) {
  const { scene } = stage;
  const cell = scene.cells[index];
  const spell = speller(scene);
  if (!cell.deed) {
    const title = [placeName(cell), cell.figure].filter(Boolean).join(": ");
    openDialog(title, h("p", {}, spell(scene.about[cell.kind] ?? "Nothing happens here.")));
    return;
  }
  const auctionOpened = auctionWatch(stage);
  openDialog("Title deed", () => {
    const moment = stage.now();
    const seat = moment.view.deeds[index]?.owner;
    const actions = (ownSeats(stage).includes(seat) && deskOf(moment, seat).land[index]) || [];
    const reasons = new Set(actions.flatMap(({ reason }) => reason ?? []));
    return (
      !auctionOpened() && [
        deedCard(scene, index, moment),
        actions.length > 0 && [
          h("p", { class: "aside reasons" }, [...reasons].map(spell).join(" ")),
          h(
            "div",
            { class: "actions" },
            actions.map((action) => stage.button(action, { seat })),
          ),
        ],
      ]
    );
  });
}

/** @param {Desk} desk @returns {[number, Action[]][]} */
export function landOf({ land }) {
  return Object.entries(land).map(([cell, actions]) => [Number(cell), actions]);
}
