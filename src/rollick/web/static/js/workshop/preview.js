// The live board. While the draft has faults, it shows the last one that had none.

import { button } from "../buttons.js";
import { fill, h, make } from "../dom.js";
import { icon } from "../icons.js";
import { Board } from "../monopoly/board.js";

export class Preview {
  root = make("section", { class: "preview", "aria-label": "The board" });
  /** @type {Board | undefined} */
  #board;
  /** @type {Figures | undefined} */
  #figures;
  /** @type {number[]} the row that each drawn cell came from */
  #ids = [];
  #chosen = -1;
  #heated = true;
  #words = make("div", { class: "preview-words" });

  /** @param {(id: number) => void} pick */
  constructor(pick) {
    this.pick = pick;
    addEventListener("resize", () => this.#board?.layOut());
  }

  /** @param {Figures | null} figures @param {DraftRow[]} rows */
  show(figures, rows) {
    this.root.classList.toggle("outdated", !figures);
    if (figures) {
      const same = JSON.stringify(figures.scene) === JSON.stringify(this.#figures?.scene);
      this.#figures = figures;
      this.#ids = rows.map(({ id }) => id);
      if (!same) this.#draw(figures.scene);
    } else if (!this.#board) {
      fill(
        this.root,
        h("p", { class: "no-board" }, "The board is drawn once its faults are mended."),
      );
    }
    this.#paint();
  }

  clear() {
    this.#board = this.#figures = undefined;
    this.#chosen = -1;
  }

  /** @param {number} id */
  mark(id) {
    this.#chosen = id;
    const marked = this.#ids.indexOf(id);
    this.#board?.show({ odds: this.#heated ? this.#figures?.landing : null, marked });
    // A board taller than the screen scrolls by itself, and the table must not move with it.
    const cell = this.#board?.cells.children[marked];
    if (cell instanceof HTMLElement)
      this.root.scrollTop = cell.offsetTop - this.root.clientHeight / 2;
  }

  /** @param {BoardScene} scene */
  #draw(scene) {
    this.#board = new Board(scene, {
      height: (width) => Math.min(width * 1.45, Math.max(innerHeight - 160, 520)),
      pick: (cell) => this.pick(this.#ids[cell]),
    });
    this.#board.centre.append(this.#words);
    fill(this.root, this.#board.root);
    this.#board.layOut();
  }

  #paint() {
    if (!this.#board || !this.#figures) return;
    const { scene, spread } = this.#figures;
    const toggle = () => {
      this.#heated = !this.#heated;
      this.#paint();
    };
    this.mark(this.#chosen);
    const summary = this.root.classList.contains("outdated")
      ? "As it was before the faults."
      : `${scene.cells.length} cells; ${spread}.`;
    fill(
      this.#words,
      h("h2", {}, scene.name),
      h("p", {}, summary),
      button([icon("heat"), "Odds"], toggle, {
        class: "button quiet",
        "aria-pressed": this.#heated,
        key: "heat",
      }),
      h(
        "p",
        { class: `heat-key ${this.#heated ? "" : "off"}` },
        h("span", {}, "Seldom"),
        h("span", {}, "Often"),
      ),
    );
  }
}
