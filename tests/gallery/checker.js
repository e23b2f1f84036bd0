// Finds a page's layout faults. It is evaluated in the page, and uses only the DOM.

/**
 * `needs` are selectors of what must be in sight now, and `reaches` of what must be after scrolling.
 * Returns [{kind, element, detail, box}], with each box in the viewport's coordinates.
 */
// biome-ignore lint/correctness/noUnusedVariables: checker.py calls it
function findFaults({ phone = false, needs = [], reaches = [] }) {
  const CONTROLS = "button, a.button, [role=button], summary, input, select, textarea";
  const TOKENS = ".walker.moving, .ring-piece";
  const NEEDED = `.dock .actions :is(${CONTROLS}), dialog .primary, dialog [aria-label=Close]`;
  const REACHED = ".lobby .primary";
  const FINGER = 40;
  const SLACK = 1.5; // pixels, for rounding
  const AXES = [
    { from: "left", to: "right", overflow: "overflowX", scrolled: "scrollLeft" },
    { from: "top", to: "bottom", overflow: "overflowY", scrolled: "scrollTop" },
  ];

  const root = document.documentElement;
  const scope = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
  const screen = { left: 0, top: 0, right: root.clientWidth, bottom: root.clientHeight };
  const pen = document.createElement("canvas").getContext("2d");
  const faults = [];

  const css = (element) => getComputedStyle(element);
  const plain = ({ left, top, right, bottom }) => ({ left, top, right, bottom });
  const boxOf = (element) => plain(element.getBoundingClientRect());
  const width = (box) => box.right - box.left;
  const height = (box) => box.bottom - box.top;
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  const all = (selector) => [...scope.querySelectorAll(selector)].filter(isShown);
  const shared = (a, b) => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const isWithin = (box, frame) =>
    AXES.every(({ from, to }) => box[from] >= frame[from] - SLACK && box[to] <= frame[to] + SLACK);

  function report(kind, element, detail, box = boxOf(element)) {
    faults.push({ kind, element: named(element), detail, box });
  }

  /** A short selector, with the nearest ancestor that has a class. */
  function named(element) {
    const own = (each) => [each.localName, ...[...each.classList].slice(0, 2)].join(".");
    const holder = element.parentElement?.closest("[class], dialog");
    return holder ? `${own(holder)} ${own(element)}` : own(element);
  }

  function quoted(text) {
    const words = text.trim().replace(/\s+/g, " ");
    return `"${words.length > 30 ? `${words.slice(0, 29)}…` : words}"`;
  }

  function labelOf(element) {
    return element.getAttribute("aria-label") ?? (element.labels?.[0] ?? element).textContent;
  }

  function isShown(element) {
    if (css(element).display === "contents") return isShown(element.parentElement);
    return (
      element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
      !lineage(element).some((e) => e.matches(".unseen") || css(e).clipPath === "inset(50%)")
    );
  }

  function isPainted(element) {
    const { backgroundColor, backgroundImage } = css(element);
    const alpha = backgroundColor.match(/(?:^rgba\(.*,|\/) ([\d.]+)\)$/)?.[1] ?? 1;
    return alpha >= 0.8 || backgroundImage !== "none";
  }

  /** The boxes that can cut `element` off, innermost first. Positioned ones escape some. */
  function framesAround(element) {
    const frames = [];
    let position = "static";
    for (const each of lineage(element)) {
      if (each === document.body) break;
      const style = css(each);
      const moved = [style.transform, style.translate, style.filter].some((v) => v !== "none");
      if (position === "fixed" && !moved) continue;
      if (position === "absolute" && !moved && style.position === "static") continue;
      position = style.position;
      const boxed = each instanceof HTMLElement && !["inline", "contents"].includes(style.display);
      if (boxed && style.overflow !== "visible") {
        const outer = boxOf(each);
        const edge = (side) => Number.parseFloat(style[`border${side}Width`]);
        const box = {
          left: outer.left + edge("Left"),
          top: outer.top + edge("Top"),
          right: outer.right - edge("Right"),
          bottom: outer.bottom - edge("Bottom"),
        };
        frames.push({ element: each, style, box });
      }
      if (each.matches(":modal")) break;
    }
    return { frames, fixed: position === "fixed" };
  }

  /** The part of `box` that its frames let through, as they are scrolled now. */
  function throughFrames(box, frames) {
    const seen = { ...box };
    for (const frame of frames) {
      for (const { from, to, overflow } of AXES) {
        if (frame.style[overflow] === "visible") continue;
        seen[from] = Math.max(seen[from], frame.box[from]);
        seen[to] = Math.min(seen[to], frame.box[to]);
      }
    }
    return seen;
  }

  function checkSideways() {
    for (const each of scope === document.body ? [root] : [scope, ...all(".dialog-body")]) {
      const extra = each.scrollWidth - each.clientWidth;
      if (extra > 0) report("sideways", each, `scrolls sideways by ${extra} px`);
    }
  }

  /** Every line of text, as the box of its letters without the font's leading. */
  function linesOfText() {
    const lines = [];
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    while (walker.nextNode()) {
      const node = walker.currentNode;
      const element = node.parentElement;
      if (!node.data.trim() || element.closest("select, textarea") || !isShown(element)) continue;
      const turned = lineage(element).findLast(isTurned);
      const around = framesAround(element);
      range.setStart(node, node.data.search(/\S/));
      range.setEnd(node, node.data.trimEnd().length);
      for (const rect of range.getClientRects()) {
        if (!rect.width || !rect.height) continue;
        const lead = 0.22 * (turned ? Math.min(rect.width, rect.height) : rect.height);
        const side = turned ? lead : 0;
        const box = {
          left: rect.left + side,
          top: rect.top + lead,
          right: rect.right - side,
          bottom: rect.bottom - lead,
        };
        const seen = throughFrames(box, around.frames);
        lines.push({ node, element, turned, box, seen, ...around });
      }
    }
    return lines;
  }

  function isTurned(element) {
    const { rotate, transform, writingMode } = css(element);
    const skewed = transform !== "none" && Math.abs(new DOMMatrix(transform).b) > 0.001;
    return skewed || !["none", "0deg"].includes(rotate) || writingMode !== "horizontal-tb";
  }

  /** What keeps part of a line from ever being read, however one scrolls. */
  function clipperOf({ element, box, frames, fixed }) {
    for (const { from, to, overflow, scrolled } of AXES) {
      let [start, end] = [box[from], box[to]];
      for (const frame of frames) {
        const [least, most] = [frame.box[from], frame.box[to]];
        if (["auto", "scroll"].includes(frame.style[overflow])) {
          if (start < least - frame.element[scrolled] - SLACK) return named(frame.element);
          // It can be scrolled to, as long as the scroller itself can be seen.
          const length = Math.min(end - start, most - least);
          start = Math.min(Math.max(start, least), most - length);
          end = start + length;
        } else if (frame.style[overflow] !== "visible") {
          if (start >= least - SLACK && end <= most + SLACK) continue;
          const legible = width(frame.box) >= 2 * Number.parseFloat(css(element).fontSize);
          if (!legible || !frame.element.closest("[data-shortened]")) return named(frame.element);
          [start, end] = [Math.min(Math.max(start, least), most), Math.min(end, most)];
        }
      }
      const scrolls = from === "top" && !fixed;
      if (start < (scrolls ? -scrollY : 0) - SLACK || (!scrolls && end > screen[to] + SLACK))
        return "the edge of the screen";
    }
    return null;
  }

  /** Whether a line is on an opaque panel that floats over the other, which is no jumble. */
  function floatsOver(line, other, overlap) {
    const own = lineage(line.element).filter((each) => !each.contains(other.element));
    const floats = (each) => ["fixed", "sticky", "absolute"].includes(css(each).position);
    const backs = (each) => isPainted(each) && isWithin(overlap, boxOf(each));
    const panel = own.slice(0, own.findLastIndex(floats) + 1).find(backs);
    if (!panel) return false;
    const layers = layersAt(overlap.left + width(overlap) / 2, overlap.top + height(overlap) / 2);
    return !layers.includes(other.element) || layers.indexOf(panel) < layers.indexOf(other.element);
  }

  function checkText() {
    const lines = linesOfText();
    for (const line of lines) {
      const clipper = clipperOf(line);
      if (clipper)
        report("clipped", line.element, `${quoted(line.node.data)} is cut by ${clipper}`, line.box);
    }
    for (const [index, a] of lines.entries()) {
      for (const b of lines.slice(index + 1)) {
        const both = shared(a.seen, b.seen);
        if (width(both) <= SLACK || height(both) <= SLACK) continue;
        // A line with an ellipsis comes twice, and the boxes of slanted lines meet when they do not.
        if (a.node === b.node && Math.abs(a.box.top - b.box.top) < SLACK) continue;
        if (a.turned && a.turned === b.turned) continue;
        if (floatsOver(a, b, both) || floatsOver(b, a, both)) continue;
        const detail = `${quoted(a.node.data)} overlaps ${quoted(b.node.data)} of ${named(b.element)}`;
        report("overlap", a.element, detail, both);
      }
    }
  }

  function checkFields() {
    const untyped = ["checkbox", "radio", "range", "file", "color", "button", "submit"];
    for (const field of all("input, select, textarea")) {
      if (untyped.includes(field.type)) continue;
      const style = css(field);
      const isMenu = field.localName === "select";
      const arrow = isMenu && style.appearance !== "none" ? 16 : 0;
      // Not clientWidth, which in Firefox leaves out a field's padding.
      const room = ["paddingLeft", "paddingRight", "borderLeftWidth", "borderRightWidth"].reduce(
        (left, side) => left - Number.parseFloat(style[side]),
        width(boxOf(field)) - arrow,
      );
      const shown = isMenu ? field.selectedOptions[0]?.text : field.value || field.placeholder;
      const wraps = field.localName === "textarea";
      // Text of any length need not show whole, but a dozen characters of it must.
      const endless = wraps || field.readOnly || field.closest("[data-shortened]");
      const isName = /\bname\b/i.test(labelOf(field));
      const wanted = [!endless && shown, endless || isName ? "Anna Johnson" : !isMenu && "00"];
      pen.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
      const tooLong = wanted.find((text) => text && pen.measureText(text).width > room + SLACK);
      if (!tooLong) continue;
      const detail = `has ${Math.round(room)} px, too few for ${quoted(tooLong)}`;
      report("field", field, `${quoted(labelOf(field))} ${detail}`);
    }
  }

  function checkFingers() {
    for (const control of all(CONTROLS)) {
      if (control.matches(".cell")) continue;
      const labels = control.matches("[type=checkbox], [type=radio]") ? control.labels : [];
      const tallest = Math.max(...[control, ...labels].map((each) => height(boxOf(each))));
      if (tallest < FINGER - 0.5)
        report("small", control, `${quoted(labelOf(control))} is ${Math.round(tallest)} px high`);
    }
  }

  /** Run `look` with hit-testing finding even what lets the pointer through. */
  function withAllSolid(look) {
    const solid = new CSSStyleSheet();
    solid.replaceSync("* { pointer-events: auto !important }");
    const sheets = [...document.adoptedStyleSheets];
    document.adoptedStyleSheets = [...sheets, solid];
    const seen = look();
    document.adoptedStyleSheets = sheets;
    return seen;
  }

  /** Everything at a point, topmost first. The point may be above or below the screen. */
  function layersAt(x, y) {
    const top = scrollY;
    if (y < 0 || y >= screen.bottom) scrollBy({ top: y - screen.bottom / 2, behavior: "instant" });
    const layers = document.elementsFromPoint(x, y - (scrollY - top));
    scrollTo({ top, behavior: "instant" });
    return layers;
  }

  /** What hides an element, or for a control takes its press. */
  function coverOf(element) {
    const box = boxOf(element);
    const points = [0.5, 0.25, 0.75].flatMap((x) =>
      [0.5, 0.25, 0.75].map((y) => [box.left + x * width(box), box.top + y * height(box)]),
    );
    const foreign = (each) => !element.contains(each) && !each.contains(element);
    if (element.matches(CONTROLS)) {
      const hits = points.map(([x, y]) => document.elementFromPoint(x, y));
      const thief = hits.find((hit) => hit && !element.contains(hit));
      if (thief) return thief;
    }
    const hides = (each) =>
      isShown(each) && (isPainted(each) || each instanceof SVGGeometryElement || each.src);
    for (const layers of withAllSolid(() => points.map(([x, y]) => layersAt(x, y)))) {
      const depth = layers.findIndex((each) => element.contains(each));
      const above = layers.slice(0, Math.max(depth, 0)).filter(foreign);
      // Tokens that share a cell may touch.
      const cover = above.find((each) => hides(each) && !each.closest(".walker"));
      if (cover) return cover;
    }
    return null;
  }

  function checkInSight(element) {
    const box = boxOf(element);
    const what = element.matches(TOKENS) ? "the mover's token" : quoted(labelOf(element));
    const { frames } = framesAround(element);
    const cutter = frames.find(
      (frame) => frame.element !== element && !isWithin(box, throughFrames(box, [frame])),
    );
    if (cutter) return report("hidden", element, `${what} is cut off by ${named(cutter.element)}`);
    if (!isWithin(box, screen)) return report("hidden", element, `${what} is off screen`);
    const cover = coverOf(element);
    if (cover) report("hidden", element, `${what} is covered by ${named(cover)}`);
  }

  function checkReachable(element) {
    const scrolled = lineage(element).map((each) => [each, each.scrollLeft, each.scrollTop]);
    element.scrollIntoView({ block: "center", behavior: "instant" });
    checkInSight(element);
    for (const [each, left, top] of scrolled) each.scrollTo({ left, top, behavior: "instant" });
  }

  checkSideways();
  withAllSolid(checkText);
  checkFields();
  if (phone) checkFingers();
  for (const selector of [...needs, ...reaches])
    if (!all(selector).length) report("hidden", scope, `nothing shown matches ${selector}`);
  const reachable = all([REACHED, ...reaches].join());
  for (const element of all([NEEDED, TOKENS, ...needs].join()))
    if (!reachable.includes(element)) checkInSight(element);
  reachable.forEach(checkReachable);
  return faults;
}
