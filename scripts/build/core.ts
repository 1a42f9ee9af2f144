// Compiles the C++ core: to WebAssembly for the library, or natively for its tests.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipAsync } from "@gfx/zopfli";
import { contentOf, contentsOf, digest, keep, recall } from "../cache.ts";
import { environment } from "../conda.mjs";
import { announce, asProgress, run } from "../shell.mjs";
import { writeDeclarations } from "./declarations.ts";

const tools = ["AUCALC_TOOLCHAIN", "EM_BINARYEN_ROOT", "EM_COMPILER_WRAPPER"].map((name) => process.env[name]);

/** Brings the build files in `folder` up to date, from scratch if they belong to other tools. */
function configure(folder: string, program: string, args: string[]): string {
  const stamp = `${folder}/tools`;
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === tools.join()) {
    run("ninja", ["-C", folder, "--quiet", "build.ninja"], asProgress);
  } else {
    rmSync(folder, { recursive: true, force: true });
    run(program, [...args, "-G", "Ninja", "-S", ".", "-B", folder, "--log-level=WARNING"], asProgress);
    writeFileSync(stamp, tools.join());
  }
  return folder;
}

export const configureNative = (): string => configure("build/native", "cmake", ["-DCMAKE_CXX_COMPILER=clang++"]);
export const configureWasm = (): string => configure("build/wasm", "emcmake", ["cmake"]);

export function buildNative(): void {
  announce("compiling the core's tests, with sanitizers");
  run("ninja", ["-C", configureNative()], asProgress);
}

const generated = "wasm/lib/generated";

/** Leaves the modules, their loaders and their types in `wasm/lib/generated`. Linking is slow, so they are cached whole. */
export async function buildWasm(): Promise<void> {
  const recipe = ["CMakeLists.txt", ...["core", "declarations", "headers"].map((name) => `scripts/build/${name}.ts`)];
  const sources = (): string => digest(tools, contentsOf("core", "wasm/bindings"), recipe.map(contentOf));
  const key = sources();
  const kept = recall(key);
  rmSync(generated, { recursive: true, force: true });
  if (kept) return cpSync(kept, generated, { recursive: true });
  await compileWasm();
  if (sources() === key) await keep(key, generated);
}

async function compileWasm(): Promise<void> {
  announce("compiling the core to WebAssembly");
  run("ninja", ["-C", configureWasm()], asProgress);
  for (const module of ["heavy", "light"] as const) await writeModule(module);
  writeDeclarations("build/wasm", generated);
}

/** Base64 of raw wasm would compress a third worse. xz saves a further sixth, which pays for its decoder only in the heavy module. */
const packers = {
  light: (file: string) => gzipAsync(readFileSync(file), { numiterations: 15 }),
  heavy: (file: string) =>
    execFileSync(`${environment("xz", ["xz-tools=5.8"])}/bin/xz`, [
      "--check=crc32",
      "--lzma2=preset=9e,dict=1MiB,lc=4,pb=0",
      "--stdout",
      file,
    ]),
};

async function writeModule(name: keyof typeof packers): Promise<void> {
  // Emscripten's ES module form names the .wasm file by URL, which bundlers would then copy.
  cpSync(`build/wasm/${name}.js`, `${generated}/${name}-loader.cjs`);
  writeFileSync(
    `${generated}/${name}-loader.d.cts`,
    "export = loader;\ndeclare function loader(options: object): Promise<unknown>;\n",
  );
  const packed = await packers[name](`build/wasm/${name}.wasm`);
  writeFileSync(`${generated}/${name}-wasm.js`, `export default "${Buffer.from(packed).toString("base64")}";\n`);
  writeFileSync(`${generated}/${name}-wasm.d.ts`, "declare const packed: string;\nexport default packed;\n");
}
