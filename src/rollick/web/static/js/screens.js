// The table from a game to its screens. The server has its twin in screens/__init__.py.

import { CLASSIC, HKU } from "./monopoly/kit.js";
import { OPOLY } from "./opoly/kit.js";
import { DUEL, YAHTZEE } from "./yahtzee/kit.js";

/** @type {Record<string, GameKit>} In the order of the home page. */
export const KITS = {
  monopoly: CLASSIC,
  yahtzee: YAHTZEE,
  "hku-monopoly": HKU,
  "yahtzee-duel": DUEL,
  opoly: OPOLY,
};
