import { expect, test } from "vitest";
import { homeFrom, scriptBeside } from "../../web/src/shell/share/home.ts";

test.each([
  ["https://example.org/aucalc", "https://example.org/aucalc/", "https://example.org/aucalc/aucalc.js"],
  [" example.org ", "https://example.org/", "https://example.org/aucalc.js"],
  ["example.org/a/roc.html#v=1", "https://example.org/a/roc.html", "https://example.org/a/aucalc.js"],
  ["https://example.org/get?file=a/b", "https://example.org/get?file=a/b", "https://example.org/aucalc.js"],
  ["aucalc/", "aucalc/index.html", "aucalc/aucalc.js"],
  ["../my tools", "../my%20tools/index.html", "../my%20tools/aucalc.js"],
  ["aucalc-0.1.0/", "aucalc-0.1.0/index.html", "aucalc-0.1.0/aucalc.js"],
  ["uni.example/aucalc-0.1", "https://uni.example/aucalc-0.1/", "https://uni.example/aucalc-0.1/aucalc.js"],
  ["index.html", "index.html", "aucalc.js"],
  ["file:///lessons/aucalc", "file:///lessons/aucalc/index.html", "file:///lessons/aucalc/aucalc.js"],
])("the address %j", (typed, page, script) => {
  expect([homeFrom(typed), scriptBeside(homeFrom(typed))]).toEqual([page, script]);
});

test.each(["", "javascript:alert(1)", "javascript://x/%0Aalert(1)", "java\nscript:alert(1)", "data:text/html,x"])(
  "%j is no address",
  (typed) => {
    expect(homeFrom(typed)).toBeUndefined();
  },
);
