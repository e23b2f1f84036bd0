import { figure, h } from "../dom.js";
import { icon } from "../icons.js";
import { seatColour, token } from "../pieces.js";

/** @param {Room} room @param {View} view @param {GameScreen} screen @param {View} [before] */
export function playerRows(room, view, screen, before) {
  return room.seats.map((seat, number) => {
    const { amount, words, notes, out } = screen.standing(view, number);
    const gain = before ? amount - screen.standing(before, number).amount : 0;
    const change = `${gain > 0 ? "+" : ""}${figure(gain)}`;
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
      h("span", { class: "figure" }, words ?? figure(amount)),
      gain !== 0 &&
        h("span", { class: gain > 0 ? "change gain" : "change", "aria-hidden": true }, change),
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
