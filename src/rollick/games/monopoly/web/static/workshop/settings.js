// The dialog for house rules, money and colours. A fault in one is shown beside it.

import { openDialog } from "../../../js/dialogs.js";
import { h } from "../../../js/dom.js";
import { field, RuleForm } from "../../../js/fields.js";
import { faultsAt, remarks } from "./row.js";
import { post } from "./server.js";

/** @type {[DraftSetting, string, string][]} */
export const SETTINGS = [
  ["currency", "Currency", "A sign such as £, or a word such as credits"],
  ["jail_fine", "Jail fine", "Paid to leave jail, on the classic rules"],
  ["houses", "Houses", "In the bank, on the classic rules"],
  ["hotels", "Hotels", "In the bank, on the classic rules"],
];
const NO_COLOUR = "#8c8c8c";

/** @param {Workbench} bench */
export function openSettings(bench) {
  const { history, edition } = bench;
  const usual = Object.fromEntries(edition.rules.map((rule) => [rule.key, rule.default]));
  /** @type {(key: string, value: RuleValue) => Promise<string | null>} */
  const set = async (key, value) => {
    try {
      /** @type {Record<string, RuleValue>} */
      const read = await post("rules", { edition: history.draft.edition, rules: { [key]: value } });
      const rules = { ...history.draft.rules, [key]: read[key] };
      if (read[key] === usual[key]) delete rules[key];
      history.change({ rules });
      return null;
    } catch (error) {
      return /** @type {Error} */ (error).message;
    }
  };
  const form = new RuleForm(edition.rules, set, () => dialog.redraw());
  const content = () => {
    const fields = form.fields({ ...usual, ...history.draft.rules }, false);
    const rules = edition.rules.map(({ key }, index) => [
      fields[index],
      remarks(faultsAt(bench.faults, "rules", key), []),
    ]);
    return [
      h("div", {}, h("h3", {}, "House rules"), rules),
      h(
        "div",
        {},
        h("h3", {}, "Money and pieces"),
        SETTINGS.map((each) => setting(bench, ...each)),
      ),
      colours(bench),
    ];
  };
  const dialog = openDialog("Rules and settings", content, "settings-dialog");
  reveal(dialog.body.querySelector(".fault"));
}

/** @param {Workbench} bench @param {DraftSetting} key @param {string} name @param {string} help */
function setting({ history, edition, faults }, key, name, help) {
  const own = faultsAt(faults, key);
  const input = h("input", {
    class: "amount",
    value: history.draft[key],
    placeholder: edition.usual[key],
    "aria-invalid": own.length > 0,
    oninput: (/** @type {FieldEvent} */ { target }) => history.change({ [key]: target.value }, key),
  });
  const created = (/** @type {Element} */ box) => requestAnimationFrame(() => reveal(box));
  return field(name, help, input, own.length > 0 && h("div", { created }, remarks(own, [])));
}

/** @param {Workbench} bench */
function colours({ history, figures, faults }) {
  const wrong = faultsAt(faults, "groups");
  const shown = new Map((figures?.groups ?? history.draft.groups).map((g) => [g.name, g.colour]));
  for (const { route = [] } of wrong) shown.set(String(route[1]), "");
  const labels = [...shown].map(([name, colour]) => {
    const oninput = (/** @type {FieldEvent} */ { target }) => {
      // The others are fixed as they are, or a spare colour would pass from one to the next.
      const drawn = [...shown].filter(([, each]) => each);
      const all = new Map([
        ...drawn,
        ...history.draft.groups.flatMap(chosen),
        [name, target.value],
      ]);
      history.change({ groups: [...all].map(([name, colour]) => ({ name, colour })) }, "colours");
    };
    const own = history.draft.groups.find((group) => group.name === name)?.colour;
    const value = [own, colour].find((each) => /^#[0-9a-f]{6}$/.test(each ?? "")) ?? NO_COLOUR;
    return h("label", { key: name }, h("input", { type: "color", value, oninput }), name);
  });
  const list = h("div", { class: "choices" }, labels);
  return labels.length > 0 && [h("h3", {}, "Colours"), list, remarks(wrong, [])];
}

/** @param {Draft["groups"][number]} group @returns {[string, string][]} */
function chosen({ name, colour }) {
  return colour ? [[name, colour]] : [];
}

/** @param {Element | null} fault */
function reveal(fault) {
  fault?.scrollIntoView({ block: "nearest", behavior: "instant" });
}
