// The rules and the room's settings. The server reads and checks every value.

import { h, titled } from "../dom.js";

/**
 * @param {{info: Pick<GameInfo, "rules">, room: Pick<Session["room"], "rules" | "host" | "started">,
 *   tell(message: {type: string, rules: Record<string, RuleValue>}): Promise<boolean>}} session
 * @param {() => void} revert shows the room's own values again
 */
export function ruleFields(session, revert) {
  return session.info.rules.map((rule) => {
    const value = session.room.rules[rule.key];
    const change = async (/** @type {RuleValue} */ chosen) => {
      if (!(await session.tell({ type: "configure", rules: { [rule.key]: chosen } }))) revert();
    };
    const locked = !session.room.host || session.room.started;
    const input =
      rule.kind === "choice"
        ? choice(rule.choices, String(value), change)
        : rule.kind === "switch" || typeof value === "boolean"
          ? toggle(Boolean(value), change)
          : amount(value, rule, change);
    const extra = rule.kind === "bonus" && value === true && !locked && amount(null, rule, change);
    if (extra) extra.setAttribute("aria-label", `${titled(rule.key)}: amount`);
    return field(
      titled(rule.key),
      rule.help.replace(/ \(true is/, " (usually"),
      input,
      locked,
      extra,
    );
  });
}

/** @param {Session} session */
export function roomFields({ room, tell }) {
  const hints = toggle(room.hints, (hints) => tell({ type: "configure", hints }));
  const pace = choice(["slow", "normal", "fast"], room.pace, (pace) =>
    tell({ type: "configure", pace }),
  );
  return [
    field("Hints", "Players may ask the coach on their move", hints, !room.host),
    field("Bot pace", "How long a bot waits before it moves", pace, !room.host),
  ];
}

/**
 * @param {string} name @param {string} help @param {HTMLInputElement | HTMLSelectElement} input
 * @param {boolean} locked @param {Child} [extra]
 */
export function field(name, help, input, locked, extra) {
  input.disabled = locked;
  input.dataset.key = name;
  const words = h("span", {}, h("b", {}, name), h("small", {}, help.replace(/\.$/, "")));
  return h("div", { class: "field" }, h("label", {}, words, input), extra);
}

/** @param {boolean} checked @param {(on: boolean) => unknown} change */
function toggle(checked, change) {
  const input = h("input", { type: "checkbox", role: "switch", checked });
  input.addEventListener("change", () => change(input.checked));
  return input;
}

/** @param {string[]} choices @param {string} chosen @param {(word: string) => unknown} change */
function choice(choices, chosen, change) {
  const options = choices.map((value) =>
    h("option", { value, selected: value === chosen }, titled(value)),
  );
  const select = h("select", {}, options);
  select.addEventListener("change", () => change(select.value));
  return select;
}

/** @param {RuleValue} value @param {Rule} rule @param {(typed: string) => unknown} change */
function amount(value, rule, change) {
  const placeholder = rule.default === null ? "No limit" : "Usual";
  const input = h("input", { inputmode: "numeric", value, placeholder, class: "amount" });
  input.addEventListener("change", () =>
    change(input.value.trim() || String(rule.default ?? "none")),
  );
  return input;
}
