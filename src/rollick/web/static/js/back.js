// The browser's Back closes what lies over the page, and leaves only when nothing does.
//
// Each such layer has an entry in the history. One that is closed in another way leaves its entry
// for the next layer: going back by script would cancel a link that is followed at that moment.

/** @type {(() => void)[]} how to close each open layer, the front one last */
const layers = [];
/** What this visit keeps through a reload. `depth` counts the entries above the page's own. */
const visit = { depth: 0, ...history.state };

/** Have Back call `close`, until the function that is returned is called. @param {() => void} close */
export function closeOnBack(close) {
  layers.push(close);
  if (visit.depth < layers.length) {
    history.scrollRestoration = "manual"; // or Back would also undo any scrolling since
    visit.depth += 1;
    history.pushState(visit, "");
  }
  return () => {
    if (layers.includes(close)) layers.splice(layers.indexOf(close), 1);
  };
}

/** Add to `history.state`, whichever of this visit's entries comes to be shown. @param {object} news */
export function keepInHistory(news) {
  history.replaceState(Object.assign(visit, news), "");
}

addEventListener("popstate", ({ state }) => {
  const depth = state?.depth ?? 0;
  const wentBack = depth < visit.depth;
  keepInHistory({ depth });
  if (!wentBack) return;
  if (!layers.length) return history.go(-1 - depth);
  do layers.pop()?.();
  while (layers.length > depth);
});
