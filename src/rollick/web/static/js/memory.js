// What this browser remembers: its token for each room, and a few preferences.

/** @typedef {{token: string, title?: string, names?: string[], seen?: number}} Visit */

/** @type {Map<string, string>} Stands in, until a reload, where storage is switched off. */
const fallback = new Map();

/** @param {string} key @returns {unknown} */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`rollick.${key}`) ?? fallback.get(key) ?? "null");
  } catch {
    return JSON.parse(fallback.get(key) ?? "null");
  }
}

/** @param {string} key @param {unknown} value null forgets it */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`rollick.${key}`);
    else localStorage.setItem(`rollick.${key}`, JSON.stringify(value));
  } catch {
    fallback.set(key, JSON.stringify(value));
  }
}

/** @param {string} room */
export function visitTo(room) {
  return /** @type {Visit | null} */ (recall(`room.${room}`));
}

/** @param {string} room @param {Partial<Visit> | null} news null forgets the room */
export function noteVisit(room, news) {
  remember(`room.${room}`, news && { ...visitTo(room), ...news, seen: Date.now() });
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
