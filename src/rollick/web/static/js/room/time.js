// Time at the table: the game's clock, the wait for a player, and calling time by agreement.

import { button } from "../buttons.js";
import { carefulButton } from "../careful.js";
import { confirm } from "../dialogs.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { toastOverDialog } from "../notices.js";
import { listed } from "../words.js";

const ANSWER_SHOWN = 30; // seconds: a countdown any sooner would only hurry people
const MEANING = "This round is then the last.";

/** Whether anything on show counts down. @param {Room} room */
export function isTicking({ stalled, answer_due, clock }) {
  return Boolean(stalled?.seconds || answer_due || clock);
}

/** They take no more room than the dock's header has. @param {Session} session @param {Moment} moment */
export function timers(session, { time_called }) {
  const { answer_due, stalled, clock } = session.room;
  const wait = stalled && !answer_due ? secondsLeft(session, stalled.seconds) : null;
  return (
    answerTimer(session) ||
    h(
      "div",
      { class: "timers" },
      time_called && h("p", { class: "clock last" }, "Last round"),
      !time_called && clock !== null && clockFace(secondsLeft(session, clock)),
      wait !== null && countdown("A bot may ", wait ? `play in ${wait} s` : "play now"),
    )
  );
}

/** Until the room answers for someone. A dialog in which they answer shows it too. @param {Session} session */
export function answerTimer(session) {
  const left = secondsLeft(session, session.room.answer_due?.seconds ?? Infinity);
  return left <= ANSWER_SHOWN && countdown("To answer: ", `${left} s left`);
}

/** @param {string} what @param {string} when */
function countdown(what, when) {
  return h("p", { class: "countdown", role: "timer" }, what, h("br"), when);
}

/** @param {Session} session @param {number} seconds as the room was last told */
function secondsLeft({ told, lost }, seconds) {
  return Math.max(0, Math.ceil(seconds - ((lost ?? performance.now()) - told) / 1000));
}

/** @param {number} seconds */
function clockFace(seconds) {
  const face = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const attributes = { class: "clock", role: "timer", "aria-label": `Time left: ${face}` };
  return h("p", attributes, icon("clock"), face);
}

/** For the menu. @param {Session} session @param {() => void} done */
export function callTimeButton({ room: { call_time, seats }, tell }, done) {
  if (call_time?.yours !== false) return null;
  const others = call_time.awaited.filter((seat) => !seats[seat].yours);
  const consent = others.length ? `${names(seats, others)} must agree. ` : "";
  const call = () => {
    done();
    tell({ type: "call_time" });
  };
  return button("Call time", () => confirm("Call time?", consent + MEANING, "Call time", call));
}

/** A proposal to call time, while it waits for answers. @param {Session} session */
export function timeProposal({ room, tell }) {
  const text = proposalWords(room);
  if (!text) return null;
  const answer = (/** @type {string} */ label, /** @type {boolean} */ agree) =>
    carefulButton(label, () => tell({ type: "call_time", agree }), {
      class: "button small",
      key: label,
    });
  const { yours } = room.call_time ?? {};
  const answers = [
    yours === false && answer("Agree", true),
    yours !== null && answer("Play on", false),
  ];
  const parts = [h("p", {}, text), h("span", { class: "row" }, answers)];
  return h("div", { class: "notice", key: "time" }, parts);
}

/** @param {Room} before @param {Room} room */
export function tellTimeNews(before, room) {
  const proposal = proposalWords(room);
  if (proposal && !proposalWords(before)) toastOverDialog(proposal);
}

/** @param {Room} room */
function proposalWords({ call_time, seats }) {
  if (!call_time?.agreed.length || !call_time.awaited.length) return null;
  const { agreed, awaited, yours } = call_time;
  if (yours) return `To call time, ${names(seats, awaited)} must agree.`;
  return `${names(seats, agreed)} would like to make this round the last.`;
}

/** @param {Seat[]} seats @param {number[]} numbers */
function names(seats, numbers) {
  return listed(numbers.map((number) => seats[number].name));
}
