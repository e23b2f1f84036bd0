// The page uses nothing that the oldest supported browser lacks. `npm run check` runs this.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative, resolve } from "node:path";
import { test } from "node:test";
import { tooNewInApis, tooNewInSyntax } from "./scripts.js";
import { tooNewInStyle } from "./styles.js";

const SOURCES = readdirSync("src", { recursive: true })
  .filter((file) => /\bweb\b/.test(file)) // and not the styles for paper
  .map((file) => resolve("src", file));
const ending = (...ends) => SOURCES.filter((file) => ends.some((end) => file.endsWith(end)));
const inEach = (files, find) =>
  files.flatMap((file) => find(readFileSync(file, "utf8")).map((fault) => ({ file, ...fault })));

function assertNone(faults) {
  const lines = faults.map(({ file, line, reason }) => `${relative("", file)}:${line}: ${reason}`);
  assert.ok(!lines.length, `\n${lines.join("\n")}`);
}

test("the styles", () => assertNone(inEach(ending(".css"), tooNewInStyle)));
test("the scripts' syntax", () => assertNone(inEach(ending(".js"), tooNewInSyntax)));
test("the scripts' APIs", () => assertNone(tooNewInApis(ending(".js", ".d.ts"))));

test("newer CSS is found", () => {
  for (const source of [
    "a { color: color-mix(in srgb, red, blue) }",
    "a { --tint: color-mix(in srgb, red, blue) }",
    "a { color: light-dark(red, blue) }",
    "a { color: rgb(from red r g b) }",
    "a { container-type: inline-size }",
    "a { width: 5cqw }",
    "a { height: 2lh }",
    "a { overflow: clip }",
    "a { grid-template-columns: subgrid }",
    "a { backdrop-filter: blur(2px) }",
    "a { & b { color: red } }",
    "a { b { color: red } }",
    "a:popover-open { color: red }",
    "@container (min-width: 9px) { a { color: red } }",
    "@media (width < 600px) { a { color: red } }",
  ])
    assert.notDeepEqual(tooNewInStyle(source), [], source);
});

test("older or guarded CSS passes", () => {
  for (const source of [
    "a:has(b):focus-visible { height: 100dvh; inset: 0; translate: 1px; aspect-ratio: 1 }",
    "a { -webkit-backdrop-filter: blur(2px); backdrop-filter: blur(2px) }",
    "@supports (overflow: clip) { a { overflow: clip } }",
  ])
    assert.deepEqual(tooNewInStyle(source), [], source);
});

test("newer syntax is found, and older passes", () => {
  for (const source of ["class A { static { f(); } }", "f(/(?<=a)b/)", "f(/[a]/v)"])
    assert.notDeepEqual(tooNewInSyntax(source), [], source);
  assert.deepEqual(tooNewInSyntax("class A { #a = 1; #b() { this.#a ??= c?.d; } }"), []);
});

test("newer APIs are found, and older or guarded ones pass", (context) => {
  const newer = [
    "[1].toSorted();",
    "Object.groupBy([1], String);",
    "new Map().keys().map(String);",
    "AbortSignal.timeout(1);",
    "document.body.checkVisibility();",
    "document.querySelector('form')?.requestSubmit();",
    "document.adoptedStyleSheets;",
    "requestIdleCallback(() => {});",
    "new CompressionStream('gzip');",
  ];
  const older = [
    "[1].findLast(Boolean), [1].at(-1), structuredClone(1);",
    "document.body.checkVisibility?.();",
    "({ toSorted() {} }).toSorted();",
  ];
  const folder = mkdtempSync(join(tmpdir(), "rollick-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const lines = [...newer, ...older];
  writeFileSync(join(folder, "sample.js"), lines.join("\n"));
  const found = tooNewInApis([join(folder, "sample.js")]).map(({ line }) => lines[line - 1]);
  assert.deepEqual(found, newer);
});
