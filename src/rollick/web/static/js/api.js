// The HTTP half of the protocol.

import { noteVisit, remember, visitTo } from "./memory.js";

/**
 * The JSON at `/api/path`. A refusal is thrown as an Error that holds its reason.
 * @template T
 * @param {string} path @param {RequestInit} [options] @returns {Promise<T>}
 */
export async function request(path, options) {
  return (await respond(path, options)).json();
}

/** The same, for an answer that is not JSON. @param {string} path @param {RequestInit} [options] */
export async function respond(path, options) {
  const response = await fetch(`/api/${path}`, options).catch(() => {
    throw new Error("The server cannot be reached. Is rollick serve still running?");
  });
  if (response.ok) return response;
  const body = await response.json().catch(() => ({}));
  throw new Error(body.reason ?? `The server failed (${response.status}).`);
}

/**
 * A request about one room, made with this browser's token for it.
 * @template T
 * @param {string} room @param {string} path @param {RequestInit} [options] @returns {Promise<T>}
 */
export function roomRequest(room, path, options) {
  const headers = { authorization: `Bearer ${visitTo(room)?.token}` };
  return request(`rooms/${room}/${path}`, { ...options, headers });
}

/** @returns {Promise<GameInfo[]>} */
export async function listGames() {
  return /** @type {{games: GameInfo[]}} */ (await request("games")).games;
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
export function enter({ room, token }) {
  if (!visitTo(room)) noteVisit(room, { token });
  location.assign(`/r/${room}`);
}
