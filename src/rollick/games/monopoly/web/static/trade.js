// Offers: one that waits for an answer, and composing one. The server judges each draft, so the
// page needs no rule of trading.

import { button } from "../../js/buttons.js";
import { openDialog } from "../../js/dialogs.js";
import { h } from "../../js/dom.js";
import { named, token } from "../../js/pieces.js";
import { counted, listed } from "../../js/words.js";
import { deedLabel } from "./deed.js";
import { money, readMoney, speller } from "./words.js";

const TYPING_MILLISECONDS = 150;

/** @typedef {{cash: string, ticked: Map<string | number, string | number>}} Side */

/** @param {BoardScene} scene @param {MonopolyMoment} moment */
export function offerPanel(scene, { view: { offer, players, deeds }, controls: { interest } }) {
  if (!offer) return null;
  /** @type {(seat: number, goods: Goods) => Child} */
  const side = (seat, { cash, cards, cells }) => {
    const items = [
      cash > 0 && h("b", {}, money(scene, cash)),
      cards > 0 && counted(cards, "jail card"),
      ...cells.map((cell) => deedLabel(scene, cell, deeds[cell])),
    ].filter(Boolean);
    const count = cells.length > 2 ? ` ${cells.length} deeds` : "";
    return h(
      "div",
      {},
      h("h3", {}, token(seat), ` ${players[seat].name} gives${count}`),
      h(
        "ul",
        {},
        (items.length ? items : ["Nothing"]).map((item) => h("li", {}, item)),
      ),
    );
  };
  const dues = [
    [offer.from, interest?.from ?? 0],
    [offer.to, interest?.to ?? 0],
  ]
    .filter(([, due]) => due > 0)
    .map(([seat, due]) => `${players[seat].name} ${money(scene, due)}`);
  return [
    dues.length > 0 &&
      h("p", { class: "interest" }, `Mortgaged land costs interest at once: ${listed(dues)}.`),
    h("div", { class: "offer" }, side(offer.from, offer.give), side(offer.to, offer.get)),
  ];
}

/** @param {MonopolyStage} stage */
export function openTrade(stage) {
  const { scene } = stage;
  const { view, controls, version } = stage.now();
  const me = view.to_move ?? 0;
  const others = [...view.players.keys()].filter(
    (seat) => seat !== me && !view.players[seat].bankrupt,
  );
  /** @type {Side[]} by seat */
  const sides = view.players.map(() => ({ cash: "", ticked: new Map() }));
  let partner = others[0];
  let verdict = "Choose what changes hands.";
  let timer = 0;

  /** The move, or null while an amount cannot be read. */
  function draft() {
    const [give, get] = [me, partner].map((seat) => {
      const { cash, ticked } = sides[seat];
      const amount = readMoney(scene, cash.trim() || "0");
      return amount === null ? null : [...ticked.values(), amount ? `$${amount}` : ""].join(" ");
    });
    return give === null || get === null ? null : `offer ${partner} give ${give} get ${get}`;
  }

  async function judge() {
    const move = draft();
    const answer = move && (await stage.check(move));
    if (move !== draft()) return;
    if (!answer) verdict = "Type cash as a whole number, such as 100.";
    else verdict = answer.type === "ok" ? "Ready to send." : speller(scene)(answer.reason);
    dialog.redraw();
  }

  /** @param {(field: HTMLInputElement) => unknown} change */
  const edit =
    (change) =>
    (/** @type {FieldEvent} */ { target }) => {
      change(target);
      clearTimeout(timer);
      timer = setTimeout(judge, TYPING_MILLISECONDS);
      dialog.redraw();
    };

  /** @param {number} seat @param {string} title */
  function fields(seat, title) {
    const [player, side] = [view.players[seat], sides[seat]];
    /** @type {(key: string | number, item: string | number, label: Child) => Child} */
    const tick = (key, item, label) => {
      const onchange = edit(({ checked }) =>
        checked ? side.ticked.set(key, item) : side.ticked.delete(key),
      );
      const box = h("input", { type: "checkbox", checked: side.ticked.has(key), onchange });
      return h("label", { class: "tick" }, box, label);
    };
    const land = controls.trade?.tradable[seat] ?? [];
    const oninput = edit(({ value }) => Object.assign(side, { cash: value }));
    return h(
      "fieldset",
      { key: seat },
      h("legend", {}, token(seat), ` ${title}`),
      h(
        "label",
        { class: "cash" },
        h("span", {}, "Cash ", h("small", {}, `(has ${money(scene, player.cash)})`)),
        h("input", {
          inputmode: "numeric",
          class: "amount",
          placeholder: "0",
          value: side.cash,
          oninput,
        }),
      ),
      land.map((cell) => tick(cell, cell, deedLabel(scene, cell, view.deeds[cell]))),
      Array.from({ length: player.jail_cards }, (_, at) => tick(`card ${at}`, "card", "Jail card")),
      !land.length && h("p", { class: "aside" }, "No land to trade."),
    );
  }

  /** @param {number} seat */
  function partnerChoice(seat) {
    const onchange = edit(() => {
      partner = seat;
    });
    const input = h("input", {
      type: "radio",
      name: "partner",
      checked: seat === partner,
      onchange,
    });
    return h("label", { class: "pill who" }, input, named(seat, view.players[seat].name));
  }

  function send() {
    const move = draft();
    return move ? stage.play(move) : judge();
  }

  const partners = { class: "row", role: "radiogroup", "aria-label": "Trade with" };
  const content = () =>
    stage.now().version === version && [
      others.length > 1 && h("div", partners, others.map(partnerChoice)),
      h(
        "div",
        { class: "trade-sides" },
        fields(me, "You give"),
        fields(partner, `${view.players[partner].name} gives`),
      ),
      h(
        "div",
        { class: "row spread sticky" },
        h("p", { class: "aside", role: "status" }, verdict),
        button("Send offer", send, { class: "button primary" }),
      ),
    ];
  const dialog = openDialog("Offer a trade", content, "wide");
}
