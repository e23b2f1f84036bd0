// Numbers and lists, as the page writes them.

/** @param {number} number */
export function figure(number) {
  return number.toLocaleString("en-US", { maximumFractionDigits: 1 }).replace("-", "−");
}

/** `34%`. What is merely unlikely or likely is never rounded to none or all. @param {number} share */
export function percent(share, places = 0) {
  const step = 10 ** -places;
  if (share > 0 && 100 * share < step / 2) return `<${step}%`;
  if (share < 1 && 100 - 100 * share < step / 2) return `>${100 - step}%`;
  return `${(100 * share).toFixed(places)}%`;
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
