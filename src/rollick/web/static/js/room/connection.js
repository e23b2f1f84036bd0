// The room's socket. It comes back by itself, and pairs each message with its answer.

import { address } from "../address.js";

// Silence is counted in beats, not by the clock, which runs on while a phone sleeps.
const BEAT = 250;
const PING_AFTER = 4;
const DOUBT_AFTER = 10;
const DROP_AFTER = 32;
const LONGEST_WAIT = 3000;

/** @type {Answer} */
const OFFLINE = {
  type: "refused",
  code: "offline",
  reason: "The connection dropped. Check the table once it is back.",
};

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, (answer: Answer) => void>} */
  #waiting = new Map();
  #lastId = 0;
  #failures = 0;
  #silences = 0;
  #retry = 0;
  #ended = false;
  #welcomed = false;

  /**
   * @param {string} room
   * @param {{hello(): object, receive(message: Incoming): void, trouble(kind: "slow" | "lost"): void}} page
   */
  constructor(room, page) {
    this.url = address(`api/rooms/${room}/socket`).replace("http", "ws");
    this.page = page;
    this.#open();
    setInterval(() => this.#checkPulse(), BEAT);
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
    addEventListener("online", () => this.#wake());
  }

  /** A message is never sent twice: after a drop, the new view shows whether it arrived. @param {object} message @returns {Promise<Answer>} */
  ask(message) {
    if (!this.#welcomed) return Promise.resolve(OFFLINE);
    const id = ++this.#lastId;
    this.#socket?.send(JSON.stringify({ ...message, id }));
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  end() {
    this.#ended = true;
    this.#drop();
  }

  #open() {
    clearTimeout(this.#retry);
    const socket = new WebSocket(this.url);
    this.#socket = socket;
    this.#silences = 0;
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", ...this.page.hello() }));
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#drop();
  }

  /** @param {Incoming} message */
  #receive(message) {
    this.#silences = 0;
    if (message.type === "welcome") {
      this.#welcomed = true;
      this.#failures = 0;
    }
    this.page.receive(message);
    if (message.type === "ok" || message.type === "refused") {
      this.#waiting.get(message.id)?.(message);
      this.#waiting.delete(message.id);
    }
  }

  #drop() {
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
    this.#welcomed = false;
    for (const resolve of this.#waiting.values()) resolve(OFFLINE);
    this.#waiting.clear();
    if (this.#ended) return;
    this.page.trouble("lost");
    const wait = Math.min(LONGEST_WAIT, 250 * 2 ** this.#failures++);
    this.#retry = setTimeout(() => this.#open(), wait * (0.5 + Math.random() / 2));
  }

  /** A network that hangs, or a phone that wakes, loses the socket without a word. */
  #checkPulse() {
    if (!this.#socket || document.hidden) return;
    this.#silences += 1;
    if (this.#silences === PING_AFTER) this.ask({ type: "ping" });
    else if (this.#silences === DOUBT_AFTER && this.#welcomed) this.page.trouble("slow");
    else if (this.#silences === DROP_AFTER) this.#drop();
  }

  #wake() {
    if (!this.#ended && !this.#socket) this.#open();
  }
}
