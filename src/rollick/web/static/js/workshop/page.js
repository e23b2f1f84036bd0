// The board workshop. The server checks and appraises the draft; this page only shows it.

import { hostRoom, request } from "../api.js";
import { button, iconButton } from "../buttons.js";
import { openDialog, showFailure } from "../dialogs.js";
import { fill, h, make } from "../dom.js";
import { icon } from "../icons.js";
import { announce, toast } from "../notices.js";
import { History, keptDraft } from "./history.js";
import { openDownload, openPrint } from "./outputs.js";
import { Preview } from "./preview.js";
import { remarks } from "./row.js";
import { Checker, post } from "./server.js";
import { openSettings } from "./settings.js";
import { Sheet } from "./sheet.js";
import { starters } from "./start.js";
import { openBalance, openReport } from "./trials.js";

const KEYS = "↑ ↓ change row. Alt+↑ ↓ move the cell. Alt+Enter adds one.";

/** @param {{title: HTMLElement, main: HTMLElement}} page */
export async function showWorkshop({ title, main }) {
  /** @type {Record<string, Edition>} */
  const editions = await request("workshop/editions");
  document.title = "Board workshop · Rollick";
  fill(title, "Board workshop");
  const begin = (/** @type {Draft} */ draft) => new Bench(main, editions, draft);
  const kept = keptDraft();
  if (kept && kept.edition in editions) return void begin(kept);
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
  #figures;
  #name = make("input", {
    class: "board-name",
    "aria-label": "The board's name",
    placeholder: "Name your board",
  });
  #edition = make("span", { class: "tag" });
  #verdict = make("button", {
    type: "button",
    class: "verdict",
    onclick: () => this.#visitRemark(),
  });
  #general = make("div", { class: "general" });
  #help = make("p", { class: "sheet-help keys" }, KEYS);
  #steps = make("span", { class: "row joined" });

  /** @param {HTMLElement} main @param {Record<string, Edition>} editions @param {Draft} draft */
  constructor(main, editions, draft) {
    this.main = main;
    this.editions = editions;
    this.history = new History(draft, () => this.#showDraft());
    this.checker = new Checker((answer) => this.#showAnswer(answer));
    this.preview = new Preview((id) =>
      this.sheet.focus(this.history.draft.rows.findIndex((row) => row.id === id)),
    );
    /** @type {Sheet} */
    this.sheet = new Sheet(this.history, editions, (id, help) => {
      this.preview.mark(id);
      this.#help.textContent = help || KEYS;
      this.#help.classList.toggle("keys", !help);
    });
    this.#name.addEventListener("input", () =>
      this.history.change({ name: this.#name.value }, "name"),
    );
    addEventListener("keydown", (event) => this.#undoByKeys(event));
    main.className = "workshop bench";
    const cells = h(
      "section",
      { class: "card cells" },
      this.#tools(),
      this.#general,
      this.sheet.root,
    );
    fill(main, this.#head(), cells, this.preview.root);
    scrollTo({ top: 0, behavior: "instant" });
    this.#showDraft();
    this.checker.now();
  }

  #head() {
    const { history } = this;
    const edition = () => this.editions[history.draft.edition];
    const settings = async () => {
      await this.checker.now();
      openSettings(history, edition(), this.#figures);
    };
    const quiet = { class: "button quiet" };
    return h(
      "header",
      { class: "bench-head" },
      h("h1", { class: "unseen" }, "Board workshop"),
      h(
        "div",
        { class: "bench-title" },
        this.#name,
        h(
          "div",
          { class: "row" },
          this.#edition,
          button([icon("menu"), "Rules"], settings, quiet),
          button([icon("plus"), "New board"], () => this.#startAgain(), quiet),
        ),
      ),
      h(
        "div",
        { class: "bench-actions" },
        this.#action("chart", "Report", (draft) => openReport(draft, edition())),
        this.#action("scales", "Balance", (_, figures) => openBalance(history, edition(), figures)),
        this.#action("print", "Print", openPrint),
        this.#action("download", "Download", openDownload),
        this.#action(
          "next",
          "Play",
          async (draft) => hostRoom(await post("setup", draft)),
          "primary",
        ),
      ),
    );
  }

  /**
   * A button that needs a board with no faults, and otherwise leads to the first.
   * @param {import("../icons.js").IconName} picture @param {string} label
   * @param {(draft: Draft, figures: Figures) => unknown} act
   */
  #action(picture, label, act, look = "") {
    const attempt = async () => {
      const answer = await this.checker.now();
      if (answer instanceof Error) throw answer;
      if (answer.figures) return act(this.history.draft, answer.figures);
      toast("Mend the board's faults first.");
      this.#visitRemark();
    };
    const press = async (/** @type {Event} */ event) => {
      const control = /** @type {Element} */ (event.currentTarget);
      if (this.main.querySelector("[aria-busy]")) return;
      control.setAttribute("aria-busy", "true");
      await attempt().catch(showFailure(`${label} did not work`));
      control.removeAttribute("aria-busy");
    };
    return button([icon(picture), label], press, { class: `button ${look}` });
  }

  #tools() {
    const { sheet } = this;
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
      this.#steps,
      this.#help,
      this.#verdict,
    );
  }

  #showDraft() {
    const { draft, past, future } = this.history;
    if (this.#name.value !== draft.name) this.#name.value = draft.name;
    this.#edition.textContent = this.editions[draft.edition].title;
    fill(
      this.#steps,
      iconButton("undo", "Undo", () => this.history.undo(), { "aria-disabled": !past.length }),
      iconButton("redo", "Redo", () => this.history.redo(), { "aria-disabled": !future.length }),
    );
    this.main.dataset.edition = draft.edition;
    this.main.toggleAttribute("data-checking", true);
    this.sheet.show();
    this.checker.soon(draft);
  }

  /** @param {Appraisal | Error} answer */
  #showAnswer(answer) {
    if (answer instanceof Error) {
      const text = `${answer.message} Your draft is kept in this browser.`;
      fill(this.#general, h("p", { class: "remark warning" }, text));
      return this.#say("Not checked", "warning");
    }
    const { faults, warnings, figures } = answer;
    const general = (/** @type {Remark} */ remark) => remark.cell === null;
    this.#appraisal = answer;
    this.#figures = figures ?? this.#figures;
    this.main.toggleAttribute("data-checking", false);
    this.sheet.showAppraisal(answer);
    this.preview.show(figures, this.history.draft.rows);
    fill(this.#general, remarks(faults.filter(general), warnings.filter(general)));
    const [count, kind] = faults.length ? [faults.length, "fault"] : [warnings.length, "warning"];
    if (count) this.#say(`${count} ${kind}${count === 1 ? "" : "s"}`, kind);
    else this.#say("No faults", "sound");
  }

  /** @param {string} words @param {string} kind */
  #say(words, kind) {
    if (this.#verdict.textContent !== words) announce(words);
    this.#verdict.textContent = words;
    this.#verdict.dataset.kind = kind;
  }

  /** Go to the next row that has a fault or a warning. */
  #visitRemark() {
    const all = [...this.#appraisal.faults, ...this.#appraisal.warnings];
    const next = all.find(({ cell }) => cell !== null && cell > this.sheet.index) ?? all[0];
    if (typeof next?.cell === "number") this.sheet.focus(next.cell, next.key);
    else this.#general.scrollIntoView({ block: "center" });
  }

  #startAgain() {
    const replace = (/** @type {Draft} */ draft) => {
      dialog.close();
      this.#figures = undefined;
      this.sheet.clear();
      this.preview.clear();
      this.history.change(draft);
    };
    const caution =
      "It takes the place of this one. Undo brings this one back until you leave the page; to keep it, download it first.";
    const content = [h("p", {}, caution), starters(this.editions, replace)];
    const dialog = openDialog("New board", content, "wide");
  }

  /** @param {KeyboardEvent} event */
  #undoByKeys(event) {
    const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
    if ((key !== "z" && key !== "y") || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) this.history.redo();
    else this.history.undo();
  }
}
