import { accessSync } from "node:fs";
import { resolve } from "node:path";
import { defineConfig } from "vitest/config";
import { markdown } from "../scripts/build/markdown.ts";

/** Chromium runs every browser test. Firefox repeats those that depend on the browser, for these reasons. */
const browserDependent = {
  accessibility: "the order of focus, touch, and reflow under zoom",
  calculator: "layout, canvas, dragging and the history",
  "data-input": "dropping, picking, pasting and decoding files",
  "data-sharing": "compression streams, and workers under a policy or in a sandbox",
  element: "custom elements, observers, inherited styles and content security policies",
  export: "canvas, SVG and the clipboard",
  footprint: "what a browser fetches unasked",
  "hostile-text": "how markup is parsed and written",
  iframe: "what a sandbox allows, and a frame's height",
  links: "that another engine computes the same numbers",
  packs: "drawing a page that is still arriving, and starting an inert script",
  report: "print layout",
  "saved-work": "files, compression streams and the dialog",
  share: "the dialog, the clipboard and a frame's height",
  workers: "workers' timing and failure",
};

const inBrowser = (browser, names) => ({
  extends: true,
  test: { name: browser, include: names.map((name) => `tests/browser/${name}.test.mjs`), provide: { browser } },
});
for (const name of Object.keys(browserDependent)) accessSync(`tests/browser/${name}.test.mjs`);

export default defineConfig({
  root: resolve("."),
  plugins: [markdown()],
  resolve: { alias: { aucalc: resolve("dist/lib/index.js") } },
  test: {
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: "node", include: ["tests/{library,page,package}/*.test.mjs"] } },
      inBrowser("chromium", ["*"]),
      inBrowser("firefox", Object.keys(browserDependent)),
    ],
  },
});
