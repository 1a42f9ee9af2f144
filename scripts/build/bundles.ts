// Writes dist/: the library, the element's script, the page in one file, and the command that serves it.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build, type InlineConfig, mergeConfig, type Plugin, type Rolldown } from "vite";
import { announce, asProgress, run } from "../shell.mjs";
import { engine } from "./engine.ts";
import { libraryEdits } from "./library-edits.ts";
import { markdown } from "./markdown.ts";

/** A minifier keeps the indentation inside HTML templates. */
const unindented: Plugin = {
  name: "unindented",
  enforce: "pre",
  transform: (code, id) => (/web\/src\/(ui|shell)\/.*\.ts$/.test(id) ? code.replace(/\n +/g, "\n") : undefined),
};

const notices = new Set<string>();

async function bundle(config: InlineConfig): Promise<string> {
  const common: InlineConfig = {
    configFile: false,
    logLevel: "warn",
    plugins: [markdown(), libraryEdits(), unindented],
    build: { write: false, target: "es2023", license: true, rolldownOptions: { checks: { bundlerTimings: false } } },
  };
  const [{ output }] = [await build(mergeConfig(common, config))].flat() as [Rolldown.RolldownOutput];
  const licences = output.flatMap((file) =>
    file.type === "asset"
      ? String(file.source)
          .split(/^(?=## )/m)
          .slice(1)
      : [],
  );
  for (const licence of licences) notices.add(licence.trim());
  return output[0].code;
}

const asScript = (entry: string): InlineConfig => ({ build: { lib: { entry, formats: ["iife"], name: "aucalc" } } });

export async function buildBundles(): Promise<void> {
  announce("bundling the library, the element and the page");
  rmSync("dist", { recursive: true, force: true });
  run("tsc", ["-p", "wasm"], asProgress);
  cpSync("wasm/lib/generated/core.d.ts", "dist/lib/generated/core.d.ts");
  writeFileSync(
    "dist/lib/index.js",
    await bundle({ build: { minify: false, lib: { entry: "wasm/lib/index.ts", formats: ["es"] } } }),
  );

  const library = resolve("dist/lib/index.js");
  const engineCode = await bundle({
    ...asScript("web/src/run/worker/engine.ts"),
    resolve: { alias: { aucalc: library } },
  });
  const plugins = [engine(engineCode, Object.keys(await import(pathToFileURL(library).href)))];
  const classicScript = (entry: string): Promise<string> =>
    bundle(
      mergeConfig(asScript(entry), {
        plugins,
        build: { minify: "terser", terserOptions: { compress: { passes: 2 } } },
      }),
    );

  // A host may serve the script without naming its encoding, so it is all ASCII.
  const ascii = (await classicScript("web/src/ui/define.ts")).replace(
    /[\u0080-\uFFFF]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  writeFileSync("dist/aucalc.js", ascii);
  cpSync("web/element.d.ts", "dist/aucalc.d.ts");

  const script = (await classicScript("web/src/shell/main.ts")).replace(/<(?=\/script|!--)/gi, "\\x3C");
  writeFileSync(
    "dist/index.html",
    readFileSync("web/index.html", "utf8").replace("<!-- script -->", () => `<script>${script}</script>`),
  );

  writeFileSync(
    "dist/serve.js",
    await bundle({
      ssr: { noExternal: true },
      build: { ssr: "scripts/serve.mjs", ssrEmitAssets: true, rolldownOptions: { output: { codeSplitting: false } } },
    }),
    { mode: 0o755 },
  );
  writeFileSync(
    "dist/NOTICES.md",
    [readFileSync("scripts/build/notices.md", "utf8"), ...[...notices].toSorted()].join("\n\n"),
  );
}
