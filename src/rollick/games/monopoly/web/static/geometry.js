// Where each cell of a board goes. Every name is set level, so a narrow screen gets a tall ring.

const NARROW = 620;
const LEAST_ROW = 28;
const LEAST_PROOF_ROW = 36;
const LEAST_CENTRE = 220;
const LEAST_TURNED = 31;
const LEAST_LEVEL = 56;

/** @typedef {"bottom" | "left" | "top" | "right" | "corner"} Side */
/** @typedef {{x: number, y: number, width: number, height: number, side: Side}} Place */

/**
 * Go is at the bottom right, and play runs clockwise. The ring is taller than `wanted` only if
 * its names would not otherwise fit.
 * @param {number} count @param {number} width @param {number} wanted the height there is room for
 */
export function ring(count, width, wanted, leastRow = LEAST_ROW) {
  const narrow = width < NARROW;
  const between = count - 4;
  const crowded = count > 48;
  const wing = narrow
    ? Math.min(width * 0.29, 132)
    : clamp(width * (crowded ? 0.12 : 0.145), 104, 170);
  const cap = narrow
    ? clamp((wanted * 2.2) / count, 56, 100)
    : clamp(wanted * (crowded ? 0.11 : 0.135), 74, 124);
  const span = width - 2 * wing;
  const across = clamp(
    Math.floor(span / (narrow ? 50 : 58)),
    1,
    Math.round(between / (crowded ? 3.4 : 4)),
  );
  const left = Math.ceil((between - 2 * across) / 2);
  const right = between - 2 * across - left;
  const drop = Math.max(wanted - 2 * cap, left * leastRow);
  return {
    ...placed([across, left, across, right], width, wing, cap, drop),
    narrow,
    turned: false,
  };
}

/**
 * The board with its corners where they are printed, for its designer. Names along the top and
 * bottom are `turned` where they would not fit level. With no room even so, it is a `ring`.
 * @param {number} count @param {number} width @param {number} wanted
 */
export function square(count, width, wanted) {
  const corner = (/** @type {number} */ quarter) => Math.ceil((count * quarter) / 4);
  const sides = [0, 1, 2, 3].map((side) => corner(side + 1) - corner(side) - 1);
  const wing = clamp(width * 0.18, 84, 124);
  const step = (width - 2 * wing) / sides[0];
  if (step < LEAST_TURNED) return ring(count, width, wanted, LEAST_PROOF_ROW);
  const drop = Math.max(
    Math.min(width, wanted) - 2 * wing,
    sides[1] * LEAST_PROOF_ROW,
    LEAST_CENTRE,
  );
  const narrow = step < LEAST_LEVEL || width < NARROW;
  return { ...placed(sides, width, wing, wing, drop), narrow, turned: step < LEAST_LEVEL };
}

/**
 * @param {number[]} sides how many cells lie between each corner and the next @param {number} width
 * @param {number} wing a corner's width @param {number} cap its height @param {number} drop from one down to the next
 */
function placed([bottom, left, top, right], width, wing, cap, drop) {
  const span = width - 2 * wing;
  const [far, low] = [wing + span, cap + drop];

  /** @type {Place[]} */
  const places = [];
  /** @type {(side: Side, cells: number, box: (index: number) => number[]) => void} */
  const add = (side, cells, box) => {
    for (let index = 0; index < cells; index++) {
      const [x, y, across, down] = box(index);
      const [whole, level] = [Math.round(x), Math.round(y)];
      const size = { width: Math.round(x + across) - whole, height: Math.round(y + down) - level };
      places.push({ x: whole, y: level, ...size, side });
    }
  };
  add("corner", 1, () => [far, low, wing, cap]);
  add("bottom", bottom, (index) => [far - (index + 1) * (span / bottom), low, span / bottom, cap]);
  add("corner", 1, () => [0, low, wing, cap]);
  add("left", left, (index) => [0, low - ((index + 1) * drop) / left, wing, drop / left]);
  add("corner", 1, () => [0, 0, wing, cap]);
  add("top", top, (index) => [wing + index * (span / top), 0, span / top, cap]);
  add("corner", 1, () => [far, 0, wing, cap]);
  add("right", right, (index) => [far, cap + (index * drop) / right, wing, drop / right]);
  return { places, height: Math.round(low + cap), wing: Math.round(wing), cap: Math.round(cap) };
}

/**
 * Where a token stands: on the felt beside its cell, so that it hides no name.
 * @param {Place} place @param {number} rank among the `crowd` that stand there @param {number} crowd
 * @param {number} size of a token
 */
export function standingPlace({ x, y, width, height, side }, rank, crowd, size) {
  const gap = size * 0.55;
  const along = x + width / 2 + (rank - (crowd - 1) / 2) * Math.min(size * 0.8, width / crowd);
  // Two abreast, so that a crowd keeps off the middle of the felt.
  const inward = gap + Math.floor(rank / 2) * size * 0.55;
  const level = y + height / 2 + (crowd > 1 ? ((rank % 2) - 0.5) * size * 0.7 : 0);
  if (side === "top") return [along, y + height + gap];
  if (side === "bottom") return [along, y - gap];
  if (side === "left") return [x + width + inward, level];
  if (side === "right") return [x - inward, level];
  // A corner touches no felt, so its tokens line its inner edge.
  const offset = gap + rank * Math.min(size * 0.8, (width - size) / crowd);
  return [x ? x + offset : width - offset, y ? y + gap * 0.6 : height - gap * 0.6];
}

/** @param {number} value @param {number} least @param {number} most */
function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}
