import { resolve } from "node:path";
import { defineConfig } from "vitest/config";
import { markdown } from "../scripts/build/markdown.ts";

export default defineConfig({
  plugins: [markdown()],
  resolve: { alias: { aucalc: resolve("dist/lib/index.js") } },
  test: { include: ["tests/**/*.test.mjs"], testTimeout: 120_000, hookTimeout: 120_000 },
});
