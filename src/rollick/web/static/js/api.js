// The HTTP half of the protocol.

import { address } from "./address.js";
import { browserId, noteVisit, remember, visitTo } from "./memory.js";
import { showBanner } from "./notices.js";

const SLOW_MILLISECONDS = 2000;

/** @typedef {RequestInit & {patient?: boolean}} Options `patient` is for work that takes a while */

export class Refusal extends Error {
  /** @param {string} code @param {string} reason */
  constructor(code, reason) {
    super(reason);
    this.code = code;
  }
}

/**
 * The JSON at `api/path`, or a thrown Refusal.
 * @template T
 * @param {string} path @param {Options} [options] @returns {Promise<T>}
 */
export async function request(path, options) {
  return (await respond(path, options)).json();
}

/** The same, for an answer that is not JSON. @param {string} path @param {Options} [options] */
export async function respond(path, { patient, ...options } = {}) {
  const headers = { ...options.headers, "rollick-browser": browserId() };
  const warn = () => patient || showBanner(options, "Still waiting for the server…");
  const doubt = setTimeout(warn, SLOW_MILLISECONDS);
  const response = await fetch(address(`api/${path}`), { ...options, headers })
    .catch(() => {
      throw new Refusal("offline", "The server cannot be reached. Is rollick serve still running?");
    })
    .finally(() => {
      clearTimeout(doubt);
      showBanner(options, "");
    });
  if (response.ok) return response;
  const { code, reason } = await response.json().catch(() => ({}));
  throw new Refusal(code ?? "unavailable", reason ?? `The server failed (${response.status}).`);
}

/**
 * A request about one room, made with this browser's token for it.
 * @template T
 * @param {string} room @param {string} path @param {Options} [options] @returns {Promise<T>}
 */
export function roomRequest(room, path, options) {
  // Not in Authorization, where it would replace the password for a proxy.
  const headers = { "rollick-token": visitTo(room)?.token ?? "" };
  return request(`rooms/${room}/${path}`, { ...options, headers });
}

/** @returns {Promise<GameList>} */
export function gameList() {
  return request("games");
}

/** Make a room and go there. @param {{game: string, rules?: object, board?: object}} wanted */
export async function hostRoom(wanted) {
  enter(await request("rooms", { method: "POST", body: JSON.stringify(wanted) }));
}

/** Continue a saved game in a new room, and go there. @param {File} file */
export async function hostRecord(file) {
  const path = `records?filename=${encodeURIComponent(file.name)}`;
  /** @type {{room: string, token: string, notice: string | null}} */
  const made = await request(path, { method: "POST", body: file });
  if (made.notice) remember("notice", made.notice);
  enter(made);
}

/** @param {{room: string, token: string}} pass */
function enter({ room, token }) {
  noteVisit(room, { token });
  location.assign(address(`r/${room}`));
}
