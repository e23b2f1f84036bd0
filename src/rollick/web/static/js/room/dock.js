// The dock says whose move it is and what they can do, or at the end who won. It grows upwards
// from its buttons, so that they stay where they are.

import { address } from "../address.js";
import { button, tool } from "../buttons.js";
import { carefulButton } from "../careful.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { toast } from "../notices.js";
import { seatColour, token } from "../pieces.js";
import { listed } from "../words.js";
import { liveChances } from "./chances.js";
import { openHints, openReview } from "./coach.js";
import { recordLink } from "./menu.js";
import { findSeatButtons, isSeated, plays, seatButtons, seatRequests } from "./seats.js";
import { solvingNote } from "./solving.js";
import { timeProposal, timers } from "./time.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {{state: string, mark?: Child, title: string, detail: string, panel?: Child, actions: Child, tools: Child, foot?: Child}} Parts */

/** @param {Table} table @param {Moment} moment @param {import("./replay.js").Replay | null} replay */
export function dock(table, moment, replay) {
  const { view } = moment;
  const { state, mark, title, detail, panel, actions, tools, foot } = replay
    ? (replay.retry ? retryParts : replayParts)(table, moment, replay)
    : (view.over ? endParts : turnParts)(table, moment);
  const attributes = {
    class: "dock",
    tabindex: -1,
    "aria-label": "Current move",
    "data-state": state,
    style: { "--seat": seatColour(view.to_move ?? view.winners[0] ?? 0) },
  };
  return h(
    "section",
    attributes,
    seatRequests(table.session),
    replay && rematchNotice(table.session),
    solvingNote(table.session.room),
    !view.over && timeProposal(table.session),
    !replay && !view.over && liveChances(table.session, moment),
    h(
      "header",
      {},
      mark,
      h("div", {}, h("h2", {}, title), h("p", {}, table.spell(detail))),
      !replay && !view.over && timers(table.session, moment),
    ),
    h("div", { class: "panel" }, panel),
    state === "replay" && replay?.curve(),
    h(
      "div",
      { class: "dock-foot" },
      h("div", { class: "actions" }, actions),
      h("div", { class: "tools" }, tools),
    ),
    foot,
  );
}

/** @param {Seat} seat @param {boolean} mine */
export function headline(seat, mine) {
  if (mine) return `Your move, ${seat.name}`;
  if (seat.bot) return `${seat.name} is playing`;
  if (seat.stand_in) return `A bot plays for ${seat.name}`;
  if (seat.open) return `${seat.name}'s seat is open`;
  return seat.present ? `Waiting for ${seat.name}` : `${seat.name} is away`;
}

/** @param {Table} table @param {Moment} moment @returns {Parts} */
function turnParts(table, moment) {
  const { session, screen, spell } = table;
  const { room } = session;
  const { mine, controls, view } = moment;
  const number = view.to_move ?? 0;
  const mayUndo = moment.undo !== null && plays(room.seats[moment.undo]);
  const undo = (/** @type {Event} */ event) =>
    mayUndo
      ? table.undo(event)
      : toast("A move can be taken back until a roll, a card or someone else's move follows.");
  const hint = () => (mine ? openHints(session, spell) : toast("Hints come on your own move."));
  return {
    state: mine ? "mine" : "theirs",
    mark: token(number),
    title: headline(room.seats[number], mine),
    detail: screen.prompt?.(moment) ?? controls.prompt,
    panel: screen.panel?.(moment),
    actions: mine ? moveButtons(table, moment) : seatActions(session, number),
    tools: [
      !isSeated(room) && h("span", { class: "tag" }, "Watching"),
      screen.tools?.(moment),
      isSeated(room) && [
        room.hints && tool("hint", "Hint", hint, { "aria-disabled": !mine }),
        tool("undo", "Undo", undo, { "aria-disabled": !mayUndo, class: "button quiet undo" }),
      ],
    ],
  };
}

/** @param {Table} table @param {Moment} moment */
function moveButtons({ screen, stage }, moment) {
  return (
    screen.buttons?.(moment) ??
    moment.controls.actions.map((action, index) =>
      stage.button(action, index ? {} : { look: "primary", usual: true }),
    )
  );
}

/** Seats that want attention: one's own while a bot has it, an open one, or one that stalls. @param {Session} session @param {number} mover */
function seatActions(session, mover) {
  const { room } = session;
  if (!isSeated(room)) return [findSeatButtons(session), seatButtons(session, mover, ["stand_in"])];
  return room.seats.map((seat, number) =>
    seatButtons(
      session,
      number,
      number === mover ? ["claim", "stand_in"] : seat.yours ? ["claim"] : [],
    ),
  );
}

/** @param {Table} table @param {Moment} moment @returns {Parts} */
function endParts(table, moment) {
  const { session, screen } = table;
  const { room } = session;
  return {
    state: "over",
    mark: h("span", { class: "crown" }, icon("crown")),
    title: verdict(moment.view),
    detail: room.host || room.rematch ? "" : `${room.host_name ?? "The host"} can call a rematch.`,
    actions: [
      session.info.has_review &&
        button([icon("chart"), "Review"], () => openReview(table), { key: "review" }),
      rematchButton(session),
    ],
    tools: [
      screen.tools?.(moment),
      tool("back", "Replay", () => table.replay()),
      recordLink(room, "quiet"),
    ],
  };
}

/** A host always asks, since the rematch's room may have been closed. @param {Session} session */
function rematchButton(session, look = "") {
  const { host, rematch } = session.room;
  const go = async () => {
    if (host && !(await session.tell({ type: "rematch" }))) return;
    location.assign(address(`r/${session.room.rematch}`));
  };
  const attributes = { class: `button primary ${look}`, key: "rematch" };
  return (
    (host || rematch) && carefulButton(rematch ? "Join the rematch" : "Rematch", go, attributes)
  );
}

/** For someone who is still going over the game. @param {Session} session */
function rematchNotice(session) {
  const parts = [h("p", {}, "A new game is on."), rematchButton(session, "small")];
  return session.room.rematch && h("div", { class: "notice", key: "rematch" }, parts);
}

/** @param {Table} table @param {Moment} moment @param {import("./replay.js").Replay} replay @returns {Parts} */
function replayParts({ screen, spell }, moment, replay) {
  return {
    state: "replay",
    title: replay.title,
    detail: "",
    panel: [
      replay.marked(spell) ?? h("p", { class: "replay-story" }, spell(replay.story)),
      screen.panel?.(moment),
    ],
    actions: replay.controls(),
    tools: screen.tools?.(moment),
  };
}

/** @param {Table} table @param {Moment} moment @param {import("./replay.js").Replay} replay @returns {Parts} */
function retryParts(table, moment, replay) {
  const { screen, spell } = table;
  const retry = /** @type {import("./marks.js").Retry} */ (replay.retry);
  return {
    state: "mine",
    mark: token(retry.mark.seat),
    title: `Try again: round ${retry.mark.round}`,
    detail: moment.controls.prompt,
    panel: [retry.words(spell), screen.panel?.(moment)],
    actions: moveButtons(table, moment),
    tools: screen.tools?.(moment),
    foot: replay.retryControls(retry),
  };
}

/** @param {View} view */
function verdict({ winners, players }) {
  const names = listed(winners.map((seat) => players[seat].name));
  if (!winners.length) return "The game is lost";
  return winners.length > 1 ? `${names} share the win` : `${names} wins!`;
}
