// Composing a trade. The server judges each draft, so the page needs no rule of trading.

import { openDialog } from "../chrome.js";
import { button, fill, h } from "../dom.js";
import { token } from "../pieces.js";
import { deedLabel } from "./deed.js";
import { money, speller } from "./words.js";

const TYPING_MILLISECONDS = 150;

/** @param {Stage<BoardScene>} stage @param {MonopolyMoment} moment */
export function openTrade(stage, { view, controls }) {
  const me = view.to_move ?? 0;
  const others = [...view.players.keys()].filter(
    (seat) => seat !== me && !view.players[seat].bankrupt,
  );
  const mine = side(me, "You give");
  let partner = others[0];
  let theirs = side(partner, `${view.players[partner].name} gives`);
  let timer = 0;
  const sides = h("div", { class: "trade-sides", oninput: judgeSoon }, mine.root, theirs.root);
  const verdict = h("p", { class: "aside", role: "status" }, "Choose what changes hands.");
  const draft = () => `offer ${partner} give ${mine.items()} get ${theirs.items()}`;

  /** @param {number} seat @param {string} title */
  function side(seat, title) {
    const player = view.players[seat];
    const tick = (/** @type {string | number} */ value, /** @type {Child} */ label) =>
      h("label", { class: "tick" }, h("input", { type: "checkbox", value }), label);
    const cash = h("input", { inputmode: "numeric", class: "amount", placeholder: "0" });
    const land = controls.trade?.tradable[seat] ?? [];
    const root = h(
      "fieldset",
      {},
      h("legend", { class: "who" }, token(seat), title),
      h(
        "label",
        { class: "cash" },
        h("span", {}, "Cash ", h("small", {}, `of ${money(stage.scene, player.cash)}`)),
        cash,
      ),
      land.map((cell) => tick(cell, deedLabel(stage.scene, cell, view.deeds[cell]))),
      Array.from({ length: player.jail_cards }, () => tick("card", "Jail card")),
      !land.length && h("p", { class: "aside" }, "No land to trade."),
    );
    const items = () => {
      const ticked = [...root.querySelectorAll("input")].filter((input) => input.checked);
      const amount = cash.value.replace(/[\s$]/g, "");
      return [...ticked.map((input) => input.value), amount && `$${amount}`].join(" ");
    };
    return { root, items };
  }

  function judgeSoon() {
    clearTimeout(timer);
    timer = setTimeout(async () => {
      const move = draft();
      const answer = await stage.session.ask({ type: "check", move });
      if (move !== draft()) return;
      fill(verdict, answer.type === "ok" ? "Ready to send." : speller(stage.scene)(answer.reason));
    }, TYPING_MILLISECONDS);
  }

  /** @param {number} seat */
  function partnerChoice(seat) {
    const choose = () => {
      partner = seat;
      theirs = side(seat, `${view.players[seat].name} gives`);
      fill(sides, mine.root, theirs.root);
      judgeSoon();
    };
    const input = h("input", {
      type: "radio",
      name: "partner",
      checked: seat === partner,
      onchange: choose,
    });
    return h("label", { class: "pill who" }, input, token(seat), view.players[seat].name);
  }

  const send = async () => (await stage.play(draft())) && dialog.close();
  const dialog = openDialog(
    "Offer a trade",
    [
      others.length > 1 &&
        h(
          "div",
          { class: "row", role: "radiogroup", "aria-label": "Trade with" },
          others.map(partnerChoice),
        ),
      sides,
      h(
        "div",
        { class: "row spread sticky" },
        verdict,
        button("Send offer", send, { class: "button primary" }),
      ),
    ],
    "wide",
  );
}
