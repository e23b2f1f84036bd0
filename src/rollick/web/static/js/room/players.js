import { h } from "../dom.js";
import { icon } from "../icons.js";
import { seatColour, token } from "../pieces.js";

/** @param {Room} room @param {View} view @param {GameScreen} screen */
export function playerRows(room, view, screen) {
  return room.seats.map((seat, number) => {
    const { figure, notes, out } = screen.standing(view, number);
    const attributes = {
      class: out ? "player out" : "player",
      "aria-current": view.to_move === number,
      style: { "--seat": seatColour(number) },
    };
    return h(
      "li",
      attributes,
      token(number),
      h(
        "b",
        { class: "name" },
        view.winners.includes(number) && icon("crown"),
        h("bdi", {}, seat.name),
      ),
      h("span", { class: "figure" }, figure),
      h("span", { class: "notes" }, status(seat), notes),
    );
  });
}

/** @param {Seat} seat */
function status(seat) {
  const tag = (/** @type {Child} */ words, kind = "") => h("span", { class: `tag ${kind}` }, words);
  if (seat.bot) return tag([icon("bot"), "Bot"], "minor");
  if (seat.stand_in) return tag([icon("bot"), "Standing in"]);
  if (seat.open) return tag("Open seat");
  if (seat.yours) return tag("You", "minor");
  return !seat.present && tag("Away");
}
