// The board workshop. The server checks and appraises the draft; this page only shows it.

import { hostRoom, request } from "../../../js/api.js";
import { button, iconButton, tool } from "../../../js/buttons.js";
import { openDialog, redrawDialogs, showFailure } from "../../../js/dialogs.js";
import { fill, h } from "../../../js/dom.js";
import { icon } from "../../../js/icons.js";
import { announce, toast } from "../../../js/notices.js";
import { counted } from "../../../js/words.js";
import { CardEditor } from "./cards.js";
import { openCompare } from "./compare.js";
import { keptDraft, noteEarlier, noteOpened, ownKey } from "./drafts.js";
import { fileNotes, generalRemarks } from "./general.js";
import { History } from "./history.js";
import { openDownload } from "./outputs.js";
import { Preview } from "./preview.js";
import { openPrint } from "./print.js";
import { Checker, post } from "./server.js";
import { openSettings } from "./settings.js";
import { Sheet } from "./sheet.js";
import { otherDrafts, starters } from "./start.js";
import { openBalance, openReport } from "./trials.js";

const KEYS = "↑ ↓ change row. Alt+↑ ↓ move the cell. Alt+Enter adds one.";

/** @param {{title: HTMLElement, main: HTMLElement}} page */
export default async function showWorkshop({ title, main }) {
  /** @type {Record<string, Edition>} */
  const editions = await request("workshop/editions");
  document.title = "Board workshop · Rollick";
  fill(title, "Board workshop");
  const begin = (/** @type {string} */ key) => new Bench(main, editions, key);
  const key = ownKey();
  if (key && String(keptDraft(key)?.edition) in editions) return void begin(key);
  main.className = "home workshop";
  fill(
    main,
    h(
      "section",
      { class: "hero" },
      h("h1", {}, "Make it your ", h("em", {}, "town"), "."),
      h(
        "p",
        {},
        "Design a Monopoly board, learn whether it is any good, then play it or print it.",
      ),
    ),
    starters(editions, begin),
  );
}

class Bench {
  /** @type {Appraisal} */
  #appraisal = { faults: [], warnings: [], figures: null };
  /** @type {Figures | undefined} the latest, even if the draft has had faults since */
  figures;
  /** The key of the draft that is shown. */
  #key = "";
  /** @type {Error | undefined} why the last check got no answer */
  #trouble;
  #verdict = { words: "", kind: "" };
  #help = "";
  /** @type {string | undefined} the action that is under way */
  #busy;

