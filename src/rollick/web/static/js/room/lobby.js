import { address } from "../address.js";
import { roomRequest } from "../api.js";
import { button, fileButton, iconButton } from "../buttons.js";
import { confirm, showFailure } from "../dialogs.js";
import { fill, h } from "../dom.js";
import { field, RuleForm } from "../fields.js";
import { icon } from "../icons.js";
import { recall, remember } from "../memory.js";
import { toast } from "../notices.js";
import { dice } from "../pieces.js";
import { counted, listed, sentence, titled } from "../words.js";
import { invitation } from "./invite.js";
import { roomFields } from "./menu.js";
import { arrivals, findSeatButtons, isSeated, seatList, seatRequests } from "./seats.js";

export class Lobby {
  /** @param {HTMLElement} main @param {Session} session */
  constructor(main, session) {
    this.main = main;
    this.session = session;
    /** What stands in the name field. */
    this.name = isSeated(session.room) ? "" : String(recall("name") ?? "");
    /** Why that name was given no seat. */
    this.refusal = "";
    /** @type {(key: string, value: RuleValue) => Promise<string | null>} */
    const set = async (key, value) => {
      const answer = await session.ask({ type: "configure", rules: { [key]: value } });
      return answer.type === "ok" ? null : answer.reason;
    };
    this.rules = new RuleForm(session.info.rules, set, session.redraw);
    main.className = "lobby fitted";
  }

  draw() {
    const { session } = this;
    const { info, kit, room } = session;
    const card = (/** @type {string} */ title, /** @type {Child[]} */ ...content) =>
      h("section", { class: "card" }, h("h2", {}, title), content);
    const head = h(
      "header",
      { class: "lobby-head", style: { "--art": info.page.colour } },
      h("div", {}, h("h1", {}, room.title), h("p", {}, sentence(room.summary))),
      h("img", { src: address(info.page.picture), alt: "" }),
    );
    const cards = h(
      "div",
      { class: "stack" },
      card("Players", this.#joining(), this.#players()),
      card("Invite friends", invitation(room)),
      info.takes_board &&
        card(
          titled(info.board_kind.word),
          kit.preview?.(session.scene),
          room.host && this.#board(),
        ),
    );
    const fields = this.rules.fields(room.rules, !room.host, room.fixed_rules);
    const rules = h(
      "div",
      { class: "stack" },
      room.lengths.length > 0 && card("Length", this.#lengths()),
      card("Coach and bots", h("div", {}, roomFields(session))),
      fields.length > 0 && card("Rules", h("div", {}, fields)),
    );
    fill(
      this.main,
      h("div", { class: "lobby-cards" }, head, cards, rules),
      h("footer", { class: "start" }, seatRequests(session), this.#start()),
    );
  }

  get #full() {
    return this.session.room.seats.length >= this.session.info.seats[1];
  }

  /** Above the list, which grows, so that these stay under the finger. */
  #joining() {
    const { room, info, tell } = this.session;
    const seated = isSeated(room);
    const name = h("input", {
      "aria-label": "Player's name",
      autocomplete: "nickname",
      placeholder: this.#full ? "The table is full" : seated ? "Another player" : "Your name",
      disabled: this.#full,
      value: this.#full ? "" : this.name,
      "aria-invalid": this.refusal !== "",
      oninput: (/** @type {FieldEvent} */ { target }) => {
        [this.name, this.refusal] = [target.value, ""];
        this.draw();
      },
      onchange: () =>
        seated || !this.name.trim() || this.session.ask({ type: "introduce", name: this.name }),
    });
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.#sit();
    };
    const look = { class: seated ? "button" : "button primary", "aria-disabled": this.#full };
    const bots = info.bots.map((bot) =>
      button([icon("bot"), titled(bot)], () => tell({ type: "add_bot", bot }), {
        class: "button small",
        "aria-label": `Add ${bot} bot`,
        "aria-disabled": this.#full,
      }),
    );
    return [
      h("form", { class: "row joined", onsubmit }, name, h("button", look, "Take a seat")),
      this.refusal && h("p", { class: "refusal", role: "alert" }, this.refusal),
      room.host &&
        bots.length > 0 &&
        h(
          "div",
          { class: "row bots" },
          h("p", { class: "aside" }, "Add a bot, which the computer plays"),
          bots,
        ),
    ];
  }

  #players() {
    const { session } = this;
    const { room } = session;
    const remove = (/** @type {Seat} */ { name, offers }) =>
      offers.includes("remove") &&
      iconButton("close", `Remove ${name}`, () => session.tell({ type: "remove", name }));
    const rolled = (/** @type {Seat} */ { name }) =>
      room.order && h("span", { class: "rolled" }, dice(room.order.rolls[name][0]));
    const more = (/** @type {Seat} */ seat) => [rolled(seat), remove(seat)];
    const roll = () => session.tell({ type: "roll_for_order" });
    return [
      room.seats.length > 0 && seatList(session, isSeated(room) ? ["claim"] : [], more),
      room.seats.length > 1 &&
        h(
          "div",
          { class: "order" },
          room.host && button([icon("die"), "Roll for the order"], roll, { class: "button small" }),
          h(
            "p",
            { class: "aside", role: "status" },
            room.order?.told.join(" ") ?? `As things stand, ${room.seats[0].name} goes first.`,
          ),
        ),
      room.arrivals.length > 0 &&
        h("p", { class: "arrivals" }, `Here, with no seat yet: ${arrivals(room)}.`),
      !isSeated(room) && h("div", { class: "row" }, findSeatButtons(session)),
    ];
  }

