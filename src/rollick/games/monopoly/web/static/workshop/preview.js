// The live board. While the draft has faults, it shows the last one that had none.

import { tool } from "../../../js/buttons.js";
import { fill, h, make } from "../../../js/dom.js";
import { Board } from "../board.js";

export class Preview {
  root = make("section", { class: "preview", "aria-label": "The board" });
  /** @type {Board | undefined} never replaced, as the browser holds the scroll in place by it */
  #board;
  /** @type {Figures | undefined} */
  #figures;
  /** @type {number[]} the row that each drawn cell came from */
  #ids = [];
  #chosen = -1;
  #heated = true;
  #outdated = false;

  /** @param {(id: number) => void} pick */
  constructor(pick) {
    this.pick = pick;
    addEventListener("resize", () => this.#board?.layOut());
  }

  /** @param {Figures | null} figures @param {DraftRow[]} rows */
  show(figures, rows) {
    this.#outdated = !figures;
    if (figures) {
      this.#figures = figures;
      this.#ids = rows.map(({ id }) => id);
      this.#layOut({ ...figures.scene, name: "The board" });
    }
    this.#draw();
  }

  clear() {
    this.#figures = undefined;
    this.#chosen = -1;
  }

  /** @param {number} id */
  mark(id) {
    this.#chosen = id;
    if (this.#figures) this.#draw();
  }

  /** @param {BoardScene} scene */
  #layOut(scene) {
    this.#board ??= new Board(scene, {
      height: (width) => Math.min(width * 1.45, Math.max(innerHeight - 160, 520)),
      pick: (cell) => this.pick(this.#ids[cell]),
      proof: true,
    });
    fill(this.root, this.#board.root);
    this.#board.setScene(scene);
  }

  #draw() {
    const [board, figures] = [this.#board, this.#figures];
    this.root.classList.toggle("outdated", this.#outdated);
    if (!board || !figures) {
      const excuse = "The board is drawn once its faults are mended.";
      return fill(this.root, h("p", { class: "no-board" }, excuse));
    }
    const marked = this.#ids.indexOf(this.#chosen);
    board.show({ odds: this.#heated ? figures.landing : null, marked });
    fill(board.centre, this.#words(figures));
    // A board taller than the screen scrolls by itself, and the table must not move with it.
    const cell = board.cells.children[marked];
    if (cell instanceof HTMLElement)
      this.root.scrollTop = cell.offsetTop - this.root.clientHeight / 2;
  }

  /** @param {Figures} figures */
  #words({ scene, spread }) {
    const toggle = () => {
      this.#heated = !this.#heated;
      this.#draw();
    };
    const summary = `${scene.cells.length} cells; ${spread}.`;
    return h(
      "div",
      { class: "preview-words" },
      h("h2", {}, scene.name),
      h("p", {}, this.#outdated ? "As it was before the faults." : summary),
      tool("heat", "Odds", toggle, { "aria-pressed": this.#heated }),
      h(
        "p",
        { class: `heat-key ${this.#heated ? "" : "off"}` },
        h("span", {}, "Seldom"),
        h("span", {}, "Often"),
      ),
    );
  }
}
