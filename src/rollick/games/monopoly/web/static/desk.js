// What Land and Trade share: each acts for one of this device's seats, to move or waiting.

import { openDialog } from "../../js/dialogs.js";
import { h } from "../../js/dom.js";
import { token } from "../../js/pieces.js";
import { plays } from "../../js/room/seats.js";

/** The seats that this device can act for, the one to move first. @param {MonopolyStage} stage */
export function ownSeats({ session, now }) {
  const { view, live, mine, waiting } = now();
  if (!live || view.to_move === null) return [];
  if (!waiting) return mine ? [view.to_move] : []; // a past move is being tried again
  return [...view.players.keys()]
    .filter((seat) => plays(session.room.seats[seat]) && !view.players[seat].bankrupt)
    .sort((a, b) => Number(b === view.to_move) - Number(a === view.to_move));
}

/** @param {MonopolyMoment} moment @param {number} seat @returns {Desk} */
export function deskOf({ view, controls, waiting }, seat) {
  return { land: {}, trade: null, ...(seat === view.to_move ? controls : waiting?.[seat]) };
}

/**
 * A dialog that stays open while others move, and asks the bots to wait while it is in use.
 * @param {MonopolyStage} stage @param {string} title @param {number[]} seats those on offer, the first chosen
 * @param {(seat: number) => Child} content @param {string} [size]
 */
export function openDesk(stage, title, seats, content, size) {
  const { session } = stage;
  let [seat] = seats;
  const onchange = (/** @type {FieldEvent} */ { target }) => {
    seat = Number(target.value);
    session.redraw();
  };
  const draw = () => {
    const own = ownSeats(stage);
    const drawn = own.includes(seat) && content(seat);
    const options = session.room.seats.map(
      ({ name }, value) =>
        seats.includes(value) && own.includes(value) && h("option", { value }, name),
    );
    const choice = h(
      "label",
      { class: "acting who" },
      "Acting as",
      token(seat),
      h("select", { value: seat, onchange }, options),
    );
    return drawn && [options.filter(Boolean).length > 1 && choice, drawn];
  };
  const hold = () => seat === stage.now().view.to_move || session.ask({ type: "hold", seat });
  const dialog = openDialog(title, draw, size);
  for (const use of ["pointerdown", "input"]) dialog.body.addEventListener(use, hold);
  hold();
  return dialog;
}
