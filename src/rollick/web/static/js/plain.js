// The screen of a game that has none of its own: the scores, the view, and the latest news.

import { tool } from "./buttons.js";
import { openDialog } from "./dialogs.js";
import { h } from "./dom.js";
import { named } from "./pieces.js";
import { plays } from "./room/seats.js";
import { figure, titled } from "./words.js";

const MOST_IN_A_ROW = 3; // more moves than this go in the panel, which scrolls
const NEWS_LINES = 3;
const SHOWN_ELSEWHERE = ["game", "over", "winners", "to_move", "players", "name", "score"];

/** @typedef {Omit<View, "players"> & {players: {name: string, score: number}[]}} PlainView */

/** @param {unknown} value @returns {string} */
function spelt(value) {
  if (typeof value === "number") return figure(value);
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (Array.isArray(value))
    return value.map(spelt).join(value.some(Array.isArray) ? "\n" : ", ") || "–";
  if (typeof value !== "object") return String(value);
  return (
    Object.entries(value ?? {})
      .map(([key, each]) => `${titled(key)}: ${spelt(each)}`)
      .join("; ") || "–"
  );
}

/** @param {object} data */
function facts(data) {
  const rows = Object.entries(data)
    .filter(([key]) => !SHOWN_ELSEWHERE.includes(key))
    .map(([key, value]) => h("div", {}, h("dt", {}, titled(key)), h("dd", {}, spelt(value))));
  return rows.length > 0 && h("dl", {}, rows);
}

/** @param {Stage} stage @returns {GameScreen<PlainView>} */
function screen(stage) {
  const crowded = (/** @type {Moment} */ { controls }) => controls.actions.length > MOST_IN_A_ROW;

  /** This device's seats that may act out of turn, with their moves. @param {Moment} moment */
  const meanwhile = ({ waiting = {} }) =>
    Object.entries(waiting)
      .map(([seat, { actions = [] }]) => ({ seat: Number(seat), actions }))
      .filter(({ seat }) => plays(stage.session.room.seats[seat]));

  /** @param {Action[]} actions @param {ButtonOptions} [options] @param {Child} [label] */
  const moveRow = (actions, options, label) =>
    h(
      "div",
      { class: "row plain-moves", key: options?.seat },
      label,
      actions.map((action) => stage.button(action, { look: "small", ...options })),
    );

  /** A game may take moves that it cannot list, such as bids. @param {number} [seat] one that waits */
  function typeMove(seat) {
    const { version } = stage.now();
    const onsubmit = (/** @type {SubmitEvent} */ event) => {
      event.preventDefault();
      const typed = new FormData(/** @type {HTMLFormElement} */ (event.target)).get("move");
      stage.play(String(typed), seat);
    };
    const field = h("input", { name: "move", "aria-label": "Your move", autocapitalize: "off" });
    const form = h(
      "form",
      { class: "row joined", onsubmit },
      field,
      h("button", { class: "button primary" }, "Play"),
    );
    openDialog("Type a move", () => stage.now().version === version && form);
  }

  return {
    draw({ view, log }) {
      const players = view.players.map((player, seat) =>
        h(
          "li",
          {},
          h("header", {}, named(seat, player.name), h("b", {}, figure(player.score))),
          facts(player),
        ),
      );
      const news = log.slice(-NEWS_LINES).map(({ text }) => h("p", {}, text));
      return [
        h("section", { class: "card plain-table" }, h("ol", {}, players), facts(view)),
        h("div", { class: "plain-news", "aria-hidden": true }, news),
      ];
    },
    animate: async () => {},
    standing: (view, seat) => ({ amount: view.players[seat].score }),
    panel(moment) {
      const own = moment.mine && crowded(moment) && moveRow(moment.controls.actions);
      const others = meanwhile(moment).map(({ seat, actions }) => {
        const label = h("small", {}, `${moment.view.players[seat].name}, out of turn:`);
        return actions.length > 0 && moveRow(actions, { seat }, label);
      });
      return [others, own];
    },
    buttons: (moment) => (crowded(moment) ? [] : null),
    tools(moment) {
      const seat = moment.mine ? undefined : meanwhile(moment).at(0)?.seat;
      return (moment.mine || seat !== undefined) && tool("keys", "Type", () => typeMove(seat));
    },
  };
}

/** @type {GameKit} */
export default { look: "on-felt plain", screen };
