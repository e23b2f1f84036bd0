// How a board's names, money and colours are shown.

import { counted, figure } from "../../js/words.js";

/** The board.txt format has no spaces, so its names use underscores. @param {BoardCell} cell */
export function placeName(cell) {
  return cell.name.replaceAll("_", " ");
}

/** Respells the board's names in a sentence. @param {BoardScene} scene */
export function speller(scene) {
  const joined = scene.cells.filter((cell) => cell.name.includes("_"));
  joined.sort((a, b) => b.name.length - a.name.length);
  return (/** @type {string} */ text) =>
    joined.reduce((spelt, cell) => spelt.replaceAll(cell.name, () => placeName(cell)), text);
}

/** @param {BoardScene} scene @param {number} amount */
export function money(scene, amount) {
  return scene.money.replace("#", figure(amount));
}

/** The whole number in `1200`, `$1,200` or `１２００`, or null. @param {BoardScene} scene @param {string} typed */
export function readMoney(scene, typed) {
  const sign = scene.money.replace("#", "").trim();
  const digits = typed.normalize("NFKC").replace(sign, "").trim();
  return /^(\d{1,12}|\d{1,3}([, ]\d{3})+)$/.test(digits) ? Number(digits.replace(/\D/g, "")) : null;
}

/** A street in no group takes a colour from where it lies. @param {BoardScene} scene @param {number} index */
export function colourOf(scene, index) {
  const eighth = Math.floor((8 * index) / scene.cells.length);
  return scene.cells[index].colour ?? `hsl(${(eighth * 135 + 20) % 360} 62% 62%)`;
}

/** @param {BoardScene} scene @param {Holding} holding */
export function buildings(scene, { houses, mortgaged }) {
  if (mortgaged) return "mortgaged";
  if (houses === scene.hotel) return "hotel";
  return houses ? counted(houses, "house") : "";
}
