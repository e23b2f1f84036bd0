// Asking the server about a draft.

import { address } from "../../../js/address.js";
import { Refusal, request } from "../../../js/api.js";
import { pause } from "../../../js/motion.js";

const TYPING_PAUSE = 200;
const RETRY_PAUSE = 3000;
const POLL_PAUSE = 400;
const LINE_PAUSE = 1000;
const MOST_MISSED_POLLS = 15;

/** @typedef {{place: number | null, progress: number}} Progress `place` is in line, from 1 */

/** @template T @param {string} path @param {unknown} body @returns {Promise<T>} */
export async function post(path, body) {
  return located(await request(`workshop/${path}`, { method: "POST", body: JSON.stringify(body) }));
}

/** The server names a page from its own root, which a proxy may move. @param {any} answer */
function located(answer) {
  return answer.page ? { ...answer, page: address(`.${answer.page}`) } : answer;
}

/** Has each draft checked once the typing pauses. Only the latest draft's answer is passed on. */
export class Checker {
  /** @type {Draft | undefined} */
  #latest;
  #timer = 0;
  /** @type {Promise<Appraisal | Error> | undefined} */
  #answer;

  /** @param {(answer: Appraisal | Error) => void} show */
  constructor(show) {
    this.show = show;
  }

  /** @param {Draft} draft */
  soon(draft, wait = TYPING_PAUSE) {
    clearTimeout(this.#timer);
    this.#latest = draft;
    this.#answer = undefined;
    this.#timer = setTimeout(() => this.now(), wait);
  }

  /** The answer for the latest draft. */
  now() {
    this.#answer ??= this.#ask(/** @type {Draft} */ (this.#latest));
    return this.#answer;
  }

  /** @param {Draft} draft @returns {Promise<Appraisal | Error>} */
  async #ask(draft) {
    const answer = await post("check", draft).catch((error) => error);
    if (draft !== this.#latest) return this.now();
    this.show(answer);
    if (answer instanceof Error) this.soon(draft, RETRY_PAUSE);
    return answer;
  }
}

/**
 * Run a simulation to its result, or to null once it is no longer wanted.
 * @template T
 * @param {object} wish @param {(now: Progress) => void} show @param {() => boolean} wanted
 * @returns {Promise<T | null>}
 */
export async function simulate(wish, show, wanted) {
  /** @type {{simulation: string}} */
  const { simulation } = await post("simulations", wish);
  const path = `workshop/simulations/${simulation}`;
  const release = () => request(path, { method: "DELETE", keepalive: true }).catch(() => {});
  addEventListener("pagehide", release);
  try {
    let missed = 0;
    while (wanted()) {
      /** @type {(SimulationStatus<T> & Progress) | null} */
      const status = await request(path).catch((error) => {
        // A moment without Wi-Fi should not cost a place in line.
        const gone = error instanceof Refusal && error.code === "missing";
        if (gone || ++missed > MOST_MISSED_POLLS) throw error;
        return null;
      });
      if (status?.failure) throw new Error(status.failure);
      if (status?.result) return located(status.result);
      if (status) {
        missed = 0;
        show(status);
      }
      await pause(status?.place === null ? POLL_PAUSE : LINE_PAUSE);
    }
    return null;
  } finally {
    removeEventListener("pagehide", release);
    release();
  }
}
