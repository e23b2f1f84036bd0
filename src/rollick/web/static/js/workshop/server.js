// Asking the server about a draft.

import { request } from "../api.js";
import { pause } from "../motion.js";

const TYPING_PAUSE = 200;
const RETRY_PAUSE = 3000;
const POLL_PAUSE = 400;

/** @template T @param {string} path @param {unknown} body @returns {Promise<T>} */
export function post(path, body) {
  return request(`workshop/${path}`, { method: "POST", body: JSON.stringify(body) });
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
 * @param {object} wish @param {(share: number) => void} progress @param {() => boolean} wanted
 * @returns {Promise<T | null>}
 */
export async function simulate(wish, progress, wanted) {
  /** @type {{simulation: string}} */
  const { simulation } = await post("simulations", wish);
  const path = `workshop/simulations/${simulation}`;
  const release = () => request(path, { method: "DELETE", keepalive: true }).catch(() => {});
  addEventListener("pagehide", release);
  try {
    while (wanted()) {
      /** @type {SimulationStatus<T>} */
      const status = await request(path);
      if (status.failure) throw new Error(status.failure);
      if (status.result) return status.result;
      progress(status.progress);
      await pause(POLL_PAUSE);
    }
    return null;
  } finally {
    removeEventListener("pagehide", release);
    release();
  }
}
