// Who sits where, and what this device can do about it. The server says what that is.

import { button } from "../buttons.js";
import { carefulButton } from "../careful.js";
import { openDialog } from "../dialogs.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { toast, toastOverDialog } from "../notices.js";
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
  const send = async (/** @type {string} */ type) => {
    const handed = (await tell({ type, seat: number })) && type === "grant" && !seat.asked?.yours;
    if (handed) toast(`${seat.name} now plays on the other device.`);
  };
  return types
    .filter((type) => seat.offers.includes(type) && !(type === "ask" && seat.asked?.yours))
    .map((type) =>
      carefulButton(LABELS[type](seat), () => send(type), {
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

/** The requests for seats that this device has made, or can answer. @param {Session} session */
export function seatRequests(session) {
  return session.room.seats.map((seat, number) => {
    const text = requestWords(session.room, seat);
    const answers = seatButtons(
      session,
      number,
      seat.asked?.yours ? ["grant"] : ["grant", "refuse"],
    );
    const parts = [h("p", {}, text), h("span", { class: "row" }, answers)];
    return text && h("div", { class: "notice", key: `asked ${number}` }, parts);
  });
}

/** @param {Room} room @param {Seat} seat */
function requestWords(room, { name, asked, offers }) {
  const mayGrant = offers.includes("grant");
  if (!asked || !(asked.yours || mayGrant)) return null;
  if (!asked.yours)
    return `${asked.name ?? "Someone"} asks for ${name}'s seat, from another device.`;
  if (mayGrant) return `Nobody else is here to answer, so you may take ${name}'s seat.`;
  const outlook = room.host_away
    ? "The host is away, so you can soon take it."
    : "Waiting for an answer.";
  return `You have asked for ${name}'s seat. ${outlook}`;
}

/** Say what has changed that this device should not miss. @param {Room} before @param {Room} room */
export function tellNews(before, room) {
  for (const [number, seat] of room.seats.entries()) {
    const asking = !before.seats[number]?.asked && requestWords(room, seat);
    if (asking) toastOverDialog(asking);
  }
  if (room.stalled && !before.stalled && room.seats[room.stalled.seat].yours)
    toast("The others are waiting for your move.");
  if (room.rematch && !before.rematch && !room.host) toast("A rematch has been called.");
  if (room.host && !before.host) toast("You are the host now.");
}
