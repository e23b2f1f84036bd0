// The replay slider. It fetches frames a page at a time.

import { roomRequest } from "../api.js";
import { iconButton, toast } from "../chrome.js";
import { button, fill, h } from "../dom.js";

const FRAMES_A_PAGE = 100;

/** @typedef {{last: number, frames: Frame[]}} Page */

/**
 * @param {string} room @param {(frame: Frame) => void} show @param {() => void} leave
 * @param {(text: string) => string} spell
 */
export function createReplay(room, show, leave, spell) {
  /** @type {Map<number, Promise<Page>>} */
  const pages = new Map();
  const slider = h("input", {
    type: "range",
    min: 0,
    max: 0,
    value: 0,
    "aria-label": "Move",
    "data-key": "slider",
  });
  const title = h("h2", {}, "Replay");
  const story = h("p", { class: "story" });

  /** @param {number} move */
  async function go(move) {
    slider.value = String(move);
    const wanted = slider.valueAsNumber;
    const start = wanted - (wanted % FRAMES_A_PAGE);
    const asked = pages.get(start) ?? roomRequest(room, `replay?start=${start}`);
    pages.set(start, asked);
    try {
      const { last, frames } = await asked;
      if (slider.valueAsNumber !== wanted || !slider.isConnected) return;
      if (slider.max === "0") slider.max = String(last);
      const frame = frames[wanted - start];
      const told = spell(frame.events?.map((event) => event.text).join(" ") || "The game begins.");
      slider.setAttribute("aria-valuetext", `Move ${wanted}. ${told}`);
      fill(title, `Replay: move ${wanted} of ${slider.max}`);
      fill(story, told);
      show(frame);
    } catch (error) {
      pages.delete(start);
      toast(/** @type {Error} */ (error).message);
    }
  }

  slider.addEventListener("input", () => go(slider.valueAsNumber));
  go(0);
  const controls = h(
    "div",
    { class: "row joined scrubber" },
    iconButton("back", "Previous move", () => go(slider.valueAsNumber - 1)),
    slider,
    iconButton("next", "Next move", () => go(slider.valueAsNumber + 1)),
    button("Done", leave, { class: "button small", "data-key": "done" }),
  );
  const panel = h("div", { class: "replay-panel" });
  return { content: [h("header", {}, h("div", {}, title, story)), panel, controls], panel, slider };
}
