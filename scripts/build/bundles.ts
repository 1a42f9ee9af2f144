// Writes dist/: the library, and the page in one file.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build, type Rolldown } from "vite";
import { announce, asProgress, run } from "../shell.mjs";
import { markdown } from "./markdown.ts";

async function bundle(entry: string, format: "es" | "iife"): Promise<string> {
  const outputs = (await build({
    configFile: false,
    logLevel: "warn",
    plugins: [markdown()],
    resolve: { alias: { aucalc: resolve("dist/lib/index.js") } },
    build: {
      write: false,
      target: "es2023",
      minify: format === "iife",
      cssMinify: true,
      lib: { entry, formats: [format], name: "aucalc" },
    },
  })) as Rolldown.RolldownOutput[];
  return outputs[0]!.output[0].code;
}

export async function buildBundles(): Promise<void> {
  announce("bundling the library and the page");
  rmSync("dist", { recursive: true, force: true });
  run("tsc", ["-p", "wasm"], asProgress);
  cpSync("wasm/lib/generated/core.d.ts", "dist/lib/generated/core.d.ts");
  writeFileSync("dist/lib/index.js", await bundle("wasm/lib/index.ts", "es"));

  const script = (await bundle("web/src/shell/main.ts", "iife")).replace(/<(?=\/script|!--)/gi, "\\x3C");
  writeFileSync(
    "dist/index.html",
    readFileSync("web/index.html", "utf8").replace("<!-- script -->", () => `<script>${script}</script>`),
  );
}
