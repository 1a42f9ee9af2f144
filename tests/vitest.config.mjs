import { resolve } from "node:path";
import { defineConfig } from "vitest/config";
import { markdown } from "../scripts/build/markdown.ts";

const inBrowser = (browser) => ({
  extends: true,
  test: { name: browser, include: ["tests/browser/*.test.mjs"], provide: { browser } },
});

export default defineConfig({
  root: resolve("."),
  plugins: [markdown()],
  resolve: { alias: { aucalc: resolve("dist/lib/index.js") } },
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: "node", include: ["tests/{library,page,package}/*.test.mjs"] } },
      inBrowser("chromium"),
      inBrowser("firefox"),
    ],
  },
});
