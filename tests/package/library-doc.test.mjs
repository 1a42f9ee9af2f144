// Runs the snippets of docs/library.md in order. A line that ends in a commented value must give that value.
import { readFileSync } from "node:fs";
import * as library from "aucalc";
import { expect, test } from "vitest";

const snippets = [...readFileSync("docs/library.md", "utf8").matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);

test("every snippet runs, and gives the values that its comments state", async () => {
  let checked = 0;
  const check = (found, stated) => {
    checked++;
    if (typeof stated === "string") expect(found).toBe(stated);
    else expect(found).toBeCloseTo(stated, 4);
  };
  // Each snippet is a block inside the last, so it sees their names and may declare them again.
  const nested = snippets.reduceRight((rest, code) => `{\n${code}${rest}}`, "");
  const program = nested
    .replace(/import (\{.*?\}) from "aucalc";/g, "const $1 = library;")
    .replace(/^\s*(.+); \/\/ ([\d.]+|"\w+")$/gm, "check($1, $2);");
  await new (async () => {}).constructor("library", "check", program)(library, check);
  expect(checked).toBe(snippets.join("").match(/\/\/ ([\d.]+|"\w+")$/gm).length);
});
