// The room's menu: seats, settings, the rules and the record.

import { confirm, openDialog } from "../chrome.js";
import { button, fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { token } from "../pieces.js";
import { roomFields, ruleFields } from "./settings.js";

/** @param {Session} session @param {() => unknown} replay */
export function openMenu(session, replay) {
  const { room, info } = session;
  const seats = h("ol", { class: "seats" });
  const showSeats = () =>
    fill(
      seats,
      session.room.seats.map((seat, number) =>
        h(
          "li",
          {},
          token(number),
          h("b", {}, seat.name),
          h("span", { class: "row" }, seatButtons(session, number, showSeats)),
        ),
      ),
    );
  const rewind = () => {
    dialog.close();
    replay();
  };
  const close = () =>
    confirm(
      "Close this room?",
      "Its game is deleted for everyone. Download the record first to keep it.",
      "Close the room",
      () => {
        dialog.close();
        session.tell({ type: "close" });
      },
    );
  const fold = (/** @type {string} */ title, /** @type {Child} */ content) =>
    h("details", {}, h("summary", {}, title), h("div", { class: "stack" }, content));
  showSeats();
  const dialog = openDialog(info.title, [
    room.started && [
      seats,
      room.watchers > 0 && h("p", { class: "aside" }, `${room.watchers} watching`),
      h("div", { class: "fields" }, roomFields(session)),
    ],
    fold(
      "How to play",
      info.how_to_play.map((line) => h("p", {}, line)),
    ),
    room.started &&
      fold(
        "This game's rules",
        h(
          "div",
          { class: "fields" },
          ruleFields(session, () => {}),
        ),
      ),
    h(
      "div",
      { class: "row" },
      room.started && [recordLink(room), button("Replay", rewind)],
      room.host && button("Close room", close),
    ),
  ]);
}

/** @param {Room} room */
export function recordLink(room, size = "") {
  const attributes = {
    class: `button ${size}`,
    href: `/api/rooms/${room.id}/record`,
    download: true,
  };
  return h("a", attributes, icon("download"), "Download record");
}

/**
 * What this device can do with a seat. The server has the last word.
 * @param {Session} session @param {number} number @param {() => void} [done]
 */
export function seatButtons({ room, tell }, number, done = () => {}) {
  const seat = room.seats[number];
  const offer = (/** @type {string} */ label, /** @type {string} */ type) =>
    button(label, () => tell({ type, seat: number }).then(done), {
      class: type === "claim" ? "button small primary" : "button small",
      "data-key": `${type} ${number}`,
    });
  const mayHandOver = !seat.bot && (seat.yours || (room.host && !seat.present));
  return [
    seat.open && offer(`Play as ${seat.name}`, "claim"),
    seat.yours && seat.stand_in && offer(`Take back ${seat.name}'s seat`, "claim"),
    mayHandOver && !seat.stand_in && offer("Let a bot play", "stand_in"),
    mayHandOver && !seat.open && offer("Open the seat", "free"),
  ];
}
