// Compiles the C++ core: to WebAssembly for the library, or natively for its tests.
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipAsync } from "@gfx/zopfli";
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
export async function buildWasm(): Promise<void> {
  announce("compiling the core to WebAssembly");
  configure("build/wasm", "emcmake", ["cmake"]);
  run("ninja", ["-C", "build/wasm"], asProgress);

  const folder = "wasm/lib/generated";
  rmSync(folder, { recursive: true, force: true });
  cpSync("build/wasm/core.d.ts", `${folder}/core.d.ts`);
  // Emscripten's ES module form names the .wasm file by URL, which bundlers would then copy.
  cpSync("build/wasm/core.js", `${folder}/loader.cjs`);
  // Base64 of raw wasm would compress a third worse than this.
  const packed = Buffer.from(await gzipAsync(readFileSync("build/wasm/core.wasm"), { numiterations: 5 })).toString(
    "base64",
  );
  writeFileSync(
    `${folder}/module.js`,
    `export { default as createModule } from "./loader.cjs";\nexport const packedWasm = "${packed}";\n`,
  );
  writeFileSync(
    `${folder}/module.d.ts`,
    "export function createModule(options: object): Promise<unknown>;\nexport const packedWasm: string;\n",
  );
}
