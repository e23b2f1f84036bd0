// The dialog for all that is not a cell: house rules, money, colours and cards.

import { openDialog, toast } from "../chrome.js";
import { button, fill, h } from "../dom.js";
import { field, ruleFields } from "../room/settings.js";
import { post } from "./server.js";

/** @typedef {import("./history.js").History} History */

/** @type {[DraftSetting, string, string][]} */
const SETTINGS = [
  ["currency", "Currency", "A sign such as £, or a word such as credits"],
  ["jail_fine", "Jail fine", "Paid to leave jail, on the classic rules"],
  ["houses", "Houses", "In the bank, on the classic rules"],
  ["hotels", "Hotels", "In the bank, on the classic rules"],
];

/** @param {History} history @param {Edition} edition @param {Figures | undefined} figures */
export function openSettings(history, edition, figures) {
  const { draft } = history;
  const usualCards = () => {
    history.change({ decks: null });
    dialog.close();
  };
  const dialog = openDialog("Rules and settings", [
    h("div", {}, h("h3", {}, "House rules"), houseRules(history, edition)),
    h(
      "div",
      {},
      h("h3", {}, "Money and pieces"),
      SETTINGS.map((each) => setting(history, ...each)),
    ),
    !!figures?.groups.length && [h("h3", {}, "Colours"), colours(history, figures.groups)],
    h("h3", {}, "Cards"),
    figures?.cards.map(([deck, cards]) =>
      h(
        "details",
        {},
        h("summary", {}, `${deck}: ${cards.length}`),
        h(
          "ul",
          { class: "card-texts" },
          cards.map((text) => h("li", {}, text)),
        ),
      ),
    ),
    h(
      "p",
      { class: "aside" },
      draft.decks
        ? "This board has its own cards."
        : "The usual cards fit themselves to the cells.",
      " To write others, download the board as a spreadsheet, edit them there, and open it again.",
    ),
    draft.decks && button("Use the usual cards", usualCards),
  ]);
}

/** @param {History} history @param {Edition} edition */
function houseRules(history, { rules }) {
  const list = h("div");
  const tell = async (/** @type {{rules: Record<string, RuleValue>}} */ typed) => {
    const [key] = Object.keys(typed.rules);
    try {
      /** @type {Record<string, RuleValue>} */
      const read = await post("rules", { edition: history.draft.edition, rules: typed.rules });
      history.change({ rules: { ...history.draft.rules, [key]: read[key] } });
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
      return false;
    }
    // A bonus that is switched on gains a field for its amount.
    if (rules.some((rule) => rule.key === key && rule.kind === "bonus")) draw();
    return true;
  };
  const draw = () => {
    const usual = Object.fromEntries(rules.map((rule) => [rule.key, rule.default]));
    const room = { rules: { ...usual, ...history.draft.rules }, host: true, started: false };
    fill(list, ruleFields({ info: { rules }, room, tell }, draw));
  };
  draw();
  return list;
}

/** @param {History} history @param {DraftSetting} key @param {string} name @param {string} help */
function setting(history, key, name, help) {
  const input = h("input", { class: "amount", value: history.draft[key] });
  input.addEventListener("input", () => history.change({ [key]: input.value }, key));
  return field(name, help, input, false);
}

/** @param {History} history @param {Draft["groups"]} inUse */
function colours(history, inUse) {
  const inputs = inUse.map(({ colour }) => h("input", { type: "color", value: colour }));
  const oninput = () => {
    const groups = inUse.map(({ name }, index) => ({ name, colour: inputs[index].value }));
    history.change({ groups }, "colours");
  };
  const labels = inUse.map(({ name }, index) => h("label", {}, inputs[index], name));
  return h("div", { class: "choices", oninput }, labels);
}
