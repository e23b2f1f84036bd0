// A game in play: it acts out each frame in turn, and sends this device's moves.

import { closeOnBack } from "../back.js";
import { button } from "../buttons.js";
import { carefulButton } from "../careful.js";
import { confirm } from "../dialogs.js";
import { fill, h, make } from "../dom.js";
import { stillness } from "../motion.js";
import { announce, toast, toastOverDialog } from "../notices.js";
import { shower } from "../pieces.js";
import { dock, headline } from "./dock.js";
import { logCard } from "./log.js";
import { playerList } from "./players.js";
import { Replay } from "./replay.js";
import { plays } from "./seats.js";

const MOST_BEHIND = 1; // with more frames waiting than this, skip the acting and catch up
const LINES_KEPT = 150;
const PRESS_KEPT = 1000; // milliseconds for which a press may wait for the move before it

export class Table {
  /** @type {Frame | undefined} the frame on show, or behind the replay */
  #frame;
  /** @type {View | undefined} the view that it replaced */
  #before;
  /** @type {Happening[]} */
  #log = [];
  /** @type {Frame[]} */
  #queue = [];
  #acted = {};
  /** @type {Replay | null} */
  #replay = null;
  /** @type {Promise<unknown> | null} */
  #acting = null;
  /** @type {Promise<unknown> | null} */
  #sending = null;
  #scroller = make("div", { class: "scroller" });
  /** What the mover was last brought into sight for. */
  #revealed = "";
  #width = 0;

