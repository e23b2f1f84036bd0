// The dialog for all that is not a cell: house rules, money, colours and cards.

import { button } from "../../../js/buttons.js";
import { openDialog } from "../../../js/dialogs.js";
import { fill, h, make } from "../../../js/dom.js";
import { field, RuleForm } from "../../../js/fields.js";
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
  const list = make("div");
  /** @type {(key: string, value: RuleValue) => Promise<string | null>} */
  const set = async (key, value) => {
    try {
      /** @type {Record<string, RuleValue>} */
      const read = await post("rules", { edition: history.draft.edition, rules: { [key]: value } });
      history.change({ rules: { ...history.draft.rules, [key]: read[key] } });
      return null;
    } catch (error) {
      return /** @type {Error} */ (error).message;
    }
  };
  const usual = Object.fromEntries(rules.map((rule) => [rule.key, rule.default]));
  /** @type {() => void} */
  const draw = () => fill(list, form.fields({ ...usual, ...history.draft.rules }, false));
  const form = new RuleForm(rules, set, draw);
  draw();
  return list;
}

/** @param {History} history @param {DraftSetting} key @param {string} name @param {string} help */
function setting(history, key, name, help) {
  const input = make("input", { class: "amount", value: history.draft[key] });
  input.addEventListener("input", () => history.change({ [key]: input.value }, key));
  return field(name, help, input);
}

/** @param {History} history @param {Draft["groups"]} inUse */
function colours(history, inUse) {
  const inputs = inUse.map(({ colour }) => make("input", { type: "color", value: colour }));
  const oninput = () => {
    const groups = inUse.map(({ name }, index) => ({ name, colour: inputs[index].value }));
    history.change({ groups }, "colours");
  };
  const labels = inUse.map(({ name }, index) => h("label", {}, inputs[index], name));
  return h("div", { class: "choices", oninput }, labels);
}
