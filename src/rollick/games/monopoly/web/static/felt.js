// What lies inside the ring: the round, the dice, and the deed or the story of the turn.

import { h } from "../../js/dom.js";
import { dice } from "../../js/pieces.js";
import { counted } from "../../js/words.js";
import { deedCard } from "./deed.js";
import { money, speller } from "./words.js";

const STORY_LETTERS = 140; // the log has the rest

/** The land that the question is about, if any. @param {MonopolyView} view */
export function landInQuestion({ auction, phase, players, turn, received }) {
  if (auction?.lot === "land") return auction.cell;
  return phase === "buy" ? players[turn ?? 0].position : received;
}

/** @param {MonopolyStage} stage @param {MonopolyMoment} moment */
export function felt({ scene }, moment) {
  const { round, last_round, pot, bank, phase } = moment.view;
  const thrown = moment.acted.dice ?? moment.view.dice;
  const stock = bank && `Bank: ${counted(bank.houses, "house")}, ${counted(bank.hotels, "hotel")}`;
  const facts = h(
    "p",
    { class: "facts" },
    h("span", {}, `Round ${round}${last_round ? ` of ${last_round}` : ""}`),
    pot > 0 && h("span", {}, `Pot ${money(scene, pot)}`),
    stock && h("span", {}, stock),
  );
  return h(
    "div",
    { class: "felt", "data-phase": phase },
    h("div", { class: "board-title" }, h("h2", { "data-shortened": true }, scene.name), facts),
    h("div", { class: "tray" }, dice(thrown.length ? thrown : [0, 0])),
    h("div", { class: "spotlight" }, spotlight(scene, moment)),
  );
}

/** @param {BoardScene} scene @param {MonopolyMoment} moment */
function spotlight(scene, { view, log, acted: { event } }) {
  const spell = speller(scene);
  if (event?.kind === "drew_card")
    return h("p", { class: "drawn-card", key: event.text }, spell(event.text));
  const cell = event ? null : landInQuestion(view);
  const lines = event ? [event] : story(log);
  const decks = scene.decks.slice(0, 2).map((deck) => h("p", { class: "drawn-card" }, deck));
  return [
    cell !== null && deedCard(scene, cell),
    lines.length
      ? h(
          "div",
          { class: "story", "aria-hidden": true },
          lines.map(({ text }) => h("p", {}, spell(text))),
        )
      : h("div", { class: "decks", "aria-hidden": true }, decks),
  ];
}

/** The last of what has happened since the last roll. @param {Happening[]} log */
function story(log) {
  const start = Math.max(0, log.map(({ kind }) => kind).lastIndexOf("rolled"));
  const lines = log
    .slice(start)
    .filter(({ kind, text }) => kind !== "turn_began" && text.length <= STORY_LETTERS);
  while (lines.map(({ text }) => text).join("").length > STORY_LETTERS) lines.shift();
  return lines;
}
