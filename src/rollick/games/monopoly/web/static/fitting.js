// Fitting a board's words into its cells.

const SMALLEST_TYPE = 9;

/** @type {WeakMap<Element, [string | null, unknown]>} its cell's text, and the layout, when each was fitted */
const fitted = new WeakMap();

/**
 * Shrink each label that has changed until it fits. One that never does is marked as tight.
 * @param {Iterable<Element>} labels @param {number} largest @param {unknown} layout
 */
export function fitText(labels, largest, layout) {
  let left = /** @type {HTMLElement[]} */ ([...labels]).filter((label) => {
    const [text, then] = fitted.get(label) ?? [];
    return text !== neighbours(label) || then !== layout;
  });
  for (const label of left) {
    fitted.set(label, [neighbours(label), layout]);
    label.classList.remove("tight");
  }
  for (let size = largest; left.length && size >= SMALLEST_TYPE; size -= 0.5) {
    for (const label of left) label.style.fontSize = `${size}px`;
    left = left.filter(overflows);
  }
  for (const label of left) label.classList.add("tight");
}

/** A label's room depends on what else its cell shows. @param {Element} label */
function neighbours(label) {
  return label.closest(".cell")?.textContent ?? null;
}

/** Centred words spill on both sides, and `scrollWidth` counts only one. @param {Element} label */
function overflows(label) {
  const range = document.createRange();
  range.selectNodeContents(label);
  const [words, box] = [range.getBoundingClientRect(), label.getBoundingClientRect()];
  if (getComputedStyle(label).writingMode.startsWith("vertical"))
    return words.height > box.height + 0.1 || label.scrollWidth > label.clientWidth + 2;
  return words.width > box.width + 0.1 || label.scrollHeight > label.clientHeight + 2;
}