  /** @param {HTMLElement} main @param {Record<string, Edition>} editions @param {string} key */
  constructor(main, editions, key) {
    this.main = main;
    this.editions = editions;
    this.history = new History(key, () => this.#showDraft());
    this.checker = new Checker((answer) => this.#showAnswer(answer));
    this.preview = new Preview((id) =>
      this.sheet.focus(this.history.draft.rows.findIndex((row) => row.id === id)),
    );
    /** @type {Sheet} */
    this.sheet = new Sheet(this.history, editions, (id, help) => {
      this.preview.mark(id);
      this.#help = help;
      this.#draw();
    });
    addEventListener("keydown", (event) => this.#undoByKeys(event));
    main.className = "workshop bench";
    this.#showDraft();
    scrollTo({ top: 0, behavior: "instant" });
    this.checker.now();
  }

  get edition() {
    return this.editions[this.history.draft.edition];
  }

  get faults() {
    return this.#appraisal.faults;
  }

  #draw() {
    const notes = fileNotes(this.#key, (key) => this.history.open(key));
    const general = h("div", { class: "general" }, notes, this.#general());
    const cells = h("section", { class: "card cells" }, this.#tools(), general, this.sheet.root);
    fill(this.main, this.#head(), cells, this.preview.root);
  }

  #head() {
    const { history, edition } = this;
    const checked = (/** @type {() => unknown} */ open) => () => this.checker.now().then(open);
    const report = (/** @type {Draft} */ draft) => {
      noteEarlier(history.key, "reported", draft);
      openReport(draft, edition);
    };
    const download = () => openDownload(history.draft, this.faults.length > 0);
    const name = h("input", {
      class: "board-name",
      "aria-label": "The board's name",
      placeholder: "Name your board",
      "data-shortened": true,
      value: history.draft.name,
      oninput: (/** @type {FieldEvent} */ { target }) =>
        history.change({ name: target.value }, "name"),
    });
    return h(
      "header",
      { class: "bench-head" },
      h("h1", { class: "unseen" }, "Board workshop"),
      h(
        "div",
        { class: "bench-title" },
        name,
        h(
          "div",
          { class: "row" },
          h("span", { class: "tag" }, edition.title),
          tool(
            "menu",
            "Rules",
            checked(() => openSettings(this)),
          ),
          tool(
            "card",
            "Cards",
            checked(() => new CardEditor(this)),
          ),
          tool("plus", "New board", () => this.#startAgain()),
        ),
      ),
      h(
        "div",
        { class: "bench-actions" },
        this.#action("chart", "Report", this.#ifSound(report)),
        this.#action(
          "trade",
          "Compare",
          this.#ifSound(() => openCompare(this)),
        ),
        this.#action(
          "scales",
          "Balance",
          this.#ifSound((_, figures) => openBalance(history, edition, figures)),
        ),
        this.#action(
          "print",
          "Print",
          this.#ifSound(() => openPrint(history, edition)),
        ),
        this.#action("download", "Download", download),
        this.#action(
          "next",
          "Play",
          this.#ifSound(async (draft) => hostRoom(await post("setup", draft))),
          "primary",
        ),
      ),
    );
  }

  /**
   * An action that needs a board with no faults, and otherwise leads to the first.
   * @param {(draft: Draft, figures: Figures) => unknown} act
   */
  #ifSound(act) {
    return (/** @type {Appraisal} */ { figures }) => {
      if (figures) return act(this.history.draft, figures);
      toast("Mend the board's faults first.");
      this.#visitRemark();
    };
  }

  /**
   * A button that acts once the draft has been checked.
   * @param {import("../../../js/icons.js").IconName} picture @param {string} label
   * @param {(answer: Appraisal) => unknown} act
   */
  #action(picture, label, act, look = "") {
    const attempt = async () => {
      const answer = await this.checker.now();
      if (answer instanceof Error) throw answer;
      return act(answer);
    };
    const press = async () => {
      if (this.#busy) return;
      this.#busy = label;
      this.#draw();
      await attempt().catch(showFailure(`${label} did not work`));
      this.#busy = undefined;
      this.#draw();
    };
    const attributes = { class: `button ${look}`, "aria-busy": this.#busy === label || null };
    return button([icon(picture), label], press, attributes);
  }

  #tools() {
    const { sheet, history } = this;
    const { words, kind } = this.#verdict;
    const onRow = (/** @type {() => void} */ act) => () =>
      sheet.index < 0 ? toast("Choose a cell in the table first.") : act();
    return h(
      "div",
      { class: "sheet-tools" },
      iconButton("plus", "Add a cell", () => sheet.add()),
      iconButton(
        "up",
        "Move the cell up",
        onRow(() => sheet.moveTo(sheet.index - 1)),
      ),
      iconButton(
        "down",
        "Move the cell down",
        onRow(() => sheet.moveTo(sheet.index + 1)),
      ),
      iconButton(
        "bin",
        "Remove the cell",
        onRow(() => sheet.remove()),
      ),
      iconButton("undo", "Undo", () => history.undo(), { "aria-disabled": !history.past.length }),
      iconButton("redo", "Redo", () => history.redo(), { "aria-disabled": !history.future.length }),
      h("p", { class: `sheet-help ${this.#help ? "" : "keys"}` }, this.#help || KEYS),
      button(words || null, () => this.#visitRemark(), { class: "verdict", "data-kind": kind }),
    );
  }

  /** What is said of the whole board, and of no one cell. */
  #general() {
    if (this.#trouble) {
      const text = `${this.#trouble.message} Your draft is kept in this browser.`;
      return h("p", { class: "remark warning" }, text);
    }
    return generalRemarks(this, this.#appraisal.warnings);
  }

  #showDraft() {
    const { key, draft } = this.history;
    if (key !== this.#key) {
      this.#key = key;
      this.figures = undefined;
      this.#appraisal = { faults: [], warnings: [], figures: null };
      this.sheet.clear();
      this.preview.clear();
    }
    this.main.dataset.edition = draft.edition;
    this.main.toggleAttribute("data-checking", true);
    this.#draw();
    this.sheet.show();
    redrawDialogs();
    this.checker.soon(draft);
  }

  /** @param {Appraisal | Error} answer */
  #showAnswer(answer) {
    const verdict = verdictOn(answer);
    if (verdict.words !== this.#verdict.words) announce(verdict.words);
    this.#verdict = verdict;
    this.#trouble = answer instanceof Error ? answer : undefined;
    if (answer instanceof Error) return this.#draw();
    this.#appraisal = answer;
    this.figures = answer.figures ?? this.figures;
    // A board that came with faults can be played only as it was when they were mended.
    if (answer.figures) noteOpened(this.#key, this.history.draft);
    this.main.toggleAttribute("data-checking", false);
    this.#draw();
    this.preview.show(answer.figures, this.history.draft.rows);
    this.sheet.showAppraisal(answer);
    redrawDialogs();
  }

  /** Go to the next row that has a fault or a warning. */
  #visitRemark() {
    const all = [...this.#appraisal.faults, ...this.#appraisal.warnings];
    const next = all.find(({ cell }) => cell !== null && cell > this.sheet.index) ?? all[0];
    if (typeof next?.cell === "number") this.sheet.focus(next.cell, next.key);
    else this.main.querySelector(".general")?.scrollIntoView({ block: "center" });
  }

  #startAgain() {
    const begin = (/** @type {string} */ key) => {
      dialog.close();
      this.history.open(key);
    };
    const ways = starters(this.editions, begin);
    const kept = h("p", { class: "aside" }, "This board stays among your drafts, in this browser.");
    const dialog = openDialog(
      "New board",
      () => [kept, otherDrafts(this.#key, begin), ways],
      "wide",
    );
  }

  /** @param {KeyboardEvent} event */
  #undoByKeys(event) {
    const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
    if ((key !== "z" && key !== "y") || document.querySelector("dialog[open]:not(.cards-dialog)"))
      return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) this.history.redo();
    else this.history.undo();
  }
}

/** @param {Appraisal | Error} answer */
function verdictOn(answer) {
  if (answer instanceof Error) return { words: "Not checked", kind: "warning" };
  const { faults, warnings } = answer;
  const [count, kind] = faults.length ? [faults.length, "fault"] : [warnings.length, "warning"];
  return count ? { words: counted(count, kind), kind } : { words: "No faults", kind: "sound" };
}
