import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @typedef {import("./dom.js").Attributes} Attributes */
/** @typedef {import("./icons.js").IconName} IconName */
/** @typedef {(event: MouseEvent) => unknown} Press */

/** @param {Child} label @param {Press} onclick @param {Attributes} [more] */
export function button(label, onclick, more = {}) {
  return h("button", { type: "button", class: "button", onclick, ...more }, label);
}

/** @param {IconName} picture @param {string} label @param {Press} act @param {Attributes} [more] */
export function iconButton(picture, label, act, more = {}) {
  const attributes = { class: "icon-button", "aria-label": label, title: label, key: label };
  return button(icon(picture), act, { ...attributes, ...more });
}

/** A quiet button with a picture. @param {IconName} picture @param {string} label @param {Press} act @param {Attributes} [more] */
export function tool(picture, label, act, more = {}) {
  return button([icon(picture), label], act, { class: "button quiet", key: label, ...more });
}

/** A button that asks for a file. @param {Child} label @param {(file: File) => unknown} chosen */
export function fileButton(label, chosen) {
  /** @param {{currentTarget: any}} event */
  const open = ({ currentTarget }) => currentTarget.nextSibling.click();
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => {
    const file = target.files?.[0];
    target.value = ""; // so that the same file, mended, can be chosen again
    if (file) chosen(file);
  };
  return h("span", {}, button(label, open), h("input", { type: "file", hidden: true, onchange }));
}
