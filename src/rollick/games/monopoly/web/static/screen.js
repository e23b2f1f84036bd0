import { roomRequest } from "../../js/api.js";
import { button, tool } from "../../js/buttons.js";
import { carefulButton } from "../../js/careful.js";
import { fill, h, style } from "../../js/dom.js";
import { pause } from "../../js/motion.js";
import { toast } from "../../js/notices.js";
import { tumble } from "../../js/pieces.js";
import { counted } from "../../js/words.js";
import { bidders, createBidding } from "./auction.js";
import { Board } from "./board.js";
import { Composer } from "./composer.js";
import { deedLabel, swatch } from "./deed.js";
import { deskOf, ownSeats } from "./desk.js";
import { termsOf } from "./draft.js";
import { felt, landInQuestion } from "./felt.js";
import { openHoldings } from "./holdings.js";
import { debtList, landList, landOf, openDeed, openLand } from "./land.js";
import { offerPanel } from "./trade.js";
import { money, placeName, speller } from "./words.js";

const TIME_TO_SEE_AN_OFFER = 900; // it comes unasked, often where Roll was expected
const MOST_STRIDES = 12;
const RAISE_CASH = "Press Land to raise cash.";

/** @param {Action} action */
function raisesCash({ reason, cash }) {
  return !reason && (cash ?? 0) > 0;
}

