// What this browser remembers: its token for each room, and a few preferences.

import { toast } from "./notices.js";

const NOT_KEPT =
  "This browser's storage is full or switched off, so a reload will lose your place.";

/** @typedef {{token: string, title?: string, names?: string[], seen?: number, status?: string, over?: boolean}} Visit */

/** @type {Map<string, string>} Stands in, until a reload, where storage is full or switched off. */
const fallback = new Map();

/** @param {string} key @returns {unknown} */
export function recall(key) {
  try {
    return JSON.parse(fallback.get(key) ?? localStorage.getItem(`rollick.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value null forgets it */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`rollick.${key}`);
    else localStorage.setItem(`rollick.${key}`, JSON.stringify(value));
    fallback.delete(key);
  } catch {
    if (!fallback.size) toast(NOT_KEPT);
    fallback.set(key, JSON.stringify(value));
  }
}

/** @param {string} room */
export function visitTo(room) {
  return /** @type {Visit | null} */ (recall(`room.${room}`));
}

/** @param {string} room @param {Partial<Visit>} news */
export function noteVisit(room, news) {
  remember(`room.${room}`, { ...visitTo(room), seen: Date.now(), ...news });
}

/** A random name, by which the server tells apart the browsers behind one address. */
export function browserId() {
  if (!recall("browser")) {
    const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
    remember("browser", bytes.map((byte) => byte.toString(16).padStart(2, "0")).join(""));
  }
  return String(recall("browser"));
}

/** The rooms that this browser has been in, the latest first. */
export function visits() {
  const prefix = "rollick.room.";
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix))
      .map((key) => ({ room: key.slice(prefix.length), ...visitTo(key.slice(prefix.length)) }))
      .sort((a, b) => (b.seen ?? 0) - (a.seen ?? 0));
  } catch {
    return [];
  }
}
