// A game's own scripts and styles come only when they are needed.

import { address } from "./address.js";
import { make } from "./dom.js";

/** The script's default export, once its styles are in. @param {Files} files */
export async function load({ script, styles }) {
  const styled = new Promise((onload) => {
    if (!styles) return onload(null);
    document.head.append(
      make("link", { rel: "stylesheet", href: address(styles), onload, onerror: onload }),
    );
  });
  const [module] = await Promise.all([import(address(script)), styled]);
  return module.default;
}
