// What the oldest supported browser has, by MDN's compatibility data.

import { createRequire } from "node:module";

export const OLDEST = "15.4"; // of Safari on iOS
export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const isLater = (a, b) => a.replace("≤", "").localeCompare(b, "en", { numeric: true }) > 0;

/** The entry at a path such as `css.properties.gap`, if there is one. */
export function entryAt(path) {
  return path.split(".").reduce((entry, key) => entry?.[key], data);
}

/** Why the feature at `path` cannot be used, or null. `prefix` is the one it is written with. */
export function lack(path, prefix) {
  const support = entryAt(path)?.__compat?.support.safari_ios;
  if (!support) return null;
  const ways = [support]
    .flat()
    .filter((way) => way.version_added && way.prefix === prefix)
    .filter((way) => !way.flags && !way.alternative_name);
  const works = ({ version_added: added, version_removed: removed }) =>
    !isLater(added, OLDEST) && (!removed || isLater(removed, OLDEST));
  if (ways.some(works)) return null;
  return ways.length ? `${path} needs iOS ${ways.at(-1).version_added}` : `${path} is not on iOS`;
}
