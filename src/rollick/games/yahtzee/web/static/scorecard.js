// Everyone's card. A phone has room for one at a time, with its two halves side by side.

import { button } from "../../js/buttons.js";
import { openDialog } from "../../js/dialogs.js";
import { h } from "../../js/dom.js";
import { seatColour, token } from "../../js/pieces.js";
import { guideEntry } from "../../js/room/guide.js";

/** @typedef {YahtzeeView["players"][number]} Player */

/** A box's name and help, which opens the whole of it. @param {Box} box */
export function boxLabel({ title, help, text, dice }) {
  const explain = () => openDialog(title, guideEntry({ text, dice }));
  return button([h("b", {}, title), h("small", {}, help)], explain, { class: "box-label" });
}

/** A card may have a box called `constructor`. @template T @param {Record<string, T>} table @param {string} key */
const own = (table, key) => (Object.hasOwn(table, key) ? table[key] : undefined);

/**
 * The mover's open boxes show what the dice would score.
 * @param {Stage<YahtzeeScene, YahtzeeMoment>} stage @param {YahtzeeMoment} moment
 * @param {number} shown the seat that a phone shows @param {(seat: number) => void} choose
 */
export function scorecard(stage, { view, controls, mine }, shown, choose) {
  const { boxes, upper_target, upper_bonus, highest_total } = stage.scene;
  const column = (/** @type {number} */ seat) => ({
    class: `${seat === view.to_move ? "to-move" : ""} ${seat === shown ? "shown" : ""}`,
    style: { "--seat": seatColour(seat) },
  });

  /** @type {(title: Child, look: string | null, entry: (player: Player, seat: number) => Child) => Child} */
  const row = (title, look, entry) =>
    h(
      "tr",
      { class: look },
      h("th", { scope: "row" }, title),
      view.players.map((player, seat) => h("td", column(seat), entry(player, seat))),
    );

  /** @param {string} box @param {string} title */
  function preview(box, title) {
    const offer = own(view.offers, box);
    if (!offer) return null;
    const points = [offer.points, offer.bonus > 0 && h("small", {}, `+${offer.bonus}`)];
    if (!mine)
      return h("span", { class: "ghost" }, h("span", { class: "unseen" }, "would score "), points);
    const bonus = offer.bonus ? `, and a bonus of ${offer.bonus}` : "";
    return stage.button(controls.scores[box], {
      look: offer.points ? "box" : "box nothing",
      content: points,
      "aria-label": `Score ${offer.points} in ${title}${bonus}`,
    });
  }

  /** @type {(label: string, rows: Child) => Child} */
  const table = (label, rows) => {
    const names = view.players.map(({ name }) => h("th", { scope: "col" }, name));
    const head = h("thead", { class: "unseen" }, h("tr", {}, h("td"), names));
    return h("table", { "aria-label": label }, head, h("tbody", {}, rows));
  };
  const section = (/** @type {boolean} */ upper) =>
    boxes
      .filter((each) => each.upper === upper)
      .map((each) =>
        row(
          boxLabel(each),
          null,
          (player, seat) =>
            own(player.boxes, each.box) ?? (seat === view.to_move && preview(each.box, each.title)),
        ),
      );
  const plain = (/** @type {string} */ title, /** @type {string} */ help) =>
    h("span", { class: "box-label" }, h("b", {}, title), help && h("small", {}, help));
  const progress = (/** @type {Player} */ player) =>
    player.upper_bonus || h("small", {}, `${player.upper_total}/${upper_target}`);
  const bonus = row(
    plain("Bonus", `${upper_bonus} if these reach ${upper_target}`),
    "bonus",
    progress,
  );
  const upper = section(true);
  if (upper.length && upper_bonus) upper.push(bonus);
  const rows = [...upper, ...section(false)];
  const half = Math.ceil(rows.length / 2);
  const labels =
    upper.length === half ? ["Upper section", "Lower section"] : ["Boxes", "More boxes"];
  const tabs = view.players.map(({ name, total }, seat) => {
    const words = [token(seat), h("bdi", { "data-shortened": true }, name), h("b", {}, total)];
    const label = `${name}'s card: ${total}`;
    return button(words, () => choose(seat), {
      ...column(seat),
      "aria-label": label,
      "aria-pressed": seat === shown,
    });
  });
  const owner = h("bdi", { class: "owner", "data-shortened": true }, view.players[shown].name);
  const sizes = {
    "--players": view.players.length,
    "--half": half,
    "--figures": String(highest_total).length,
  };
  return h(
    "div",
    { class: "scorecard", style: sizes },
    h("div", { class: view.players.length > 4 ? "card-tabs crowded" : "card-tabs" }, tabs),
    table(labels[0], rows.slice(0, half)),
    rows.length > 1 && table(labels[1], rows.slice(half)),
    table("Totals", [
      view.players.some((player) => player.yahtzee_bonus) &&
        row(plain("Extra Yahtzees", ""), "bonus", (player) => player.yahtzee_bonus),
      row(h("span", { class: "who" }, "Total", owner), "total", (player) => player.total),
    ]),
  );
}
