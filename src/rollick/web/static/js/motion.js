/** @param {number} milliseconds @returns {Promise<void>} */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Whether nothing should be animated. */
export function stillness() {
  return document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
}
