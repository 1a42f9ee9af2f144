// Writes dist/: the library, the element's script, the page in one file, and the command that serves it.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build, type InlineConfig, mergeConfig, type Rolldown } from "vite";
import { announce, asProgress, run } from "../shell.mjs";
import { markdown } from "./markdown.ts";
import { asHtml, asScript, chunkFormat, packedChunk, packs } from "./packs.ts";
import { fontNotice, pdfFonts } from "./pdf-fonts.ts";

const notices = new Set([fontNotice]);

async function bundle(config: InlineConfig): Promise<Rolldown.OutputChunk[]> {
  const common: InlineConfig = {
    configFile: false,
    logLevel: "warn",
    build: {
      write: false,
      target: "es2023",
      minify: false,
      license: { fileName: "licences.json" },
      rolldownOptions: { checks: { bundlerTimings: false } },
    },
  };
  const [{ output }] = [await build(mergeConfig(common, config))].flat() as [Rolldown.RolldownOutput];
  const licences = output.flatMap((file) =>
    file.type === "asset" ? (JSON.parse(String(file.source)) as Record<string, string>[]) : [],
  );
  for (const { name, version, identifier, text = "" } of licences)
    notices.add(`## ${name} - ${version} (${identifier})\n\n${text}`.trim());
  return output.filter((file) => file.type === "chunk");
}

/** Without this, unzipit keeps code for Node's worker threads, which it never starts and a user's bundler would look for. */
const define = { process: "undefined" };

async function buildLibrary(): Promise<void> {
  run("tsc", ["-p", "wasm"], asProgress);
  cpSync("wasm/lib/generated/core.d.ts", "dist/lib/generated/core.d.ts");
  const [library] = await bundle({
    define,
    build: {
      lib: { entry: "wasm/lib/index.ts", formats: ["es"] },
      rolldownOptions: { transform: { inject: { TextDecoder: resolve("scripts/build/text-decoder.ts") } } },
    },
  });
  writeFileSync("dist/lib/index.js", library!.code);
}

async function buildPageAndElement(): Promise<void> {
  const inNode = { plugins: [markdown()], resolve: { alias: { aucalc: resolve("dist/lib/index.js") } } };
  const chunks = await bundle({
    define,
    plugins: [markdown(), packs(inNode), pdfFonts()],
    // From its sources, so that each of the library's modules goes into the pack that uses it.
    resolve: { alias: { aucalc: resolve("wasm/lib") } },
    build: {
      lib: { entry: { main: "web/src/shell/main.ts", define: "web/src/ui/define.ts" } },
      cssMinify: true,
      rolldownOptions: { output: [chunkFormat] },
    },
  });
  const packed = await Promise.all(chunks.map(packedChunk));
  // The byte-order mark names the encoding, whatever the host says.
  writeFileSync("dist/aucalc.js", `\uFEFF${await asScript(packed, "./define.js")}`);
  cpSync("web/element.d.ts", "dist/aucalc.d.ts");
  const [before, after] = readFileSync("web/index.html", "utf8").split("<!-- scripts -->");
  writeFileSync("dist/index.html", before + (await asHtml(packed, "./main.js")) + after);
}

async function buildServer(): Promise<void> {
  const [server] = await bundle({
    ssr: { noExternal: true },
    build: { ssr: "scripts/serve.mjs", ssrEmitAssets: true, rolldownOptions: { output: { codeSplitting: false } } },
  });
  writeFileSync("dist/serve.js", server!.code, { mode: 0o755 });
}

export async function buildBundles(): Promise<void> {
  announce("bundling the library, the element and the page");
  rmSync("dist", { recursive: true, force: true });
  await buildLibrary();
  await buildPageAndElement();
  await buildServer();
  writeFileSync(
    "dist/NOTICES.md",
    [readFileSync("scripts/build/notices.md", "utf8"), ...[...notices].toSorted()].join("\n\n"),
  );
}
