// Drawing the page. `h` sketches an element, and `fill` makes the page match a sketch by changing
// only what differs, so that scrolling, focus, the caret and a press under way all survive.
// Strings always become text, never markup.

/**
 * `key` tells an element from its siblings, where its place does not. `on…` is a listener, and
 * `created` is called once with the element. `style` is an object. A field given a `value` or
 * `checked` shows it at every redraw, and one that is not keeps whatever was typed.
 * @typedef {Record<string, any>} Attributes
 */

const HTML = "http://www.w3.org/1999/xhtml";
const SVG = "http://www.w3.org/2000/svg";
const LIVE = ["value", "checked"];

export class Sketch {
  /** @param {string} space @param {string} tag @param {Attributes} attributes @param {Child[]} children */
  constructor(space, tag, attributes, children) {
    this.space = space;
    this.tag = tag;
    this.attributes = attributes;
    this.children = children;
  }
}

/** @type {WeakMap<Node, string>} what `fill` knows each of its nodes by */
const names = new WeakMap();
/** @type {WeakMap<Element, Attributes>} */
const lastDrawn = new WeakMap();

/** @param {keyof HTMLElementTagNameMap} tag @param {Attributes} [attributes] @param {Child[]} children */
export function h(tag, attributes = {}, ...children) {
  return new Sketch(HTML, tag, attributes, children);
}

/** @param {string} tag @param {Attributes} [attributes] @param {Child[]} children */
export function svg(tag, attributes = {}, ...children) {
  return new Sketch(SVG, tag, attributes, children);
}

/**
 * A real element, to hold on to. As a child in a sketch it is put in place and left alone.
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag @param {Attributes} [attributes] @param {Child[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  patch(element, h(tag, attributes, ...children));
  return element;
}

/** Make `children` the content of `parent`. @param {Element} parent @param {Child[]} children */
export function fill(parent, ...children) {
  const standing = new Map([...parent.childNodes].map((node) => [names.get(node), node]));
  const wanted = listed(children, "").map(([name, child]) => {
    if (child instanceof Node) return child;
    const node = standing.get(name) ?? create(child);
    standing.delete(name);
    names.set(node, name);
    if (child instanceof Sketch) patch(/** @type {HTMLElement} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
    return node;
  });
  arrange(parent, wanted);
}

/** @param {HTMLElement | SVGElement} element @param {Attributes} properties */
export function style(element, properties) {
  for (const [name, value] of Object.entries(properties)) {
    element.style.setProperty(name, String(value ?? ""));
  }
}

/**
 * Each child with its name. An absent child keeps its place, so that its siblings keep theirs.
 * @param {Child} child @param {string} place @returns {[string, Sketch | Node | string][]}
 */
function listed(child, place) {
  if (Array.isArray(child)) return child.flatMap((each, at) => listed(each, `${place}.${at}`));
  if (child === false || child === null || child === undefined || child === "") return [];
  if (child instanceof Sketch) return [[`${child.tag} ${child.attributes.key ?? place}`, child]];
  return [[place, child instanceof Node ? child : String(child)]];
}

/** @param {Sketch | string} child */
function create(child) {
  if (!(child instanceof Sketch)) return document.createTextNode("");
  return document.createElementNS(child.space, child.tag);
}

/** @param {HTMLElement} element @param {Sketch} sketch */
function patch(element, { attributes, children }) {
  const before = lastDrawn.get(element);
  lastDrawn.set(element, attributes);
  for (const [name, value, old] of changes(attributes, before)) dress(element, name, value, old);
  fill(element, children);
  for (const name of LIVE.filter((each) => each in attributes)) {
    const value = name === "value" ? String(attributes.value ?? "") : attributes.checked;
    if (Reflect.get(element, name) !== value) Reflect.set(element, name, value);
  }
  if (!before) attributes.created?.(element);
}

/** @param {Attributes} [now] @param {Attributes} [before] @returns {[string, any, any][]} */
function changes(now = {}, before = {}) {
  return Object.keys({ ...before, ...now })
    .filter((name) => now[name] !== before[name])
    .map((name) => [name, now[name], before[name]]);
}

/** @param {HTMLElement} element @param {string} name @param {any} value @param {any} old */
function dress(element, name, value, old) {
  if (name === "created" || LIVE.includes(name)) return;
  if (name.startsWith("on")) {
    element.removeEventListener(name.slice(2), old);
    element.addEventListener(name.slice(2), value);
  } else if (name === "style") {
    style(element, Object.fromEntries(changes(value, old)));
  } else if (typeof value === "boolean" && !name.startsWith("aria-")) {
    element.toggleAttribute(name, value);
  } else if (value === null || value === undefined) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name === "key" ? "data-key" : name, String(value));
  }
}

/** @param {Element} parent @param {Node[]} wanted */
function arrange(parent, wanted) {
  const kept = new Set(wanted);
  for (const node of [...parent.childNodes]) if (!kept.has(node)) node.remove();
  let next = parent.firstChild;
  for (const node of wanted) {
    // A node that moves loses the focus, so the others move round the one that has it.
    const stays = node.parentNode === parent && node.contains(document.activeElement);
    if (node === next || stays) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}
