// Composing an offer or a counter. The server judges each draft, so the page needs no rule of
// trading.

import { roomRequest } from "../../js/api.js";
import { button } from "../../js/buttons.js";
import { h } from "../../js/dom.js";
import { named, token } from "../../js/pieces.js";
import { answerTimer } from "../../js/room/time.js";
import { counted, listed, titled } from "../../js/words.js";
import { deedLabel } from "./deed.js";
import { deskOf, openDesk, ownSeats } from "./desk.js";
import { Draft, termsOf } from "./draft.js";
import { money, placeName, readMoney, speller } from "./words.js";

const TYPING_MILLISECONDS = 150;
const MOST_NAMED = 2;
const UNREADABLE = "Type cash as a whole number, such as 100.";

/** @typedef {{words: string, give: Goods | null, get: Goods | null}} Terms */

export class Composer {
  /** @type {Map<number, Draft>} by seat */
  #drafts = new Map();
  /** The last draft to be judged, with the version of the game, and any refusal. */
  #judged = { what: "", verdict: /** @type {string | null} */ ("") };
  /** What a bot has said that it would take, for as long as that is the draft. */
  #told = { move: "", words: "" };
  /** What the coach said of the last draft that could be sent. */
  #weighed = "";
  #timer = 0;
  #close = () => {};

  /** @param {MonopolyStage} stage */
  constructor(stage) {
    this.stage = stage;
    this.spell = speller(stage.scene);
  }

  open() {
    const { log } = this.stage.now();
    for (const [seat, draft] of this.#drafts) if (draft.isSpent(log)) this.#drafts.delete(seat);
    this.#show("Offer a trade", ownSeats(this.stage));
  }

  /** Starts from the terms of the offer that waits. */
  counter() {
    const { offer } = this.stage.now().view;
    if (!offer) return;
    const kept = this.#drafts.get(offer.to);
    if (kept?.counters !== termsOf(offer) || kept.sentAfter !== null) {
      const draft = new Draft(this.stage.scene, offer.to, offer.from);
      draft.fill(offer.get, offer.give);
      draft.counters = termsOf(offer);
      this.#drafts.set(offer.to, draft);
    }
    this.#show("Counter the offer", [offer.to]);
  }

  /** @param {string} title @param {number[]} seats */
  #show(title, seats) {
    this.#told = { move: "", words: "" };
    this.#close = openDesk(this.stage, title, seats, (seat) => this.#draw(seat), "wide").close;
  }

  /** @param {number} seat */
  #draw(seat) {
    const { stage } = this;
    const { view } = stage.now();
    const others = [...view.players.keys()].filter(
      (other) => other !== seat && !view.players[other].bankrupt,
    );
    const draft = this.#drafts.get(seat) ?? new Draft(stage.scene, seat, others[0]);
    this.#drafts.set(seat, draft);
    if (!others.includes(draft.partner)) {
      draft.clear(); // or what was meant for one would go to another
      draft.partner = others[0];
    }
    const counter = draft.isCounter(view);
    const { name, bot, stand_in } = stage.session.room.seats[draft.partner];
    const told = this.#told.move === this.#move(draft) && this.#told.words;
    const verdict = this.#verdict(draft);
    return [
      counter && answerTimer(stage.session),
      !counter && others.length > 1 && this.#partners(draft, others),
      h(
        "div",
        { class: "trade-sides" },
        this.#fields(draft, seat, "You give"),
        this.#fields(draft, draft.partner, `${name} gives`),
      ),
      h(
        "div",
        { class: "sticky composing" },
        h("p", { class: "weighed", role: "status" }, draft.isEmpty ? "" : this.#weighed),
        h("p", { class: "aside", role: "status" }, told ? h("b", {}, told) : verdict),
        h(
          "div",
          { class: "row joined" },
          (bot ?? stand_in) &&
            stage.now().waiting &&
            button("What would you take?", () => this.#askTerms(draft), { class: "button small" }),
          button("Clear", () => this.#edit(draft, () => draft.clear()), { class: "button quiet" }),
          button(counter ? "Send counter" : "Send offer", () => this.#send(draft), {
            class: "button primary",
          }),
        ),
      ),
    ];
  }

  /** @param {Draft} draft @param {number[]} others */
  #partners(draft, others) {
    const pills = others.map((partner) => {
      const onchange = () => this.#edit(draft, () => Object.assign(draft, { partner }));
      const checked = partner === draft.partner;
      return h(
        "label",
        { class: "pill who", key: partner },
        h("input", { type: "radio", name: "partner", checked, onchange }),
        named(partner, this.stage.session.room.seats[partner].name),
      );
    });
    return h("div", { class: "row", role: "radiogroup", "aria-label": "Trade with" }, pills);
  }

