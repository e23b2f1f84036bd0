// What the dock shows for an auction, an offer and a debt, and the list of one's land.

import { button, figure, h } from "../dom.js";
import { token } from "../pieces.js";
import { deedLabel } from "./deed.js";
import { money } from "./words.js";

const RAISES = [10, 50];

/** @param {BoardScene} scene @param {MonopolyView} view */
export function auctionPanel(scene, { auction, players }) {
  if (!auction) return null;
  const bidders = players.map((player, seat) => {
    const leads = seat === auction.bidder;
    const out = !auction.bidders.includes(seat);
    const note = leads ? money(scene, auction.bid) : out ? "passed" : "in";
    const look = leads ? "leads" : out ? "out" : "";
    return (
      !player.bankrupt &&
      h("li", { class: `who ${look}` }, token(seat), player.name, h("b", {}, note))
    );
  });
  return h("ul", { class: "bidders", "aria-label": "Bidders" }, bidders);
}

/** A field for any bid. It keeps what was typed until the auction moves on. @param {Stage<BoardScene>} stage */
export function createBidding(stage) {
  const amount = h("input", {
    inputmode: "numeric",
    class: "amount",
    "aria-label": "Your bid",
    "data-key": "amount",
  });
  const bid = () => stage.play(`bid ${amount.value}`);
  amount.addEventListener("keydown", (event) => event.key === "Enter" && bid());
  let version = -1;
  return (/** @type {MonopolyMoment} */ moment) => {
    const least = moment.view.auction?.least ?? 0;
    if (moment.version !== version) amount.value = String(least);
    version = moment.version;
    const raise = (/** @type {number} */ step) => {
      const typed = Number(amount.value.replace(/\D/g, ""));
      amount.value = String(Math.floor(typed / RAISES[0]) * RAISES[0] + step);
    };
    const [lowest, pass] = moment.controls.actions;
    const press = (/** @type {MouseEvent} */ event) => event.detail !== 2 && bid();
    return [
      h(
        "div",
        { class: "row joined bidding" },
        amount,
        RAISES.map((step) =>
          button(`+${figure(step)}`, () => raise(step), {
            class: "button small",
            "data-key": `+${step}`,
          }),
        ),
      ),
      lowest.reason
        ? stage.button({ ...lowest, label: "Bid" }, "primary")
        : button("Bid", press, { class: "button primary", "data-key": "bid" }),
      stage.button(pass),
    ];
  };
}

/** @param {BoardScene} scene @param {MonopolyView} view */
export function offerPanel(scene, { offer, players, deeds }) {
  if (!offer) return null;
  const side = (/** @type {number} */ seat, /** @type {Goods} */ goods) => {
    const items = [
      ...goods.cells.map((cell) => deedLabel(scene, cell, deeds[cell])),
      goods.cash > 0 && h("b", {}, money(scene, goods.cash)),
      goods.cards > 0 && (goods.cards === 1 ? "A jail card" : `${goods.cards} jail cards`),
    ].filter(Boolean);
    return h(
      "div",
      {},
      h("h3", { class: "who" }, token(seat), `${players[seat].name} gives`),
      h(
        "ul",
        {},
        (items.length ? items : ["Nothing"]).map((item) => h("li", {}, item)),
      ),
    );
  };
  return h("div", { class: "offer" }, side(offer.from, offer.give), side(offer.to, offer.get));
}

/** The mover's land, each with what can be done to it. @param {Stage<BoardScene>} stage @param {MonopolyMoment} moment */
export function landList(stage, { view, controls }, legalOnly = false) {
  const { cells } = stage.scene;
  const firstOfGroup = (/** @type {number} */ cell) =>
    cells[cell].group ? cells.findIndex((other) => other.group === cells[cell].group) : cell;
  const owned = Object.keys(controls.land).map(Number);
  const rows = owned
    .sort((a, b) => firstOfGroup(a) - firstOfGroup(b))
    .flatMap((cell) => {
      const actions = controls.land[cell].filter((action) => !legalOnly || !action.reason);
      if (legalOnly && !actions.length) return [];
      const label = deedLabel(stage.scene, cell, view.deeds[cell]);
      const buttons = actions.map((action) => stage.button(action, "small"));
      return h(
        "li",
        { role: "group", "aria-label": label.textContent },
        label,
        h("span", { class: "row" }, buttons),
      );
    });
  return rows.length > 0 && h("ul", { class: "land" }, rows);
}
