// "Your tables": the rooms that this browser has been in, and how each stands.

import { address } from "./address.js";
import { request } from "./api.js";
import { button } from "./buttons.js";
import { fill, h, make } from "./dom.js";
import { noteVisit, visits } from "./memory.js";
import { listed } from "./words.js";

const SHOWN_AT_FIRST = 12;
const JUST_LEFT = 12 * 60 * 60 * 1000; // milliseconds

/** @typedef {ReturnType<typeof visits>[number]} Table */

/** `latest` is the way back for someone who has left a game by mistake, so it belongs at the top. */
export function yourTables() {
  const latest = make("section", { class: "your-tables latest" });
  const all = make("section", { class: "your-tables" });
  const asked = new Set();
  let most = SHOWN_AT_FIRST;

  const showAll = () => {
    most = Infinity;
    draw();
  };

  function draw() {
    const tables = visits().filter((visit) => visit.names?.length);
    const shown = tables.slice(0, most);
    const left = tables.find(({ over, seen = 0 }) => !over && Date.now() - seen < JUST_LEFT);
    fill(
      latest,
      left && [h("h2", {}, "Back to your table"), h("ul", { class: "tables" }, tableLink(left))],
    );
    fill(
      all,
      tables.length > 0 && [
        h("h2", {}, "Your tables"),
        h("ul", { class: "tables" }, shown.map(tableLink)),
        tables.length > most && button(`Show all ${tables.length}`, showAll),
      ],
    );
    for (const table of shown.filter(({ room, over }) => !over && !asked.has(room))) {
      asked.add(table.room);
      catchUp(table).then(draw);
    }
  }

  // Back may show the page just as it was left, which was before the room was made.
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    asked.clear();
    draw();
  });
  draw();
  return { latest, all };
}

/** A game goes on, or ends, while this browser is away. @param {Table} table */
async function catchUp({ room, seen }) {
  try {
    /** @type {{started: boolean, over: boolean, names: string[], winners: number[]}} */
    const { started, over, names, winners } = await request(`rooms/${room}`);
    const won = winners.length ? `: ${listed(winners.map((seat) => names[seat]))} won` : "";
    const status = over ? `Finished${won}` : started ? "In play" : "Not started";
    noteVisit(room, { seen, names, over, status });
  } catch (error) {
    const { code } = /** @type {import("./api.js").Refusal} */ (error);
    if (code === "missing") noteVisit(room, { seen, names: [] });
    if (code === "invalid") noteVisit(room, { seen, status: "Cannot be opened" });
  }
}

/** @param {Table} table */
function tableLink({ room, title, names = [], seen = 0, status = "…", over }) {
  const day = new Date(seen).toLocaleDateString("en", { day: "numeric", month: "short" });
  const line = (/** @type {string} */ look, /** @type {string} */ text) =>
    h("span", { class: look, "data-shortened": true }, text);
  return h(
    "li",
    { key: room, class: over ? "finished" : null },
    h(
      "a",
      { href: address(`r/${room}`) },
      h("strong", {}, title),
      h("small", {}, day),
      line("names", names.join(", ")),
      line("status", status),
    ),
  );
}
