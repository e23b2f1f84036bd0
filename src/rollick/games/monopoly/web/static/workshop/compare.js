// Comparing the draft with the board as it was: what changed, and how that changes the game.

import { openDialog } from "../../../js/dialogs.js";
import { fill, h } from "../../../js/dom.js";
import { counted } from "../../../js/words.js";
import { about } from "./drafts.js";
import { remarks } from "./row.js";
import { post } from "./server.js";
import { comparison, played, playersSelect, primary } from "./trials.js";

/** @type {[Milestone, string][]} */
const MILESTONES = [
  ["opened", "As it was opened"],
  ["reported", "As last reported on"],
  ["unbalanced", "Before it was balanced"],
  ["balanced", "As last balanced"],
];

/** @param {Workbench} bench */
export async function openCompare({ history, edition }) {
  const { draft } = history;
  const kept = about(history.key).earlier ?? {};
  const versions = await Promise.all(
    MILESTONES.filter(([milestone]) => kept[milestone]).map(async ([milestone, label]) => {
      /** @type {{changes: string[][]}} */
      const { changes } = await post("changes", { draft, earlier: kept[milestone] });
      return { label, earlier: kept[milestone], changes };
    }),
  );
  const dialog = openDialog("Compare", null, "wide");

  /** @param {number} index @param {Compared} [result] */
  const show = (index, result) => {
    const { earlier, changes } = versions[index];
    const run = async () => {
      /** @type {Compared | null} */
      const made = await played(dialog, { task: "compare", draft, earlier }, run);
      if (made) show(index, made);
    };
    const onchange = (/** @type {FieldEvent} */ { target }) => show(Number(target.value));
    const options = versions.map(({ label }, value) => h("option", { value }, label));
    const lines = changes.map(([what, which, ...both]) => [[what, h("small", {}, which)], ...both]);
    const seats = h("label", { class: "who" }, "Players", playersSelect(edition));
    fill(
      dialog.body,
      h(
        "label",
        { class: "earlier" },
        h("b", {}, "Earlier board"),
        h("select", { value: index, onchange }, options),
      ),
      result && outcome(result),
      changes.length
        ? comparison(counted(changes.length, "change"), lines)
        : h(
            "p",
            {},
            "Nothing has changed since then. Change the board, and come back to see what that does to the game.",
          ),
      changes.length > 0 &&
        h("div", { class: "row sticky spread" }, primary("Play both", run), seats),
    );
  };
  // The latest that differs is the board before the last change.
  show(Math.max(0, versions.map(({ changes }) => changes.length > 0).lastIndexOf(true)));
}

/** @param {Compared} result */
function outcome({ answer, games, facts, warnings }) {
  const lines = facts.map(([label, before, after, clear]) => [
    label,
    before,
    [after, !clear && h("small", {}, "no clear change")],
  ]);
  return [
    h("p", { role: "status" }, h("b", {}, answer)),
    comparison(`${counted(games, "game")}, on the same dice`, lines),
    remarks([], warnings),
  ];
}
