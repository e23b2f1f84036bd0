import { button } from "../buttons.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { seatColour, token } from "../pieces.js";
import { figure } from "../words.js";
import { whereabouts } from "./seats.js";

/** @param {Room} room @param {GameScreen} screen @param {Frame} frame @param {View} [before] the view that it replaced */
export function playerList(room, screen, { view, version }, before) {
  const rows = room.seats.map((seat, number) => {
    const { amount, words, notes, out } = screen.standing(view, number);
    const gain = before ? amount - screen.standing(before, number).amount : 0;
    const change = {
      key: version,
      class: gain > 0 ? "change gain" : "change",
      "aria-hidden": true,
    };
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
        h("bdi", { "data-shortened": true }, seat.name),
      ),
      h("span", { class: "figure" }, words ?? figure(amount)),
      gain !== 0 && h("span", change, `${gain > 0 ? "+" : ""}${figure(gain)}`),
      h("span", { class: "notes" }, !out && status(seat), notes),
      screen.inspect &&
        button(null, () => screen.inspect?.(number), {
          class: "inspect",
          "aria-label": `What ${seat.name} has`,
        }),
    );
  });
  return h("ol", { class: "players", "aria-label": "Players" }, rows);
}

/** A narrow screen has room only for what needs attention. @param {Seat} seat */
function status(seat) {
  const usual = seat.bot || (seat.present && !seat.stand_in);
  if (usual && !seat.bot && !seat.yours) return null;
  return h("span", { class: usual ? "tag minor" : "tag" }, whereabouts(seat));
}
