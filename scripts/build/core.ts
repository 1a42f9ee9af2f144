// Compiles the C++ core: to WebAssembly for the library, or natively for its tests.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { announce, asProgress, run } from "../shell.mjs";

/** Configures `folder` unless it already belongs to this toolchain. */
function configure(folder: string, program: string, args: string[]): void {
  const cache = `${folder}/CMakeCache.txt`;
  const current =
    existsSync(`${folder}/build.ninja`) &&
    readFileSync(cache, "utf8").includes(`=${process.env["AUCALC_TOOLCHAIN"]}\n`);
  if (current) return;
  rmSync(folder, { recursive: true, force: true });
  run(program, [...args, "-G", "Ninja", "-S", ".", "-B", folder], asProgress);
}

export function configureNative(): void {
  configure("build/native", "cmake", ["-DCMAKE_CXX_COMPILER=clang++"]);
}

export function buildNative(): void {
  announce("compiling the core's tests, with sanitizers");
  configureNative();
  run("ninja", ["-C", "build/native"], asProgress);
}

/** Leaves the module, its loader and its types in `wasm/lib/generated`. */
export function buildWasm(): void {
  announce("compiling the core to WebAssembly");
  configure("build/wasm", "emcmake", ["cmake"]);
  run("ninja", ["-C", "build/wasm"], asProgress);

  const folder = "wasm/lib/generated";
  mkdirSync(folder, { recursive: true });
  // Emscripten's ES module form names the .wasm file by URL, which bundlers would then copy.
  writeFileSync(`${folder}/loader.cjs`, readFileSync("build/wasm/core.js"));
  writeFileSync(`${folder}/core.js`, 'export { default } from "./loader.cjs";\n');
  // Embind takes bytes for a string, but only ever returns strings.
  const types = readFileSync("build/wasm/core.d.ts", "utf8").replace(
    /^type EmbindString = .*$/m,
    "type EmbindString = string;",
  );
  writeFileSync(`${folder}/core.d.ts`, types);
  // Base64 of raw wasm would compress a third worse than this.
  const packed = gzipSync(readFileSync("build/wasm/core.wasm"), { level: 9 }).toString("base64");
  writeFileSync(`${folder}/wasm.js`, `export const packedWasm = "${packed}";\n`);
  writeFileSync(`${folder}/wasm.d.ts`, "export const packedWasm: string;\n");
}