  #lengths() {
    const { room, info, tell } = this.session;
    const current = (/** @type {string} */ key) =>
      key in room.rules ? room.rules[key] : info.rules.find((rule) => rule.key === key)?.default;
    const chosen = room.lengths.find(({ rules }) =>
      Object.keys(rules).every((key) => rules[key] === current(key)),
    );
    const players = counted(Math.max(room.seats.length, info.seats[0]), "player");
    const note = chosen
      ? `Typical for ${players}, with the usual rules and ${info.board_kind.word}.`
      : "The rules below set another length.";
    const choices = room.lengths.map((length) => {
      const onchange = () => tell({ type: "configure", rules: length.rules });
      const radio = { type: "radio", name: "length", checked: length === chosen, onchange };
      return field(length.label, titled(length.typical), h("input", radio));
    });
    return [
      room.host
        ? h("div", { role: "radiogroup", "aria-label": "Length" }, choices)
        : chosen && h("p", {}, h("b", {}, chosen.label), `: ${chosen.typical}.`),
      h("p", { class: "aside" }, note),
    ];
  }

  #board() {
    const { id } = this.session.room;
    const { word, standard, files } = this.session.info.board_kind;
    const refused = showFailure(`That ${word} cannot be used`);
    const upload = (/** @type {File} */ body) => {
      const path = `board?filename=${encodeURIComponent(body.name)}`;
      roomRequest(id, path, { method: "PUT", body }).catch(refused);
    };
    const reset = () => roomRequest(id, "board", { method: "DELETE" }).catch(refused);
    const bundled = this.session.info.boards.map(({ name, title }) => {
      const path = `board?bundled=${encodeURIComponent(name)}`;
      return button(title, () => roomRequest(id, path, { method: "PUT" }).catch(refused));
    });
    return [
      h(
        "div",
        { class: "row" },
        fileButton([icon("upload"), `Upload a ${word}`], upload),
        button(standard, reset),
        bundled,
      ),
      files && h("p", { class: "aside" }, files),
    ];
  }

  /** The button says all that it will do. A name that is typed means to play. */
  #start() {
    const { room, info } = this.session;
    if (!room.host) {
      const left = this.#full ? "The table is full, so you will watch." : "Take a seat to play.";
      const host = room.host_away
        ? "The host is away. Someone here will take over shortly."
        : `Waiting for ${room.host_name ?? "the host"} to start.`;
      return h("p", { role: "status" }, !isSeated(room) && `${left} `, host);
    }
    const [least, most] = info.seats;
    const joiner = this.#full ? "" : this.name.trim();
    const count = room.seats.length + (joiner ? 1 : 0);
    const missing = least - count;
    const how = [
      count === 1 && most > 1 && "alone",
      joiner && `${isSeated(room) ? "with" : "as"} ${joiner}`,
    ];
    const wanted = least === 1 ? "Type your name to start" : `Waiting for ${missing} more`;
    const label = missing > 0 ? wanted : ["Start the game", ...how.filter(Boolean)].join(" ");
    const away = room.seats.filter(({ bot, present }) => !bot && !present).map(({ name }) => name);
    const begin = () => this.#begin(joiner !== "");
    const press = () => {
      const doubts = [
        room.arrivals.length > 0 &&
          count < most &&
          `Here, with no seat: ${arrivals(room)}. After the start they can only watch.`,
        away.length > 0 && `Not here yet: ${listed(away)}. The game will wait at their turn.`,
      ].filter(Boolean);
      if (missing > 0) {
        toast(
          `${room.title} needs ${counted(least, "player")}. Take a seat, add a bot or share the link.`,
        );
      } else if (doubts.length) {
        confirm("Start without them?", doubts.join(" "), "Start anyway", begin);
      } else begin();
    };
    const attributes = { class: "button primary big", "aria-disabled": missing > 0, key: "start" };
    return button(h("span", { "data-shortened": true }, label), press, attributes);
  }

  async #sit() {
    const [typed, first] = [this.name, !isSeated(this.session.room)];
    const answer = await this.session.ask({ type: "sit", name: typed });
    this.refusal = answer.type === "ok" ? "" : answer.reason;
    if (this.refusal) {
      this.draw();
      this.main.querySelector(".card > .refusal")?.scrollIntoView({ block: "nearest" });
      return false;
    }
    if (first) remember("name", typed.trim());
    if (this.name === typed) this.name = "";
    this.session.redraw();
    return true;
  }

  /** @param {boolean} sitFirst */
  async #begin(sitFirst) {
    if (!(await this.rules.commit())) {
      const refused = this.main.querySelector(".field [aria-invalid=true]");
      refused?.closest(".field")?.scrollIntoView({ block: "center" });
      if (refused instanceof HTMLElement) refused.focus({ preventScroll: true });
    } else if (!sitFirst || (await this.#sit())) {
      this.session.tell({ type: "start" });
    }
  }
}