/** @param {MonopolyStage} stage @returns {GameScreen<MonopolyView, MonopolyControls, MonopolyActs>} */
export function monopolyScreen(stage) {
  const { scene, root, session } = stage;
  const spell = speller(scene);
  const bidding = createBidding(stage);
  const composer = new Composer(stage);
  const board = new Board(scene, {
    // What the screen has room for under a usual dock. A taller dock scrolls the board.
    height: () => innerHeight - Number(getComputedStyle(root).getPropertyValue("--round-board")),
    pick: (cell) => openDeed(stage, cell),
    laidOut() {
      style(root, { "--wing": `${board.ring?.wing}px`, "--cap": `${board.ring?.cap}px` });
      stage.revealMover();
    },
  });
  addEventListener("resize", () => board.layOut());
  /** @type {number[] | null} */
  let odds = null;

  async function toggleOdds() {
    try {
      /** @type {{landing: number[]} | null} */
      const answer = odds ? null : await roomRequest(session.room.id, "odds");
      odds = answer?.landing ?? null;
      toast(odds ? "Each cell shows the share of all rolls that end there." : "");
      session.redraw();
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
    }
  }

  /** Where the felt has no room for the deed in question. @param {MonopolyView} view */
  function deedButton(view) {
    const cell = landInQuestion(view);
    if (cell === null) return null;
    const words = [
      deedLabel(scene, cell),
      h("small", {}, `Price ${scene.cells[cell].figure} · `, h("u", {}, "Rents")),
    ];
    return button(words, () => openDeed(stage, cell), { class: "deed-line" });
  }

  /** With other terms they are other buttons, so none is pressed for an offer that was not seen. @param {MonopolyMoment} moment */
  function replies({ view, controls }) {
    const terms = termsOf(view.offer);
    const refusal = controls.counter_refusal;
    const counter = () => (refusal ? toast(spell(refusal)) : composer.counter());
    return [
      controls.actions.map((action) =>
        stage.button(action, { key: `${action.move} ${terms}`, timeToSee: TIME_TO_SEE_AN_OFFER }),
      ),
      carefulButton(
        "Counter",
        counter,
        { key: terms, "aria-disabled": Boolean(refusal) },
        TIME_TO_SEE_AN_OFFER,
      ),
    ];
  }

  return {
    draw(moment) {
      const { view, controls, mine, acted } = moment;
      board.show({
        view,
        rents: controls.rents,
        odds,
        marked: view.players[view.turn ?? -1]?.position,
        mover: acted.walker ?? (mine ? view.to_move : view.turn),
        walked: acted.walked,
      });
      fill(board.centre, felt(stage, moment));
      return board.root;
    },

    mover({ view, mine, acted }) {
      const seat = acted.walker ?? (mine ? view.to_move : view.turn) ?? view.winners[0];
      return board.cells.children[acted.walked?.[seat] ?? view.players[seat]?.position];
    },

    async animate({ events = [] }, act) {
      const count = scene.cells.length;
      /** @type {Record<number, number>} */
      const walked = {};
      for (const event of events) {
        const { kind, seat = 0, start = 0, cell = 0, backwards } = event;
        if (kind === "rolled") {
          act({ event, dice: event.dice });
          await tumble(board.centre.querySelectorAll(".tray .die"));
        } else if (kind === "moved") {
          const way = backwards ? -1 : 1;
          const steps = ((cell - start) * way + count) % count;
          for (let taken = 0; taken < steps; ) {
            taken = Math.min(steps, taken + Math.ceil(steps / MOST_STRIDES));
            walked[seat] = (start + taken * way + count) % count;
            act({ walked, walker: seat });
            await pause(85);
          }
          await pause(140);
        } else if (kind === "drew_card") {
          act({ event });
          await pause(1300);
        }
      }
    },

    standing(view, seat) {
      const { cash, assets, position, jailed, jail_cards, turns_to_miss, bankrupt } =
        view.players[seat];
      if (bankrupt) return { amount: cash, words: "Bankrupt", out: true };
      const land = Object.keys(view.deeds).filter((cell) => view.deeds[cell].owner === seat);
      const deeds = {
        class: "swatches minor",
        role: "img",
        "aria-label": counted(land.length, "deed"),
      };
      const notes = [
        h("span", { class: "unseen" }, `On ${placeName(scene.cells[position])}.`),
        (scene.assets_decide || stage.now().time_called) &&
          h("small", { class: "assets" }, `Assets ${money(scene, assets)}`),
        jailed && h("span", { class: "tag" }, scene.in_jail),
        turns_to_miss > 0 &&
          h("span", { class: "tag" }, `Misses ${counted(turns_to_miss, "turn")}`),
        jail_cards > 0 && h("span", { class: "tag" }, counted(jail_cards, scene.jail_card)),
        land.length > 0 &&
          h(
            "span",
            deeds,
            land.map((cell) => swatch(scene, Number(cell))),
          ),
      ];
      return { amount: cash, words: money(scene, cash), notes };
    },

    inspect: (seat) => openHoldings(stage, seat),

    panel(moment) {
      const { view, controls, mine } = moment;
      if (view.phase === "place") {
        const rows = landOf(controls).flatMap(([cell, actions]) =>
          actions
            .filter(({ move }) => controls.actions.some((site) => site.move === move))
            .map((site) => /** @type {[number, Action[]]} */ ([cell, [site]])),
        );
        return mine && landList(stage, view, rows);
      }
      const refused = mine && view.phase !== "debt" && controls.actions[0]?.reason;
      const mayRaise = Object.values(controls.land).some((ways) => ways.some(raisesCash));
      return [
        deedButton(view),
        bidders(scene, view),
        offerPanel(scene, moment),
        mine && view.phase === "debt" && debtList(stage, moment),
        refused && h("p", { class: "aside" }, spell(refused), mayRaise && ` ${RAISE_CASH}`),
      ];
    },

    buttons(moment) {
      const { actions } = moment.controls;
      switch (moment.view.phase) {
        case "auction":
          return bidding(moment);
        case "place":
          return [];
        case "debt":
          return actions.map((action) => stage.button(action));
        case "reply":
          return replies(moment);
        case "receive":
          return actions.map((action) => stage.button(action, { timeToSee: TIME_TO_SEE_AN_OFFER }));
        default:
          return null;
      }
    },

    tools(moment) {
      const desks = ownSeats(stage).map((seat) => deskOf(moment, seat));
      /** @type {(picture: "house" | "trade", label: string, refusal: string | null, open: () => void) => Child} */
      const opener = (picture, label, refusal, open) => {
        const press = () => (refusal ? toast(spell(refusal)) : open());
        return tool(picture, label, press, { "aria-disabled": refusal !== null });
      };
      const landless = desks.every(({ land }) => !Object.keys(land).length);
      // Someone who waits may compose an offer at any time, and send it between rolls.
      const noOffer = moment.mine && desks.length === 1 ? desks[0].trade?.reason : null;
      return [
        desks.length > 0 && [
          opener("house", "Land", landless ? "You own no land yet." : null, () => openLand(stage)),
          desks[0].trade && opener("trade", "Trade", noOffer ?? null, () => composer.open()),
        ],
        tool("heat", "Odds", toggleOdds, { "aria-pressed": odds !== null }),
      ];
    },
  };
}