  /** @param {HTMLElement} main @param {Session} session */
  constructor(main, session) {
    this.session = session;
    /** @type {Stage} */
    this.stage = {
      session,
      scene: session.scene,
      root: main,
      now: () => this.#moment(),
      revealMover: () => this.#revealMover(),
      play: (move, seat) => this.#play(move, seat),
      check: (move, seat) =>
        this.#replay?.retry?.check(move) ?? session.ask({ type: "check", move, seat }),
      button: (action, options) => this.#button(action, options),
    };
    this.screen = session.kit.screen(this.stage);
    this.spell = session.kit.speller?.(session.scene) ?? String;
    main.className = `table fitted ${session.kit.look}`;
    new ResizeObserver(() => this.#revealMover()).observe(this.#scroller);
  }

  /** Start afresh from the server's whole view. @param {Frame} frame @param {Happening[]} log */
  restore(frame, log) {
    [this.#queue, this.#frame, this.#before, this.#log] = [[], frame, undefined, log];
    this.session.redraw();
  }

  /** @param {Frame} frame */
  advance(frame) {
    if (frame.version <= ((this.#queue.at(-1) ?? this.#frame)?.version ?? -1)) return;
    this.#queue.push(frame);
    this.#acting ??= this.#actOut().finally(() => {
      this.#acting = null;
      this.session.redraw();
    });
  }

  draw() {
    if (!this.#frame) return;
    const { session, screen } = this;
    const main = this.stage.root;
    const moment = this.#moment();
    const hadFocus = main.contains(document.activeElement);
    const log = logCard(moment.log.slice(-LINES_KEPT), this.spell);
    fill(this.#scroller, h("div", { class: "stage" }, screen.draw(moment)), log);
    fill(
      main,
      h("h1", { class: "unseen" }, session.room.title),
      button("Skip to the current move", () => this.#focusDock(), { class: "button skip" }),
      playerList(session.room, screen, moment, moment.live ? this.#before : undefined),
      this.#scroller,
      h("div", { class: "dock-place" }, dock(this, moment, this.#replay)),
    );
    main.dataset.version = String(this.#frame.version);
    main.toggleAttribute("data-busy", Boolean(this.#sending ?? this.#acting));
    document.title = `${this.#isMine(this.#frame) ? "Your move · " : ""}${session.room.title} · Rollick`;
    const focused = document.activeElement;
    if (focused?.matches(".dock") || (hadFocus && focused === document.body)) this.#focusDock();
    const step = JSON.stringify([moment.version, moment.mine, moment.acted]);
    if (step !== this.#revealed) this.#revealMover();
    this.#revealed = step;
  }

  /** @param {import("./replay.js").Entrance} [entrance] */
  replay(entrance) {
    const turnTo = (/** @type {Replay | null} */ replay) => {
      this.#replay = replay;
      this.session.redraw();
      this.#focusDock();
    };
    const leave = () => {
      release();
      turnTo(null);
    };
    this.#replay?.leave();
    const release = closeOnBack(leave);
    turnTo(new Replay(this.session, leave, entrance));
  }

  /** @param {Event} press */
  undo(press) {
    this.#inTurn(press, () => this.#send({ type: "undo" }));
  }

  /** Null in a game that has no resigning, and for someone who does not play. @param {() => void} done */
  resignButton(done) {
    if (!this.#frame || this.#replay) return null;
    const { controls, view, mine } = this.#moment();
    const { seats } = this.session.room;
    if (!controls.resign || !seats.some(plays)) return null;
    const shared = mine && seats.filter(plays).length > 1;
    const label = shared ? `Resign as ${seats[view.to_move ?? 0].name}` : controls.resign.label;
    const reason = mine ? controls.resign.reason : "You can resign on your own move.";
    return this.#button({ ...controls.resign, label, reason }, { done });
  }

  /** @returns {Moment} */
  #moment() {
    const frame = /** @type {Frame} */ (this.#frame);
    if (!this.#replay)
      return {
        ...frame,
        mine: this.#isMine(frame),
        live: true,
        log: this.#log,
        acted: this.#acted,
      };
    const shown = this.#replay.shown ?? { frame, log: this.#log };
    const mine = Boolean(this.#replay.retry);
    return { ...shown.frame, undo: null, mine, live: mine, log: shown.log, acted: {} };
  }

  async #actOut() {
    const act = (/** @type {object} */ more) => {
      this.#acted = { ...this.#acted, ...more };
      this.session.redraw();
    };
    while (this.#queue.length) {
      const next = this.#queue[0];
      const watched = this.#frame && !stillness() && !this.#replay;
      if (watched && this.#queue.length <= 1 + MOST_BEHIND)
        await this.screen.animate(next, act).catch(reportError);
      this.#acted = {};
      if (this.#queue[0] === next) this.#arrive(/** @type {Frame} */ (this.#queue.shift()));
    }
  }

  /** @param {Frame} frame */
  #arrive(frame) {
    const wasMine = this.#frame && this.#isMine(this.#frame) && this.#frame.view.to_move;
    const { events = [], view, controls } = frame;
    const wasCalled = this.#frame?.time_called;
    this.#before = this.#frame?.view;
    this.#frame = frame;
    this.#log = [...this.#log, ...events].slice(-LINES_KEPT);
    if (view.over && !stillness()) shower(view.winners);
    const remark = events.find(({ kind }) => kind === "remark");
    const listener = this.session.room.seats[remark?.to ?? -1];
    if (remark && listener && plays(listener)) toast(this.spell(remark.text));
    if (frame.time_called && !wasCalled && !view.over)
      toast("Time is called. This round is the last.");
    const words = events.map((event) => event.text);
    if (view.to_move !== null && this.#isMine(frame)) {
      const call = `${headline(this.session.room.seats[view.to_move], true)}.`;
      if (wasMine !== view.to_move) {
        words.push(call);
        toastOverDialog(call);
      }
      words.push(controls.prompt);
    }
    announce(this.spell(words.join(" ")));
    this.session.redraw();
  }

  /** Someone who has scrolled on to the log is left there, until it is their move or the screen turns. */
  #revealMover() {
    const moment = this.#frame && this.#moment();
    const mover = moment && this.screen.mover?.(moment);
    const stage = this.#scroller.firstElementChild;
    if (!mover || !stage) return;
    const { bottom, width, height } = this.#scroller.getBoundingClientRect();
    const logInSight = () => bottom - stage.getBoundingClientRect().bottom;
    if (!moment.mine && width === this.#width && height && logInSight() > height / 2) return;
    this.#width = width;
    this.#scroller.scrollTop -= Math.max(0, logInSight());
    mover.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** Only on what is usual, so that one Enter too many never takes an offer or gives a seat away. */
  #focusDock() {
    const { root } = this.stage;
    const usual = root.querySelector(".dock [data-usual]:not([aria-disabled=true])");
    const target = usual ?? root.querySelector(".dock");
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
  }

  /** @param {Frame} frame */
  #isMine({ view }) {
    return view.to_move !== null && plays(this.session.room.seats[view.to_move]);
  }

  /** Out of turn a move does not wait for the acting: the server says if it came too late. @param {number | null} [seat] */
  #busy(seat) {
    const waits = seat !== undefined && seat !== this.#frame?.view.to_move;
    return this.#sending ?? (waits ? null : this.#acting);
  }

  /** @param {string} move @param {number | null} [seat] */
  #play(move, seat = this.#frame?.view.to_move) {
    return this.#replay?.retry?.play(move) ?? this.#send({ type: "move", move, seat });
  }

  /** A move is made on the frame that the player was looking at. @param {{type: string, move?: string, seat?: number | null}} message */
  async #send(message) {
    if (this.#busy(message.seat)) return false;
    const accepted = this.session.tell({ ...message, version: this.#frame?.version });
    this.#sending = accepted;
    this.session.redraw();
    await accepted;
    this.#sending = null;
    this.session.redraw();
    return accepted;
  }

  /**
   * A press that comes while the last move is under way is made again after it, if that move drew
   * nothing new and left the button in place.
   * @param {Event} press @param {() => unknown} act @param {number | null} [seat]
   */
  async #inTurn({ currentTarget: control }, act, seat) {
    if (!this.#busy(seat)) return act();
    const pressed = performance.now();
    while (this.#busy(seat)) await this.#busy(seat);
    const stands = control instanceof HTMLElement && control.isConnected;
    if (stands && this.#frame?.undo !== null && performance.now() - pressed < PRESS_KEPT)
      control.click();
  }

  /** A refused move keeps its button, which gives the reason. @param {Action} action @param {ButtonOptions} options */
  #button({ move, label, reason, warning }, options = {}) {
    const { look = "", key = move, usual, timeToSee, content, done, ...rest } = options;
    const { seat = this.#frame?.view.to_move, ...more } = rest;
    const { spell } = this;
    const play = async () => (await this.#play(move, seat)) && done?.();
    const act = (/** @type {HTMLElement} */ control) => {
      // What others do meanwhile leaves the question open, unless it changes the warning.
      const stands = () => control.isConnected && control.dataset.warning === warning;
      if (reason) toast(spell(reason));
      else if (!warning) play();
      else confirm(`${spell(label)}?`, spell(warning), "Yes, go ahead", play, stands);
    };
    const attributes = {
      key: `${key} for ${seat}`, // on a shared device, the next player's is new
      class: `button ${look}`,
      title: reason && spell(reason),
      "aria-disabled": reason !== null,
      "data-move": move,
      "data-usual": Boolean(usual),
      "data-warning": reason ? null : warning,
      ...more,
    };
    const press = (/** @type {Event} */ event) => {
      const control = /** @type {HTMLElement} */ (event.currentTarget);
      return this.#inTurn(event, () => act(control), seat);
    };
    return carefulButton(content ?? withWholeSum(spell(label)), press, attributes, timeToSee);
  }
}

/** A line may otherwise break between a sum and its sign. @param {string} label */
function withWholeSum(label) {
  const at = label.search(/ [+−]\S/) + 1;
  if (!at) return label;
  return h("span", {}, label.slice(0, at), h("span", { class: "sum" }, label.slice(at)));
}
