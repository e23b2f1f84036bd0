// Settings: a name, a line of help, and a field.

import { h } from "./dom.js";
import { titled } from "./words.js";

/**
 * @param {string} name @param {string} help @param {Child} input @param {Child} [below]
 */
export function field(name, help, input, below) {
  const words = h("span", {}, h("b", {}, name), h("small", {}, help.replace(/\.$/, "")));
  return h("div", { class: "field" }, h("label", {}, words, input), below);
}

/** @param {string} key @param {boolean} checked @param {(on: boolean) => unknown} change */
export function toggle(key, checked, change, disabled = false) {
  const onchange = (/** @type {FieldEvent} */ { target }) => change(target.checked);
  return h("input", { key, type: "checkbox", role: "switch", checked, disabled, onchange });
}

/** @param {string} key @param {string[]} choices @param {string} value @param {(word: string) => unknown} change */
export function choice(key, choices, value, change, disabled = false) {
  const options = choices.map((each) => h("option", { value: each }, titled(each)));
  const onchange = (/** @type {FieldEvent} */ { target }) => change(target.value);
  return h("select", { key, value, disabled, onchange }, options);
}

/** The fields of a game's rules. The server reads and checks every value. */
export class RuleForm {
  /** @type {Map<string, string>} what has been typed and not yet accepted */
  #typed = new Map();
  /** @type {Map<string, string>} */
  #refusals = new Map();

  /**
   * @param {Rule[]} rules
   * @param {(key: string, value: RuleValue) => Promise<string | null>} set gives any refusal
   * @param {() => void} redraw
   */
  constructor(rules, set, redraw) {
    this.rules = rules;
    this.set = set;
    this.redraw = redraw;
  }

  /** @param {Record<string, RuleValue>} values @param {boolean} locked @param {string[]} [without] */
  fields(values, locked, without = []) {
    const shown = this.rules.filter(({ key }) => !without.includes(key));
    return shown.map((rule) => {
      const [name, value] = [titled(rule.key), values[rule.key]];
      const change = (/** @type {RuleValue} */ chosen) => this.#change(rule, chosen);
      const input =
        rule.kind === "choice"
          ? choice(name, rule.choices, String(value), change, locked)
          : rule.kind === "switch" || typeof value === "boolean"
            ? toggle(name, Boolean(value), change, locked)
            : this.#amount(rule, value, { key: name, disabled: locked });
      const refusal = this.#refusals.get(rule.key);
      return field(name, rule.usual ? `${rule.help} (usually ${rule.usual})` : rule.help, input, [
        rule.kind === "bonus" &&
          value === true &&
          !locked &&
          this.#amount(rule, null, { "aria-label": `${name}: amount` }),
        refusal && h("p", { class: "refusal", role: "alert" }, refusal),
      ]);
    });
  }

  /** Send all that is typed, since a phone leaves no field when a button is pressed. False if any is refused. */
  async commit() {
    await Promise.all(this.rules.map((rule) => this.#sendTyped(rule)));
    return this.#typed.size === 0;
  }

  /** @param {Rule} rule @param {RuleValue} value @param {object} more */
  #amount(rule, value, more) {
    return h("input", {
      class: "amount",
      inputmode: "numeric",
      placeholder: rule.default === null ? "No limit" : "Usual",
      value: this.#typed.get(rule.key) ?? value,
      "aria-invalid": this.#refusals.has(rule.key),
      oninput: (/** @type {FieldEvent} */ { target }) => this.#typed.set(rule.key, target.value),
      onchange: () => this.#sendTyped(rule),
      ...more,
    });
  }

  /** @param {Rule} rule */
  async #sendTyped(rule) {
    const typed = this.#typed.get(rule.key);
    if (typed !== undefined)
      await this.#change(rule, typed.trim() || String(rule.default ?? "none"));
  }

  /** @param {Rule} rule @param {RuleValue} value */
  async #change({ key }, value) {
    const typed = this.#typed.get(key);
    const refusal = await this.set(key, value);
    if (refusal) this.#refusals.set(key, refusal);
    else this.#refusals.delete(key);
    if (!refusal && this.#typed.get(key) === typed) this.#typed.delete(key);
    this.redraw();
  }
}
