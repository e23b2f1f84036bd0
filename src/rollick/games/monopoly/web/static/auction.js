// An auction: who is in it, and a field for any bid.

import { button } from "../../js/buttons.js";
import { h } from "../../js/dom.js";
import { token } from "../../js/pieces.js";
import { money, readMoney } from "./words.js";

const RAISES = [10, 50];

/** @param {BoardScene} scene @param {MonopolyView} view */
export function bidders(scene, { auction, players }) {
  if (!auction) return null;
  const rows = players.map(({ name, bankrupt }, seat) => {
    const leads = seat === auction.bidder;
    const out = !auction.bidders.includes(seat);
    const note = leads ? money(scene, auction.bid) : out ? "passed" : "still in";
    const look = leads ? "leads" : out ? "out" : "";
    const who = [token(seat), h("bdi", { "data-shortened": true }, name)];
    return !bankrupt && h("li", { class: `who ${look}` }, who, h("b", {}, note));
  });
  return h("ul", { class: "bidders", "aria-label": "Bidders" }, rows);
}

/** The buttons of an auction. What was typed is kept until it moves on. @param {MonopolyStage} stage */
export function createBidding(stage) {
  const { scene } = stage;
  let draft = { asked: "", typed: "" };
  return (/** @type {MonopolyMoment} */ { view, controls }) => {
    const asked = JSON.stringify([view.to_move, view.auction]); // which raising cash leaves alone
    const least = view.auction?.least ?? 0;
    const typed = draft.asked === asked ? draft.typed : String(least);
    const amount = readMoney(scene, typed);
    const type = (/** @type {string | number} */ text) => {
      draft = { asked, typed: String(text) };
      stage.session.redraw();
    };
    const [lowest, pass] = controls.actions;
    const bid = {
      move: `bid ${amount}`,
      label: amount === null ? "Bid" : `Bid ${money(scene, amount)}`,
      reason:
        amount === null ? `Type your bid as a whole number, such as ${least}.` : lowest.reason,
    };
    const field = h("input", {
      class: "amount",
      inputmode: "numeric",
      "aria-label": "Your bid",
      value: typed,
      oninput: (/** @type {FieldEvent} */ { target }) => type(target.value),
      onkeydown: (/** @type {KeyboardEvent} */ { key, repeat }) =>
        key === "Enter" && !repeat && press(stage.root.querySelector(".bid")),
    });
    const raises = RAISES.map((step) =>
      button(`+${step}`, () => type((amount ?? least) + step), { class: "button small" }),
    );
    return [
      h("div", { class: "row joined bidding", key: `bid for ${view.to_move}` }, field, raises),
      stage.button(bid, { look: "primary bid", key: "bid" }),
      stage.button(pass),
    ];
  };
}

/** @param {HTMLElement | null} control */
function press(control) {
  control?.click();
}
