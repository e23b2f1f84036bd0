// Hints and the review.

import { roomRequest } from "../api.js";
import { button } from "../buttons.js";
import { openDialog } from "../dialogs.js";
import { h } from "../dom.js";
import { named, token } from "../pieces.js";
import { chancesField } from "./chances.js";
import { curvePlot } from "./curve.js";
import { verdictWords, worstFirst } from "./marks.js";
import { solvingNote } from "./solving.js";

const MARKS_IN_SIGHT = 5;

/** @param {Session} session @param {(text: string) => string} spell */
export function openHints(session, spell) {
  consult("The coach says", session, "hints", (/** @type {{hints: string[]}} */ { hints }) => [
    h(
      "ul",
      { class: "hints" },
      hints.map((hint) => h("li", {}, spell(hint))),
    ),
    chancesField(session),
  ]);
}

/** @param {import("./table.js").Table} table */
export function openReview(table) {
  const { session, spell } = table;
  /** @type {(review: Review, close: () => void) => Child} */
  const draw = (review, close) => {
    /** @type {(place: number, again?: Mark) => void} */
    const visit = (place, again) => {
      close();
      table.replay({ review, place, again });
    };
    return [
      curveChart(session.room, review, visit),
      h(
        "div",
        { class: "summary" },
        review.summary.map((line) => h("p", {}, spell(line))),
      ),
      markList(table, review, visit),
      session.kit.charts?.(review, session.scene),
    ];
  };
  consult("Game review", session, "review", draw, "wide");
}

/** @param {Room} room @param {Review} review @param {(place: number) => void} visit */
function curveChart({ seats }, { curve, marks, summary }, visit) {
  const names = seats.map((seat) => seat.name);
  const legend = names.map((name, seat) => named(seat, name));
  return (
    curve &&
    h(
      "figure",
      { class: "chart" },
      h("figcaption", {}, h("h3", {}, "Chance of winning"), legend),
      curvePlot(curve, marks, names, visit),
      h(
        "p",
        { class: "aside" },
        marks.length > 0 && "Each dot is a decision that mattered. ",
        "Press the curve to see the table then. ",
        !summary.includes(curve.note) && curve.note,
      ),
    )
  );
}

/** @param {import("./table.js").Table} table @param {Review} review @param {(place: number, again?: Mark) => void} visit */
function markList({ session: { room, info }, spell }, { marks }, visit) {
  const small = { class: "button small" };
  const rows = worstFirst(marks, room).map((mark) =>
    h(
      "li",
      {},
      verdictWords(mark, room.seats[mark.seat].name, spell),
      h(
        "div",
        { class: "row" },
        h("small", { class: "who" }, token(mark.seat), `Round ${mark.round}`),
        button("Show", () => visit(mark.place), small),
        info.has_grader && button("Try again", () => visit(mark.place, mark), small),
      ),
    ),
  );
  const rest = rows.splice(MARKS_IN_SIGHT);
  return (
    rows.length > 0 && [
      h("h3", {}, "Decisions that mattered"),
      h("ol", { class: "marks" }, rows),
      rest.length > 0 &&
        h(
          "details",
          {},
          h("summary", {}, `${rest.length} more`),
          h("ol", { class: "marks" }, rest),
        ),
    ]
  );
}

/** @template T @param {string} title @param {Session} session @param {string} path @param {(answer: T, close: () => void) => Child} draw @param {string} [size] */
async function consult(title, session, path, draw, size) {
  /** @type {() => Child} */
  let content = () =>
    solvingNote(session.room) ?? h("p", { class: "aside" }, "The coach is thinking…");
  const { body, close, redraw } = openDialog(title, () => content(), size);
  body.setAttribute("aria-live", "polite");
  try {
    /** @type {T} */
    const answer = await roomRequest(session.room.id, path, { patient: true });
    content = () => draw(answer, close);
  } catch (error) {
    content = () => h("p", {}, /** @type {Error} */ (error).message);
  }
  redraw();
}
