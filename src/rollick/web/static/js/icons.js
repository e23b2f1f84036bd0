import { svg } from "./dom.js";

const PATHS = {
  go: "M20 12H5m6-7-7 7 7 7",
  jail: "M4 4h16v16H4zM9.300 4v16m5.400-16v16",
  go_to_jail: "M12 4h9v16h-9zm4.500 0v16M2 12h7m-3-3 3 3-3 3",
  free_parking:
    "M6 3h12a3 3 0 0 1 3 3v12a3 3 0 0 1-3 3H6a3 3 0 0 1-3-3V6a3 3 0 0 1 3-3zm3.500 14V7H13a3 3 0 0 1 0 6H9.500",
  card: "M8 8.500a4 4 0 1 1 6 3.500c-1.300.8-2 1.500-2 3m0 4v.1",
  chest: "M3 11V9a4 4 0 0 1 4-4h10a4 4 0 0 1 4 4v10H3v-8h18m-9-1v4",
  tax: "M19 5 5 19M7 4.500a2.500 2.500 0 1 0 .1 0zm10 10a2.500 2.500 0 1 0 .1 0z",
  railroad:
    "M8 3h8a3 3 0 0 1 3 3v8a3 3 0 0 1-3 3H8a3 3 0 0 1-3-3V6a3 3 0 0 1 3-3zM5 10h14M9 13.500v.1m6-.1v.1M8 17l-2 4m10-4 2 4",
  power: "M13 2 4 14h7l-1 8 10-12h-7z",
  water: "M12 3c4 5 7 8 7 11.500a7 7 0 0 1-14 0C5 11 8 8 12 3z",
  utility: "M3 20V10l6 3v-3l6 3V4h5v16z",
  keys: "M3 6h18v12H3zM7 10v.1m5-.1v.1m5-.1v.1M8 14h8",
  help: "M12 2.500a9.500 9.500 0 1 0 .1 0zM9.300 9.500a2.700 2.700 0 1 1 4 2.400c-.9.500-1.300 1-1.300 1.800m0 3.300v.1",
  bot: "M6 8h12a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2v-8a2 2 0 0 1 2-2zm6 0V4M9 13v2m6-2v2",
  hint: "M9 18h6m-5 3h4M12 3a6 6 0 0 0-3.500 10.900c.4.400.5.700.5 1.100h6c0-.4.100-.7.500-1.100A6 6 0 0 0 12 3z",
  undo: "M9 14 4 9l5-5M4 9h10a5.500 5.500 0 0 1 0 11h-3",
  trade: "M4 8h15m-4-4 4 4-4 4m5 4H5m4-4-4 4 4 4",
  house: "M4 11 12 4l8 7v9H4z",
  heat: "M12 3c1 4 6 6 6 11a6 6 0 0 1-12 0c0-2 1-3 2-4 .5 1.500 1 2 2 2 0-3 0-6 2-9z",
  invite:
    "M10 14a4.500 4.500 0 0 0 6.400 0l3-3A4.500 4.500 0 0 0 13 4.600l-1 1m2 4.400a4.500 4.500 0 0 0-6.400 0l-3 3a4.500 4.500 0 0 0 6.400 6.400l1-1",
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "m6 6 12 12M18 6 6 18",
  theme: "M20 14.500A8.500 8.500 0 0 1 9.500 4 8.500 8.500 0 1 0 20 14.500z",
  upload: "M12 16V4M7 9l5-5 5 5M4 16v4h16v-4",
  download: "M12 4v12m-5-5 5 5 5-5M4 16v4h16v-4",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  back: "m14 6-6 6 6 6",
  next: "m10 6 6 6-6 6",
  redo: "m15 14 5-5-5-5m5 5H10a5.500 5.500 0 0 0 0 11h3",
  plus: "M12 5v14M5 12h14",
  up: "M12 19V5m-6 6 6-6 6 6",
  down: "M12 5v14m-6-6 6 6 6-6",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  scales: "M12 4v16m-4 0h8M5 7h14M5 7l-3 7a3.300 3.300 0 0 0 6 0zm14 0-3 7a3.300 3.300 0 0 0 6 0z",
  crown: "M4 18 3 7l5 4 4-6 4 6 5-4-1 11z",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: PATHS[name] }),
  );
}
