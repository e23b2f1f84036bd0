// Numbers and lists, as the page writes them.

/** @param {number} number */
export function figure(number) {
  return number.toLocaleString("en-US", { maximumFractionDigits: 1 }).replace("-", "−");
}

/** `1 house`, `2 houses`. @param {number} count @param {string} one @param {string} [many] */
export function counted(count, one, many = `${one}s`) {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

/** `Ann, Bo and Cy`. @param {string[]} words */
export function listed(words) {
  return new Intl.ListFormat("en-GB").format(words);
}

/** `max_houses` as `Max houses`. @param {string} key */
export function titled(key) {
  return key.charAt(0).toUpperCase() + key.slice(1).replaceAll("_", " ");
}

/** With one full stop. @param {string} text */
export function sentence(text) {
  return text.replace(/\.?$/, ".");
}
