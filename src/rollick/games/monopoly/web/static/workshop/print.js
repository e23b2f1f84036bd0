// The Print dialog: what to print, the pictures and words that make it a gift, and a preview.

import { request } from "../../../js/api.js";
import { button } from "../../../js/buttons.js";
import { openDialog, showFailure } from "../../../js/dialogs.js";
import { h, make } from "../../../js/dom.js";
import { field } from "../../../js/fields.js";
import { recall, remember } from "../../../js/memory.js";
import { counted } from "../../../js/words.js";
import { fileName, pageTools } from "./outputs.js";
import { Photos } from "./photos.js";
import { post } from "./server.js";

/** @typedef {import("./history.js").History} History */

const PAPERS = { a4: "A4", letter: "Letter", poster: "50 cm poster" };
const PARTS = {
  board: "Board",
  deeds: "Deeds",
  cards: "Cards",
  money: "Money",
  pieces: "Pieces",
  rules: "Rule sheet",
};

/** They last while this page is open, and are no part of the draft. */
const pictures = {
  /** @type {{name: string, content: string} | null} */
  centre: null,
  photos: new Photos(),
};

/** @param {History} history @param {Edition} edition */
export function openPrint(history, edition) {
  return new PrintDialog(history, edition).refresh();
}

class PrintDialog {
  paper = String(recall("paper") ?? (/-(US|CA)$/.test(navigator.language) ? "letter" : "a4"));
  parts = new Set(Object.keys(PARTS));
  frame = make("iframe", { title: "The print-out" });
  /** @type {string | null} the address of the page, once it shows what is chosen */
  page = null;
  status = "";
  /** @type {string[]} */
  refusals = [];
  #asked = 0;

