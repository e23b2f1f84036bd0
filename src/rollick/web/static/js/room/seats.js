// Who sits where, and what this device can do about it. The server says what that is.

import { button } from "../buttons.js";
import { carefulButton } from "../careful.js";
import { openDialog } from "../dialogs.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { named } from "../pieces.js";
import { counted, listed } from "../words.js";

const MOST_BUTTONS = 2;

/** @type {Record<string, (seat: Seat) => string>} */
const LABELS = {
  claim: ({ name, yours }) => (yours ? `Take back ${name}'s seat` : `Play as ${name}`),
  ask: () => "Ask for this seat",
  grant: () => "Hand it over",
  refuse: () => "No",
  stand_in: () => "Let a bot play",
  free: () => "Open the seat",
};

/** Whether this device makes the seat's moves. @param {Seat} seat */
export function plays(seat) {
  return seat.yours && !seat.stand_in;
}

/** @param {Room} room */
export function isSeated(room) {
  return room.seats.some((seat) => seat.yours);
}

/** Buttons for those of `types` that are on offer. @param {Session} session @param {number} number @param {string[]} types */
export function seatButtons({ room, tell }, number, types) {
  const seat = room.seats[number];
  return types
    .filter((type) => seat.offers.includes(type) && !(type === "ask" && seat.asked?.yours))
    .map((type) =>
      carefulButton(LABELS[type](seat), () => tell({ type, seat: number }), {
        class: `button small ${type === "claim" || type === "grant" ? "primary" : ""}`,
        key: `${type} ${number}`,
      }),
    );
}

/** @param {Session} session @param {string[]} types the buttons wanted @param {(seat: Seat) => Child} [more] */
export function seatList(session, types, more) {
  const { room } = session;
  const rows = room.seats.map((seat, number) =>
    h(
      "li",
      { key: seat.name },
      named(number, seat.name),
      seat.name === room.host_name && h("span", { class: "tag" }, "Host"),
      h("span", { class: "tag" }, whereabouts(seat)),
      more?.(seat),
      h("span", { class: "row" }, seatButtons(session, number, types)),
    ),
  );
  return h("ol", { class: "seats" }, rows);
}

/** @param {Seat} seat */
export function whereabouts(seat) {
  if (seat.bot) return [icon("bot"), "Bot"];
  if (seat.stand_in) return [icon("bot"), "Standing in"];
  if (seat.open) return "Open seat";
  if (seat.yours) return "You";
  return seat.present ? "Here" : "Away";
}

/** Those who are here with no seat: `Bo and 2 others`. @param {Room} room */
export function arrivals({ arrivals }) {
  const names = arrivals.filter((name) => name !== null);
  const rest = arrivals.length - names.length;
  const unnamed = names.length ? counted(rest, "other") : counted(rest, "person", "people");
  return listed(rest ? [...names, unnamed] : names);
}

/** For someone with no seat: the ways to one. @param {Session} session */
export function findSeatButtons(session) {
  const { seats } = session.room;
  const help =
    "If your seat is taken, ask for it. Its other device, or the host, can hand it over.";
  const content = () =>
    !isSeated(session.room) &&
    !session.room.seats.some((seat) => seat.asked?.yours) && [
      h("p", {}, help),
      seatList(session, ["claim", "ask"]),
    ];
  const choose = (/** @type {string} */ label, look = "") =>
    button(label, () => openDialog("Which seat is yours?", content), {
      class: `button ${look}`,
      key: label,
    });
  const claims = seats.flatMap((_, number) => seatButtons(session, number, ["claim"]));
  const asking = seats.some(({ asked }) => asked?.yours);
  const mayAsk = !asking && seats.some(({ offers }) => offers.includes("ask"));
  if (claims.length + Number(mayAsk) > MOST_BUTTONS) return choose("Choose your seat", "primary");
  return [claims, mayAsk && choose("My seat is on another device", "small")];
}

/** Requests for seats, and the wait for a player who may have walked away. @param {Session} session */
export function seatNotices(session) {
  const { room } = session;
  /** @type {(key: string, text: string, buttons?: Child) => Child} */
  const notice = (key, text, buttons) =>
    h("div", { class: "notice", key }, h("p", {}, text), h("span", { class: "row" }, buttons));
  const requests = room.seats.map(({ name, asked, offers }, number) => {
    const answers = seatButtons(session, number, asked?.yours ? ["grant"] : ["grant", "refuse"]);
    if (!asked || !(asked.yours || offers.includes("grant"))) return null;
    const text = !asked.yours
      ? `${asked.name ?? "Someone"} asks for ${name}'s seat, from another device.`
      : answers.length
        ? `Nobody else is here to answer, so you may take ${name}'s seat.`
        : `You have asked for ${name}'s seat. ${room.host_away ? "The host is away, so you can soon take it." : "Waiting for an answer."}`;
    return notice(`asked ${number}`, text, answers);
  });
  return [requests, room.stalled && notice("stalled", stallWords(session, room.stalled))];
}

/** @param {Session} session @param {{seat: number, seconds: number}} stalled */
function stallWords({ room, told }, { seat, seconds }) {
  const { name, yours } = room.seats[seat];
  const left = Math.ceil(seconds - (performance.now() - told) / 1000);
  const when = left > 0 ? `In ${left} s` : "Now";
  return yours
    ? `The others are waiting. ${when} they can let a bot play for you.`
    : `${when} a bot can be asked to play for ${name}.`;
}
