// Each seat's chance of winning, live. Every device chooses whether to show it.

import { roomRequest } from "../api.js";
import { h } from "../dom.js";
import { field, toggle } from "../fields.js";
import { recall, remember } from "../memory.js";
import { token } from "../pieces.js";
import { percent } from "../words.js";

/** @typedef {{version: number, win_chances: number[] | null, note: string, rough: boolean}} Told */

/** @type {Told | undefined} it stays on show until the next comes */
let told;
let askedAbout = -1;
let asking = false;

/** @param {Session} session */
const offered = ({ room, info }) => room.hints && info.has_chances && room.seats.length > 1;

/** @param {Session} session */
export function chancesField(session) {
  const on = Boolean(recall("chances"));
  const change = (/** @type {boolean} */ wanted) => {
    remember("chances", wanted || null);
    session.redraw();
  };
  const help = (on && told?.note) || "Show who is likely to win, on this device";
  return offered(session) && field("Live chances", help, toggle("Live chances", on, change));
}

/** @param {Session} session @param {Moment} moment */
export function liveChances(session, { version, view }) {
  if (!offered(session) || !recall("chances")) return null;
  if (!asking && askedAbout !== version) ask(session, version);
  return told?.win_chances && chanceRow(view, told.win_chances, told.note, told.rough);
}

/** @param {View} view @param {number[]} chances @param {string} note @param {boolean} [rough] */
export function chanceRow({ players }, chances, note, rough) {
  return h(
    "p",
    { class: "chances", title: note },
    h("small", {}, rough ? "To win, roughly" : "To win"),
    chances.map((chance, seat) =>
      h("b", {}, token(seat), h("span", { class: "unseen" }, players[seat].name), percent(chance)),
    ),
  );
}

/** One request at a time, so that a slow answer skips positions. @param {Session} session @param {number} version */
async function ask(session, version) {
  [asking, askedAbout] = [true, version];
  told = await roomRequest(session.room.id, "chances", { patient: true }).catch(() => undefined);
  asking = false;
  session.redraw();
}
