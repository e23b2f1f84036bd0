// The wait while the server works out a game's best play.

import { h } from "../dom.js";

/** @param {Room} room */
export function solvingNote({ solving }) {
  if (!solving) return null;
  const { share } = solving;
  const words =
    share === null
      ? "Waiting in line to work out the best play…"
      : `Working out the best play, this once: ${Math.round(share * 100)}%`;
  const bar = h("progress", { max: 1, value: share ?? 0, "aria-hidden": true });
  return h("p", { class: "solving", key: "solving" }, words, bar);
}
