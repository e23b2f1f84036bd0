// The mover's land, each with what can be done to it.

import { openDialog } from "../../js/dialogs.js";
import { h } from "../../js/dom.js";
import { toast } from "../../js/notices.js";
import { deedCard, deedLabel } from "./deed.js";
import { money, placeName, speller } from "./words.js";

/**
 * Every row keeps its place and its buttons while they are pressed.
 * @param {MonopolyStage} stage @param {MonopolyView} view @param {[number, Action[]][]} rows
 */
export function landList(stage, view, rows) {
  const { cells } = stage.scene;
  const firstOfGroup = (/** @type {number} */ cell) =>
    cells[cell].group ? cells.findIndex((other) => other.group === cells[cell].group) : cell;
  const items = [...rows]
    .sort(([a], [b]) => firstOfGroup(a) - firstOfGroup(b))
    .map(([cell, actions]) =>
      h(
        "li",
        { key: cell, role: "group", "aria-label": placeName(cells[cell]) },
        deedLabel(stage.scene, cell, view.deeds[cell]),
        actions.map((action) => stage.button(action, { look: "small" })),
      ),
    );
  return items.length > 0 && h("ul", { class: "land" }, items);
}

/** What could raise money when this debt fell due. @param {MonopolyStage} stage @param {MonopolyMoment} moment */
export function debtList(stage, { view, controls, log }) {
  const since = log.slice(log.map(({ kind }) => kind).lastIndexOf("fell_into_debt") + 1);
  const rows = landOf(controls)
    .filter(([cell]) => !view.deeds[cell].mortgaged || since.some((each) => each.cell === cell))
    .map(([cell, actions]) => [cell, actions.filter(({ move }) => !move.startsWith("build"))]);
  return landList(stage, view, /** @type {[number, Action[]][]} */ (rows));
}

/** It stays the land of the player who opened it, and closes when the move passes on. @param {MonopolyStage} stage */
export function openLand(stage) {
  const seat = stage.now().view.to_move ?? 0;
  const { name } = stage.session.room.seats[seat];
  openDialog(`${name}'s land`, () => {
    const { view, controls, mine } = stage.now();
    const cash = money(stage.scene, view.players[seat].cash);
    return (
      mine &&
      view.to_move === seat && [
        h(
          "p",
          { class: "aside" },
          h("b", {}, `You have ${cash}.`),
          h("br"),
          "Press a faded button to learn why not.",
        ),
        landList(stage, view, landOf(controls)),
      ]
    );
  });
}

/** @param {MonopolyStage} stage @param {number} index */
export function openDeed(stage, index) {
  const { scene } = stage;
  const cell = scene.cells[index];
  if (!cell.deed) return toast([placeName(cell), cell.figure].filter(Boolean).join(": "));
  /** @type {number | null} the mover here, once there is one */
  let seat = null;
  const spell = speller(scene);
  openDialog("Title deed", () => {
    const moment = stage.now();
    seat ??= moment.mine ? moment.view.to_move : null;
    const actions = (moment.mine && moment.controls.land[index]) || [];
    const reasons = new Set(actions.flatMap(({ reason }) => reason ?? []));
    return (
      (seat === null || moment.view.to_move === seat) && [
        deedCard(scene, index, moment),
        actions.length > 0 && [
          h("p", { class: "aside reasons" }, [...reasons].map(spell).join(" ")),
          h(
            "div",
            { class: "actions" },
            actions.map((action) => stage.button(action)),
          ),
        ],
      ]
    );
  });
}

/** @param {MonopolyControls} controls @returns {[number, Action[]][]} */
export function landOf({ land }) {
  return Object.entries(land).map(([cell, actions]) => [Number(cell), actions]);
}
