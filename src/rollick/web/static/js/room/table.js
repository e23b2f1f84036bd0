// A game in play: it acts out each frame in turn, and sends this device's moves.

import { announce, toast } from "../chrome.js";
import { button, fill, h, pause, stillness, style } from "../dom.js";
import { seatColour, shower } from "../pieces.js";
import { KITS } from "../screens.js";
import { endDock, headline, plays, turnDock } from "./dock.js";
import { Log } from "./log.js";
import { playerRows } from "./players.js";
import { createReplay } from "./replay.js";

const MOST_BEHIND = 1; // with more frames waiting than this, skip the acting and catch up

export class Table {
  /** @type {Frame | undefined} the frame on show, or behind the replay */
  #frame;
  /** @type {View | undefined} the view that a new frame has just replaced */
  #before;
  /** @type {Frame[]} */
  #queue = [];
  /** @type {ReturnType<typeof createReplay> | null} */
  #replay = null;
  #acting = false;
  #sending = false;
  /** @type {Promise<unknown> | undefined} */
  #released;
  #dock = h("section", { class: "dock", tabindex: -1, "aria-label": "Current move" });
  #players = h("ol", { class: "players", "aria-label": "Players" });
  #log = new Log();

  /** @param {HTMLElement} main @param {Session} session */
  constructor(main, session) {
    this.main = main;
    this.session = session;
    /** @type {Stage} */
    this.stage = {
      session,
      scene: session.scene,
      dock: this.#dock,
      play: (move) => this.#send({ type: "move", move }),
      button: (action, style, key) => this.#button(action, style, key),
      redraw: () => this.redraw(),
    };
    this.screen = KITS[session.room.game].screen(this.stage);
    this.spell = this.screen.spell ?? String;
    const skip = button("Skip to the current move", () => this.#focusDock(), {
      class: "button skip",
    });
    const title = h("h1", { class: "unseen" }, session.info.title);
    main.className = "table";
    fill(
      main,
      title,
      skip,
      h("div", { class: "side" }, this.#players, this.#log.root),
      this.screen.root,
    );
    this.#dock.addEventListener("pointerdown", () => this.#holdStill());
    scrollTo(0, 0);
    const makeRoom = () =>
      style(document.documentElement, { "--dock": `${this.#dock.offsetHeight}px` });
    new ResizeObserver(() => requestAnimationFrame(makeRoom)).observe(this.#dock);
  }

  /** Start afresh from the server's whole view. @param {Frame} frame @param {Happening[]} log */
  restore(frame, log) {
    this.#queue = [];
    this.#frame = { ...frame, events: log };
    this.#log.clear();
    this.#log.add(this.#spelt(log));
    this.redraw();
  }

  /** @param {Frame} frame */
  async advance(frame) {
    if (frame.version <= ((this.#queue.at(-1) ?? this.#frame)?.version ?? -1)) return;
    this.#queue.push(frame);
    if (this.#acting) return;
    this.#acting = true;
    while (this.#queue.length) {
      const next = this.#queue[0];
      if (this.#queue.length <= 1 + MOST_BEHIND && !stillness() && !this.#replay) {
        this.#showBusy();
        await this.screen.animate(next).catch(reportError);
      }
      await this.#released;
      if (this.#queue[0] === next) this.#arrive(/** @type {Frame} */ (this.#queue.shift()));
    }
    this.#acting = false;
    this.redraw();
  }

  redraw() {
    const frame = this.#frame;
    if (!frame || this.#replay || this.#acting) return;
    this.#draw(frame);
  }

  replay() {
    const show = (/** @type {Frame} */ frame) => {
      const moment = { ...frame, mine: false };
      this.#showTable(moment);
      fill(replay.panel, this.screen.panel?.(moment));
    };
    const leave = () => {
      this.#replay = null;
      this.redraw();
      this.#focusDock();
    };
    const replay = createReplay(this.session.room.id, show, leave, this.spell);
    this.#replay = replay;
    this.#dock.dataset.state = "replay";
    fill(this.#dock, replay.content);
    replay.slider.focus();
  }

  /** @param {Frame} frame */
  #arrive(frame) {
    const wasMine = this.#frame && this.#isMine(this.#frame) && this.#frame.view.to_move;
    const events = this.#spelt(frame.events ?? []);
    const seat = frame.view.to_move;
    this.#sending = false;
    this.#before = this.#frame?.view;
    this.#frame = frame;
    this.#log.add(events);
    if (frame.view.over && !stillness()) shower(frame.view.winners);
    const words = events.map((event) => event.text);
    if (seat !== null && this.#isMine(frame)) {
      if (wasMine !== seat) words.push(`${headline(this.session.room.seats[seat], true)}.`);
      words.push(this.spell(frame.controls.prompt));
    }
    announce(words.join(" "));
    if (this.#queue.length && !this.#replay) this.#draw(frame);
  }

  /** @param {Frame} frame */
  #draw(frame) {
    const moment = { ...frame, mine: this.#isMine(frame) };
    const { view } = frame;
    const hadFocus = this.main.contains(document.activeElement);
    const undo = () => this.#send({ type: "undo" });
    this.#showTable(moment);
    fill(
      this.#dock,
      view.over
        ? endDock(this.session, view, () => this.replay())
        : turnDock(this.stage, this.screen, moment, undo),
    );
    this.#dock.dataset.state = view.over ? "over" : moment.mine ? "mine" : "theirs";
    style(this.#dock, { "--seat": seatColour(view.to_move ?? view.winners[0] ?? 0) });
    this.main.dataset.version = String(frame.version);
    document.title = `${moment.mine ? "Your move · " : ""}${this.session.info.title} · Rollick`;
    this.#showBusy();
    const focused = document.activeElement;
    if (focused === this.#dock || (hadFocus && focused === document.body)) this.#focusDock();
  }

  /** @param {Moment} moment */
  #showTable(moment) {
    fill(this.#players, playerRows(this.session.room, moment.view, this.screen, this.#before));
    this.#before = undefined;
    this.screen.show(moment);
  }

  #focusDock() {
    // Only a move, so that one Enter too many never gives a seat away or calls a rematch.
    const first =
      this.#dock.dataset.state === "mine" &&
      this.#dock.querySelector(".actions .primary:not([aria-disabled=true])");
    (first instanceof HTMLElement ? first : this.#dock).focus({ preventScroll: true });
  }

  /** A button that is redrawn between press and release loses its click, as when bots play fast. */
  #holdStill() {
    const released = new Promise((done) => addEventListener("pointerup", done, { once: true }));
    this.#released = Promise.race([released.then(() => pause(50)), pause(600)]);
  }

  #showBusy() {
    this.main.toggleAttribute("data-busy", this.#sending || this.#acting);
  }

  /** @param {Frame} frame */
  #isMine({ view }) {
    return view.to_move !== null && plays(this.session.room.seats[view.to_move]);
  }

  /** @param {Happening[]} events */
  #spelt(events) {
    return events.map((event) => ({ ...event, text: this.spell(event.text) }));
  }

  /** A move is made on the frame that the player was looking at. @param {object} message */
  async #send(message) {
    if (this.#sending || this.#acting) return false;
    this.#sending = true;
    this.#showBusy();
    const accepted = await this.session.tell({ ...message, version: this.#frame?.version });
    this.#sending = false;
    this.#showBusy();
    return accepted;
  }

  /** A refused move keeps its button, which gives the reason. @param {Action} action */
  #button({ move, label, reason }, look = "", key = move) {
    const press = (/** @type {MouseEvent} */ event) => {
      // The second half of a double click may have landed on the next question's button.
      if (event.detail === 2) return;
      if (reason) toast(this.spell(reason));
      else this.stage.play(move);
    };
    return button(this.spell(label), press, {
      class: `button ${look}`,
      "aria-disabled": reason !== null,
      title: reason && this.spell(reason),
      "data-move": move,
      "data-key": key,
    });
  }
}
