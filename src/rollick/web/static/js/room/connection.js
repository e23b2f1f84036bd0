// The room's socket. It comes back by itself, and pairs each message with its answer.

const QUIET_MILLISECONDS = 10_000;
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
   * @param {{token(): string | undefined, receive(message: Incoming): void, lost(): void}} page
   */
  constructor(room, page) {
    this.url = `${location.origin.replace("http", "ws")}/api/rooms/${room}/socket`;
    this.page = page;
    this.#open();
    setInterval(() => this.#checkPulse(), QUIET_MILLISECONDS);
    // A phone that wakes has often lost its socket without being told.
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
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", token: this.page.token() }));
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
    this.page.lost();
    const wait = Math.min(LONGEST_WAIT, 250 * 2 ** this.#failures++);
    this.#retry = setTimeout(() => this.#open(), wait * (0.5 + Math.random() / 2));
  }

  #checkPulse() {
    this.#silences += 1;
    if (this.#silences > 2) this.#drop();
    else if (this.#silences === 2) this.ask({ type: "ping" });
  }

  #wake() {
    if (this.#ended) return;
    if (!this.#socket) {
      this.#open();
    } else if (this.#welcomed) {
      const doubt = setTimeout(() => this.#drop(), LONGEST_WAIT);
      this.ask({ type: "ping" }).then(() => clearTimeout(doubt));
    }
  }
}
