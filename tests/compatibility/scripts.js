// Finds JavaScript that the oldest browser lacks: syntax by esbuild, and APIs by their types.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { transformSync } from "esbuild";
import { SyntaxKind } from "typescript/ast";
import { API } from "typescript/sync";
import { entryAt, lack, OLDEST } from "./support.js";

/** Syntax is too new if esbuild would have to rewrite it. Returns [{line, reason}]. */
export function tooNewInSyntax(source) {
  const lines = (target) => transformSync(source, { target, format: "esm" }).code.split("\n");
  const kept = new Set(lines(`ios${OLDEST}`));
  const rewritten = lines("esnext").find((line) => !kept.has(line));
  return rewritten ? [{ line: 1, reason: `syntax that is too new: ${rewritten.trim()}` }] : [];
}

/** Returns [{file, line, reason}]. A use with `?.` after it is taken to be guarded. */
export function tooNewInApis(files) {
  const api = new API({ cwd: process.cwd() });
  try {
    // As the server lays the folders out, so that a game's scripts find the shared ones.
    const { rootDirs } = JSON.parse(readFileSync("tsconfig.json", "utf8")).compilerOptions;
    const compilerOptions = {
      allowJs: true,
      checkJs: true,
      strict: true,
      types: [],
      rootDirs: rootDirs.map((folder) => resolve(folder)),
    };
    const snapshot = api.createSnapshot({
      createPrograms: [{ rootFiles: files, compilerOptions }],
    });
    const [{ program, checker }] = snapshot.getProjects();
    return files
      .filter((file) => file.endsWith(".js"))
      .flatMap((file) => {
        const source = program.getSourceFile(file);
        return namesIn(source).flatMap((name) => {
          const reason = !isGuarded(name) && lackOf(name, checker);
          const line = source.text.slice(0, name.end).split("\n").length;
          return reason ? [{ file, line, reason }] : [];
        });
      });
  } finally {
    api.close();
  }
}

function namesIn(node, names = []) {
  if (node.kind === SyntaxKind.Identifier) names.push(node);
  node.forEachChild((child) => void namesIn(child, names));
  return names;
}

function isMember(name) {
  return name.parent.kind === SyntaxKind.PropertyAccessExpression && name.parent.name === name;
}

function isGuarded(name) {
  const use = isMember(name) ? name.parent : name;
  return isMember(name) && use.parent.expression === use && use.parent.questionDotToken;
}

function lackOf(name, checker) {
  const symbol = checker.getSymbolAtLocation(name);
  if (!symbol?.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path))) return null;
  const paths = isMember(name)
    ? ownersOf(name, symbol, checker).flatMap((owner) => [
        `${owner}.${name.text}`,
        `${owner}.${name.text}_static`,
      ])
    : [name.text, `Window.${name.text}`];
  const known = paths
    .flatMap((path) => [`api.${path}`, `javascript.builtins.${path}`])
    .concat(`api.${name.text}`)
    .find(entryAt);
  return known && lack(known);
}

/** What MDN may call the interface that a member is on. It has no mixins, as TypeScript does. */
function ownersOf(name, symbol, checker) {
  const holder = name.parent.expression;
  const type = checker.getNonNullableType(checker.getTypeAtLocation(holder));
  const names = [symbol.getParent()?.name, type.getSymbol()?.name, holder.text].filter(Boolean);
  const plain = names.map((each) => each.replace(/^Readonly|Constructor$/, ""));
  const isElement = plain.some((each) => each.endsWith("Element"));
  return [
    ...plain.map((each) => (each === "IteratorObject" ? "Iterator" : each)),
    ...(isElement ? ["HTMLElement", "Element"] : []),
  ];
}
