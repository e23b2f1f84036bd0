// Behind a proxy the site may be in any folder, which this module's own address gives away.

const ROOT = new URL("../../", import.meta.url);

/** @param {string} path from the site's root, with no slash in front */
export function address(path) {
  return new URL(path, ROOT).href;
}

/** The path of this page, in the same form. */
export function here() {
  return location.pathname.slice(ROOT.pathname.length).replace(/\/$/, "");
}