  /** @param {History} history @param {Edition} edition */
  constructor(history, edition) {
    this.history = history;
    this.seats = edition.seats;
    this.players = Math.max(...edition.seats);
    this.dialog = openDialog("Print", () => this.#content(), "printing");
  }

  async refresh() {
    const asked = ++this.#asked;
    this.#wait("Laying out the pages…");
    const order = {
      draft: this.history.draft,
      paper: this.paper,
      parts: this.paper === "poster" ? null : [...this.parts],
      players: this.players,
      picture: pictures.centre?.content,
      ...pictures.photos.order(this.history.draft),
    };
    /** @type {{page: string, cells: Record<string, number[]>} | Error} */
    const answer = await post("print", order).catch((error) => error);
    if (asked !== this.#asked || !this.dialog.isOpen()) return;
    if (answer instanceof Error) return this.#wait(answer.message);
    pictures.photos.cells = answer.cells;
    this.dialog.redraw();
    this.frame.onload = () => {
      if (asked !== this.#asked) return;
      [this.page, this.status] = [answer.page, ""];
      this.dialog.redraw();
    };
    // Setting `src` would add a step to the browser's Back button.
    this.frame.contentWindow?.location.replace(answer.page);
  }

  /** @param {string} status */
  #wait(status) {
    [this.page, this.status] = [null, status];
    this.dialog.redraw();
  }

  #content() {
    const file = `${fileName(this.history.draft)}-print.html`;
    const tools = this.page && pageTools(this.frame, this.page, file, "primary");
    const ready = tools && h("div", { class: "row" }, tools);
    return [
      h("div", { class: "print-tools" }, ready, h("p", { role: "status" }, this.status)),
      h("div", { class: "print-choices" }, this.#paperAndParts(), this.#ownTouches()),
      h("div", { class: "print-preview", "aria-busy": !this.page }, this.frame),
    ];
  }

  #paperAndParts() {
    /** @param {string[][]} options @param {string | number} value @param {(value: string) => void} set */
    const menu = (options, value, set) => {
      const onchange = (/** @type {FieldEvent} */ { target }) => {
        set(target.value);
        this.refresh();
      };
      const listed = options.map(([key, label]) => h("option", { value: key }, label));
      return h("select", { value, onchange }, listed);
    };
    const papers = menu(Object.entries(PAPERS), this.paper, (paper) => {
      this.paper = paper;
      if (paper !== "poster") remember("paper", paper);
    });
    if (this.paper === "poster") return [field("Paper", "The board alone", papers)];
    const [least, most] = [Math.min(...this.seats), Math.max(...this.seats)];
    const counts = Array.from({ length: most - least + 1 }, (_, n) => String(least + n));
    const players = menu(
      counts.map((count) => [count, count]),
      this.players,
      (count) => {
        this.players = Number(count);
      },
    );
    const parts = Object.entries(PARTS).map(([part, label]) => {
      const onchange = () => {
        if (!this.parts.delete(part)) this.parts.add(part);
        this.refresh();
      };
      const box = h("input", { type: "checkbox", checked: this.parts.has(part), onchange });
      return h("label", {}, box, label);
    });
    return [
      field("Paper", "", papers),
      field("Players", "For money and tokens", players),
      h("div", { class: "print-parts", role: "group", "aria-label": "Parts" }, parts),
    ];
  }

  #ownTouches() {
    const { centre, photos } = pictures;
    const words = () => openWords(this.history, () => this.refresh()).catch(showFailure("Words"));
    const dropCentre = () => {
      pictures.centre = null;
    };
    return [
      touch(
        "Centre picture",
        centre?.name ?? "Never saved with the board",
        centre && this.#remover("the picture", dropCentre),
        this.#chooser("picture", (name, content) => {
          pictures.centre = { name, content };
        }),
      ),
      touch(
        "Photos",
        photos.size ? counted(photos.size, "photo") : "For cells and their deeds",
        photos.size > 0 && this.#remover("the photos", () => photos.clear()),
        this.#chooser("photo", (name, content) => photos.add(name, content)),
      ),
      h(
        "div",
        { role: "alert" },
        this.refusals.map((text) => h("p", { class: "remark fault" }, text)),
      ),
      photos.list(this.history.draft, () => this.refresh()),
      touch(
        "Words",
        "Put it in your own language",
        button("Edit", words, { class: "button small", "aria-label": "Edit the words" }),
      ),
    ];
  }

  /** @param {string} what @param {() => void} remove */
  #remover(what, remove) {
    const press = () => {
      remove();
      this.refusals = [];
      this.refresh();
    };
    return button("Remove", press, { class: "button quiet", "aria-label": `Remove ${what}` });
  }

  /** The server shrinks each file once. @param {"picture" | "photo"} use @param {(name: string, content: string) => void} keep */
  #chooser(use, keep) {
    const onchange = async (/** @type {{target: HTMLInputElement}} */ { target }) => {
      const files = [...(target.files ?? [])];
      target.value = ""; // so that the same file, mended, can be chosen again
      this.refusals = [];
      for (const file of files) {
        this.#asked++;
        this.#wait(`Reading ${file.name}…`);
        const path = `workshop/print/${use}?filename=${encodeURIComponent(file.name)}`;
        await request(path, { method: "POST", body: file, patient: true }).then(
          ({ picture }) => keep(file.name, picture),
          (error) => this.refusals.push(error.message),
        );
      }
      this.refresh();
    };
    const multiple = use === "photo";
    const open = (/** @type {{currentTarget: any}} */ { currentTarget }) =>
      currentTarget.nextSibling.click();
    const label = multiple ? "Choose photos" : "Choose a picture";
    return [
      button("Choose", open, { class: "button small", "aria-label": label }),
      h("input", { key: use, type: "file", accept: "image/*", multiple, hidden: true, onchange }),
    ];
  }
}

/** @param {string} name @param {string} help @param {Child[]} controls */
function touch(name, help, ...controls) {
  const words = h("span", {}, h("b", {}, name), h("small", {}, help));
  return h("div", { class: "print-touch" }, words, controls);
}

/** @param {History} history @param {() => void} closed */
async function openWords(history, closed) {
  /** @type {{words: {key: string, english: string, is_paragraph: boolean}[]}} */
  const { words } = await post("print/words", history.draft);
  const lines = words.map(({ key, english, is_paragraph: paragraph }) => {
    const oninput = (/** @type {FieldEvent} */ { target }) => {
      const { [key]: _, ...others } = history.draft.words ?? {};
      // A board's text is one line, with nothing unseen in it.
      const typed = target.value.replaceAll(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ").trim();
      const own = typed ? { [key]: typed } : {};
      history.change({ words: { ...others, ...own } }, `word ${key}`);
    };
    const value = history.draft.words?.[key];
    return h(
      "label",
      {},
      h("span", {}, paragraph ? [h("b", {}, key), h("small", {}, english)] : english),
      h(paragraph ? "textarea" : "input", { value, oninput, dir: "auto", maxlength: 600 }),
    );
  });
  const advice =
    "What you leave empty stays English. A blank such as {amount} stands for a figure or a name." +
    " Your words are kept with the board.";
  const done = button("Done", () => dialog.close(), { class: "button primary" });
  const content = [
    h("p", { class: "aside" }, advice),
    h("div", { class: "print-words" }, lines),
    h("div", { class: "row sticky" }, done),
  ];
  const dialog = openDialog("Words", content, "wide");
  dialog.body.parentElement?.addEventListener("close", closed);
}
