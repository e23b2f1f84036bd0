// The dock says whose move it is and what they can do, or at the end who won.

import { enter, roomRequest } from "../api.js";
import { openDialog } from "../chrome.js";
import { button, fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { visitTo } from "../memory.js";
import { token } from "../pieces.js";
import { KITS } from "../screens.js";
import { recordLink, seatButtons } from "./menu.js";

/** @param {Stage} stage @param {GameScreen} screen @param {Moment} moment @param {() => unknown} undo */
export function turnDock(stage, screen, moment, undo) {
  const { session } = stage;
  const { room } = session;
  const number = moment.view.to_move ?? 0;
  const seat = room.seats[number];
  const spell = screen.spell ?? String;
  const buttons = () =>
    screen.buttons?.(moment) ??
    moment.controls.actions.map((action, index) => stage.button(action, index ? "" : "primary"));
  const refused = moment.controls.actions[0]?.reason;
  const mayUndo = moment.undo !== null && plays(room.seats[moment.undo]);
  const seated = room.seats.some((each) => each.yours);
  // Seats that want attention: one's own while a bot has it, an open one, or a stalled one.
  const seatsOffered = room.seats.map((each, index) => {
    const [claim, takeBack, standIn] = seatButtons(session, index);
    const stalled = index === number && !each.present && !each.stand_in;
    return [(!seated || stalled) && claim, takeBack, stalled && standIn];
  });
  return [
    heading(token(number), headline(seat, moment.mine), spell(moment.controls.prompt)),
    screen.panel?.(moment),
    h("div", { class: "actions" }, moment.mine && buttons(), seatsOffered),
    moment.mine && refused && h("p", { class: "aside" }, spell(refused)),
    h(
      "div",
      { class: "tools" },
      !seated && h("span", { class: "tag" }, "Watching"),
      screen.tools?.(moment),
      moment.mine && room.hints && tool("hint", "Hint", () => openHints(room, spell)),
      mayUndo && tool("undo", "Undo", undo),
    ),
  ];
}

/** @param {Session} session @param {View} view @param {() => unknown} replay */
export function endDock(session, view, replay) {
  const { room } = session;
  const follow = () => {
    const { rematch } = session.room;
    if (rematch) enter({ room: rematch, token: visitTo(room.id)?.token ?? "" });
  };
  const call = async () => (await session.tell({ type: "rematch" })) && follow();
  const primary = { class: "button primary", "data-key": "rematch" };
  return [
    heading(
      h("span", { class: "crown" }, icon("crown")),
      verdict(view),
      room.host || room.rematch ? "" : "The host can call a rematch.",
    ),
    h(
      "div",
      { class: "actions" },
      room.host
        ? button("Rematch", call, primary)
        : room.rematch && button("Join the rematch", follow, primary),
      button([icon("chart"), "Review"], () => openReview(session), { "data-key": "review" }),
    ),
    h("div", { class: "tools" }, tool("back", "Replay", replay), recordLink(room, "quiet")),
  ];
}

/** Whether this device makes the seat's moves. @param {Seat} seat */
export function plays(seat) {
  return seat.yours && !seat.stand_in;
}

/** @param {Seat} seat @param {boolean} mine */
export function headline(seat, mine) {
  if (mine) return `Your move, ${seat.name}`;
  if (seat.bot) return `${seat.name} is playing`;
  if (seat.stand_in) return `A bot plays for ${seat.name}`;
  if (seat.open) return `${seat.name}'s seat is open`;
  return seat.present ? `Waiting for ${seat.name}` : `${seat.name} is away`;
}

/** @param {View} view */
function verdict({ winners, players }) {
  const names = new Intl.ListFormat("en").format(winners.map((seat) => players[seat].name));
  if (!winners.length) return "The game is lost";
  return winners.length > 1 ? `${names} share the win` : `${names} wins!`;
}

/** @param {Child} mark @param {string} title @param {string} detail */
export function heading(mark, title, detail) {
  return h("header", {}, mark, h("div", {}, h("h2", {}, title), detail && h("p", {}, detail)));
}

/** @param {import("../icons.js").IconName} picture @param {string} label @param {() => unknown} act */
export function tool(picture, label, act, more = {}) {
  return button([icon(picture), label], act, { class: "button quiet", "data-key": label, ...more });
}

/** @param {Room} room @param {(text: string) => string} spell */
function openHints(room, spell) {
  /** @type {Promise<{hints: string[]}>} */
  const asked = roomRequest(room.id, "hints");
  const lines = asked.then(({ hints }) => hints.map((hint) => h("li", {}, spell(hint))));
  awaitCoach(
    "The coach says",
    lines.then((items) => h("ul", { class: "hints" }, items)),
  );
}

/** @param {Session} session */
function openReview({ room, scene }) {
  /** @type {Promise<Review>} */
  const asked = roomRequest(room.id, "review");
  const content = asked.then((review) => [
    h(
      "div",
      { class: "summary" },
      review.summary.map((line) => h("p", {}, line)),
    ),
    KITS[room.game].charts(review, scene),
  ]);
  awaitCoach("Game review", content, "wide");
}

/** @param {string} title @param {Promise<Child>} content @param {string} [size] */
async function awaitCoach(title, content, size) {
  const { body } = openDialog(title, h("p", { class: "aside" }, "The coach is thinking…"), size);
  body.setAttribute("aria-live", "polite");
  fill(body, await content.catch((error) => h("p", {}, error.message)));
}
