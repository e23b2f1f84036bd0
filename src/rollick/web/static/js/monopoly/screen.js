import { roomRequest } from "../api.js";
import { confirm, openDialog, toast } from "../chrome.js";
import { button, fill, h, pause } from "../dom.js";
import { dice, tumble } from "../pieces.js";
import { tool } from "../room/dock.js";
import { Board } from "./board.js";
import { deedCard, swatch } from "./deed.js";
import { auctionPanel, createBidding, landList, offerPanel } from "./panels.js";
import { openTrade } from "./trade.js";
import { money, placeName, speller } from "./words.js";

const STORY_LINES = 4;
const DESKTOP = matchMedia("(min-width: 960px)");

/** @param {Stage<BoardScene>} stage @returns {GameScreen<MonopolyView, MonopolyControls>} */
export function monopolyScreen(stage) {
  const { scene } = stage;
  const spell = speller(scene);
  const height = () =>
    DESKTOP.matches ? Math.max(600, innerHeight - 92) : Math.max(500, innerHeight - 280);
  const board = new Board(scene, { height, pick });
  const tray = h("div", { class: "tray" });
  const facts = h("p", { class: "facts" });
  const spotlight = h("div", { class: "spotlight" });
  const bidding = createBidding(stage);
  /** @type {MonopolyMoment} */
  let now;
  /** @type {{refresh(): void} | undefined} an open dialog that follows the game */
  let sheet;
  /** @type {string[]} what has happened since the last roll */
  let story = [];
  let heated = false;

  const title = h("div", { class: "board-title" }, h("h2", {}, scene.name), facts);
  fill(
    board.centre,
    h(
      "div",
      { class: "felt" },
      h("div", { class: "felt-top" }, title, tray),
      spotlight,
      stage.dock,
    ),
  );
  addEventListener("resize", () => DESKTOP.matches && board.layOut());

  /** @param {string} heading @param {() => Child} content */
  function openSheet(heading, content) {
    const dialog = openDialog(heading, content());
    sheet = { refresh: () => dialog.isOpen() && fill(dialog.body, content()) };
  }

  /** @param {number} index */
  function pick(index) {
    const cell = scene.cells[index];
    if (!cell.deed) return toast([placeName(cell), cell.figure].filter(Boolean).join(": "));
    openSheet("Title deed", () => [
      deedCard(scene, index, now),
      now.mine &&
        now.controls.land[index]?.map((action) =>
          h(
            "div",
            { class: "row" },
            stage.button(action),
            action.reason && h("p", { class: "aside" }, spell(action.reason)),
          ),
        ),
    ]);
  }

  function manage() {
    openSheet("Your land", () => {
      if (!now.mine) return h("p", {}, "Land is managed on your own move.");
      const cash = money(scene, now.view.players[now.view.to_move ?? 0].cash);
      const note = `You have ${cash}. A faded button says why not when you press it.`;
      return [h("p", { class: "aside" }, note), landList(stage, now)];
    });
  }

  async function toggleHeat() {
    try {
      /** @type {{landing: number[]} | null} */
      const odds = heated ? null : await roomRequest(stage.session.room.id, "odds");
      heated = odds !== null;
      board.showHeat(odds?.landing ?? null);
      if (heated) toast("Each cell shows the share of all rolls that end there.");
      stage.redraw();
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
    }
  }

  /** The deed in question, or else the story of the turn. @param {MonopolyMoment} moment */
  function inSpotlight(moment) {
    const { auction, phase, players, turn, received } = moment.view;
    const cell =
      auction?.lot === "land"
        ? auction.cell
        : phase === "buy"
          ? players[turn ?? 0].position
          : received;
    if (cell !== null) return deedCard(scene, cell);
    if (!story.length)
      return h(
        "div",
        { class: "decks", "aria-hidden": true },
        scene.decks.slice(0, 2).map((deck) => h("p", { class: "drawn-card" }, deck)),
      );
    return h(
      "div",
      { class: "story", "aria-hidden": true },
      story.map((line) => h("p", {}, line)),
    );
  }

  return {
    root: h("div", { class: "stage monopoly" }, board.root),
    spell,

    show(moment) {
      const { view, events = [] } = moment;
      if (moment.version !== now?.version) {
        if (!(moment.version > now?.version)) story = [];
        for (const { kind, text } of events) {
          if (kind === "rolled") story = [];
          if (kind !== "turn_began") story = [...story.slice(1 - STORY_LINES), spell(text)];
        }
        requestAnimationFrame(() => board.revealMover());
      }
      now = moment;
      const { rounds } = stage.session.room.rules;
      const stock =
        view.bank &&
        h(
          "span",
          { class: "stock" },
          `Bank: ${view.bank.houses} houses, ${view.bank.hotels} hotels`,
        );
      board.show(view, moment.controls.rents);
      board.root.dataset.phase = view.phase;
      fill(tray, dice(view.dice.length ? view.dice : [0, 0]));
      fill(
        facts,
        h("span", {}, `Round ${view.round}${rounds ? ` of ${rounds}` : ""}`),
        view.pot > 0 && h("span", {}, `Pot ${money(scene, view.pot)}`),
        stock,
      );
      fill(spotlight, inSpotlight(moment));
      sheet?.refresh();
    },

    async animate({ events = [] }) {
      for (const event of events) {
        if (event.kind === "rolled") {
          fill(spotlight, h("div", { class: "story" }, h("p", {}, event.text)));
          fill(tray, dice(event.dice ?? []));
          await tumble(tray.querySelectorAll(".die"));
        } else if (event.kind === "moved") {
          await board.walk(event.seat ?? 0, event.cell ?? 0, event.backwards ?? false);
        } else if (event.kind === "drew_card") {
          fill(spotlight, h("p", { class: "drawn-card" }, spell(event.text)));
          await pause(1300);
        }
      }
    },

    standing(view, seat) {
      const player = view.players[seat];
      const land = Object.keys(view.deeds).filter((cell) => view.deeds[cell].owner === seat);
      const notes = [
        !player.bankrupt &&
          h("span", { class: "unseen" }, `On ${placeName(scene.cells[player.position])}.`),
        player.jailed && h("span", { class: "tag" }, "In jail"),
        player.jail_cards > 0 &&
          h("span", { class: "tag minor" }, `Jail card × ${player.jail_cards}`),
        land.length > 0 &&
          h(
            "span",
            { class: "swatches minor", role: "img", "aria-label": `${land.length} deeds` },
            land.map((cell) => swatch(scene, Number(cell))),
          ),
      ];
      return {
        amount: player.cash,
        words: player.bankrupt ? "Bankrupt" : money(scene, player.cash),
        notes,
        out: player.bankrupt,
      };
    },

    panel: (moment) => [
      auctionPanel(scene, moment.view),
      offerPanel(scene, moment.view),
      moment.mine && moment.view.phase === "debt" && landList(stage, moment, true),
    ],

    buttons(moment) {
      const [first] = moment.controls.actions;
      if (moment.view.phase === "auction") return bidding(moment);
      if (moment.view.phase !== "debt") return null;
      if (first.reason) return [];
      const detail = "You leave the game, and all that you own goes to settle the debt.";
      const ask = () =>
        confirm("Go bankrupt?", detail, "Yes, go bankrupt", () => stage.play(first.move));
      return button(first.label, ask, { class: "button primary", "data-key": first.move });
    },

    tools(moment) {
      const { land, trade } = moment.controls;
      const offer = () => (trade?.reason ? toast(spell(trade.reason)) : openTrade(stage, moment));
      return [
        moment.mine &&
          Object.values(land).some((actions) => actions.length) &&
          tool("house", "Land", manage),
        moment.mine &&
          trade &&
          tool("trade", "Trade", offer, { "aria-disabled": trade.reason !== null }),
        tool("heat", "Odds", toggleHeat, { "aria-pressed": heated }),
      ];
    },
  };
}
