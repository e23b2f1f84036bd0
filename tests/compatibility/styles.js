// Finds CSS that the oldest browser lacks.

import { parse, walk } from "css-tree";
import { data, entryAt, lack } from "./support.js";

const UNITS = {
  viewport_percentage_units_dynamic: /^dv/,
  container_query_length_units: /^cq/,
};
const ALLOWED = [
  // A page loses nothing that matters when these are ignored.
  /^css\.properties\.(cursor|resize|text-wrap|scrollbar-|overscroll-|user-select\.all)/,
  // MDN dates these by flexbox, and grids had them years before.
  /^css\.properties\.(align|justify)-\w+\.(start|end)$/,
];

/** Functions by name, wherever MDN files them: `oklch` is under `css.types.color`. */
const FUNCTIONS = new Map(
  ["css.types", ...Object.keys(data.css.types).map((type) => `css.types.${type}`)]
    .reverse()
    .flatMap((path) => Object.keys(entryAt(path)).map((name) => [name, `${path}.${name}`])),
);

/** Returns [{line, reason}]. What is inside `@supports` is taken to be guarded. */
export function tooNewInStyle(source) {
  const found = [];
  const note = (node, path, prefix) => {
    const reason = !ALLOWED.some((allowed) => allowed.test(path)) && lack(path, prefix);
    if (reason) found.push({ line: node.loc.start.line, reason });
  };
  const onParseError = ({ line, message }) => found.push({ line, reason: message });
  const sheet = parse(source, { positions: true, parseCustomProperty: true, onParseError });
  walk(sheet, function (node) {
    const property = this.declaration && `css.properties.${this.declaration.property}`;
    switch (node.type) {
      case "Atrule":
        if (node.name === "supports") return walk.skip;
        if (this.rule) note(node, "css.selectors.nesting");
        return note(node, `css.at-rules.${node.name}`);
      case "Rule":
        return this.rule && note(node, "css.selectors.nesting");
      case "Feature":
        return note(node, `css.at-rules.media.${node.name.replace(/^(min|max)-/, "")}`);
      case "FeatureRange":
        return note(node, "css.at-rules.media.range_syntax");
      case "PseudoClassSelector":
      case "PseudoElementSelector":
        return note(node, `css.selectors.${node.name}`);
      case "Declaration": {
        const [, prefix, name] = node.property.match(/^(-webkit-)?(.*)/);
        const isTwin = (other) => other.property === `-webkit-${name}`;
        if (!prefix && this.block?.children.some(isTwin)) return;
        return note(node, `css.properties.${name}`, prefix);
      }
      case "Identifier":
        return property && note(node, `${property}.${node.name}`);
      case "Function":
        if (node.children.first?.name === "from")
          note(node, `css.types.color.${node.name}.relative_syntax`);
        return note(node, FUNCTIONS.get(node.name) ?? `${property}.${node.name}`);
      case "Dimension": {
        const family = Object.keys(UNITS).find((name) => UNITS[name].test(node.unit));
        return note(node, `css.types.length.${family ?? node.unit}`);
      }
    }
  });
  return found;
}