  /** In words, since a tick may have scrolled out of sight. @param {Draft} draft */
  #summary(draft) {
    const { scene } = this.stage;
    const [give, get] = [draft.seat, draft.partner].map((seat) => {
      const { cash, cells, cards } = draft.side(seat);
      const amount = readMoney(scene, cash);
      const land = [...cells].map((cell) => placeName(scene.cells[cell]));
      const items = land.length > MOST_NAMED ? [counted(land.length, "deed")] : land;
      if (cards) items.push(counted(cards, scene.jail_card));
      if (amount) items.push(money(scene, amount));
      return listed(items) || "nothing";
    });
    return `You give ${give} for ${get}.`;
  }

  /** What was chosen stays on show when it can no longer be traded, so no term changes unseen. @param {Draft} draft @param {number} seat @param {string} title */
  #fields(draft, seat, title) {
    const { scene, now } = this.stage;
    const { deeds, players } = now().view;
    const side = draft.side(seat);
    /** @type {(key: string | number, label: Child, checked: boolean, set: (on: boolean) => unknown) => Child} */
    const tick = (key, label, checked, set) => {
      const onchange = (/** @type {FieldEvent} */ { target }) =>
        this.#edit(draft, () => set(target.checked));
      const box = h("input", { type: "checkbox", checked, onchange });
      return h("label", { class: "tick", key }, box, label);
    };
    const tradable = deskOf(now(), draft.seat).trade?.tradable[seat] ?? [];
    const land = [...new Set([...tradable, ...side.cells])].sort((a, b) => a - b);
    const oninput = (/** @type {FieldEvent} */ { target }) =>
      this.#edit(draft, () => Object.assign(side, { cash: target.value }));
    const cash = { inputmode: "numeric", class: "amount", placeholder: "0", value: side.cash };
    return h(
      "fieldset",
      { key: seat },
      h("legend", {}, token(seat), ` ${title}`),
      h(
        "label",
        { class: "cash" },
        h("span", {}, "Cash ", h("small", {}, `(has ${money(scene, players[seat].cash)})`)),
        h("input", { ...cash, oninput }),
      ),
      land.map((cell) =>
        tick(cell, deedLabel(scene, cell, deeds[cell]), side.cells.has(cell), (on) =>
          on ? side.cells.add(cell) : side.cells.delete(cell),
        ),
      ),
      Array.from({ length: Math.max(players[seat].jail_cards, side.cards) }, (_, at) =>
        tick(`card ${at}`, titled(scene.jail_card), at < side.cards, (on) =>
          Object.assign(side, { cards: side.cards + (on ? 1 : -1) }),
        ),
      ),
      !land.length && h("p", { class: "aside" }, "No land to trade."),
    );
  }

  /** @param {Draft} draft @param {() => unknown} change */
  #edit(draft, change) {
    change();
    draft.sentAfter = null;
    this.stage.session.redraw();
  }

  /** @param {Draft} draft */
  #move(draft) {
    return draft.move(this.stage.now().view);
  }

  /** The last verdict, while a changed draft or a changed table is judged anew. @param {Draft} draft */
  #verdict(draft) {
    const { session, now } = this.stage;
    const move = this.#move(draft);
    if (!move) return UNREADABLE;
    if (draft.isEmpty) return "Choose what changes hands.";
    const what = `${now().version} ${draft.seat} ${move}`;
    const judge = async () => {
      const answer = await this.stage.check(move, draft.seat);
      if (this.#judged.what !== what) return;
      this.#judged.verdict = answer.type === "ok" ? null : this.spell(answer.reason);
      session.redraw();
      const weighed = answer.type === "ok" ? await this.#weigh(draft.seat, move) : "";
      if (this.#judged.what !== what) return;
      this.#weighed = weighed;
      session.redraw();
    };
    if (this.#judged.what !== what) {
      this.#judged.what = what;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(judge, TYPING_MILLISECONDS);
    }
    return this.#judged.verdict ?? `Ready to send. ${this.#summary(draft)}`;
  }

  /** The draft for both sides, where hints are allowed. @param {number} seat @param {string} move */
  async #weigh(seat, move) {
    const { session, now } = this.stage;
    if (!session.room.hints || !now().waiting) return "";
    const query = new URLSearchParams({ seat: `${seat}`, move });
    /** @type {Promise<{hints: string[]}>} */
    const asked = roomRequest(session.room.id, `hints?${query}`, { patient: true });
    return asked.then(
      ({ hints }) => this.spell(hints.join(" ")),
      () => "",
    );
  }

  /** The answer takes the draft's place, unless that has been changed meanwhile. @param {Draft} draft */
  async #askTerms(draft) {
    const { room, redraw } = this.stage.session;
    const move = this.#move(draft);
    if (!move) return;
    const { name } = room.seats[draft.partner];
    this.#told = { move, words: `${name} is thinking…` };
    redraw();
    const query = new URLSearchParams({ seat: `${draft.seat}`, move });
    /** @type {Promise<Terms>} */
    const asked = roomRequest(room.id, `terms?${query}`, { patient: true });
    const { words, give, get } = await asked.then(
      (terms) => ({ ...terms, words: `${name}: “${terms.words}”` }),
      (error) => ({ words: error.message, give: null, get: null }),
    );
    if (this.#move(draft) !== move) return;
    if (give && get) draft.fill(give, get);
    this.#told = { move: this.#move(draft) ?? "", words: this.spell(words) };
    redraw();
  }

  /** @param {Draft} draft */
  async #send(draft) {
    const { log } = this.stage.now();
    const [move, close] = [this.#move(draft), this.#close];
    if (!move || !(await this.stage.play(move, draft.seat))) return;
    draft.sentAfter = log.at(-1);
    close();
  }
}
