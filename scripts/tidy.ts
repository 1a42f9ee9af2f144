// clang-tidy, on each C++ file that has not yet passed with these flags, these checks and the same text in every header.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { configureNative, configureWasm } from "./build/core.ts";
import { contentOf, digest, keep, recall } from "./cache.ts";
import { type Job, output } from "./jobs.ts";

interface Compilation {
  directory: string;
  command: string;
  file: string;
}

interface Scan {
  "translation-units": { commands: { "input-file": string; "file-deps": string[] }[] }[];
}

const folder = "build/tidy";
const options = ["--quiet", "-p", folder];
const toolchain = process.env["AUCALC_TOOLCHAIN"];

const compilationsIn = (build: string): Compilation[] =>
  JSON.parse(readFileSync(`${build}/compile_commands.json`, "utf8")) as Compilation[];

/** Each file as it is compiled natively, or else as Emscripten would have Clang compile it. */
function compilations(): Compilation[] {
  const sysroot = `${toolchain}/lib/emscripten-4.0.9/cache/sysroot`;
  const forWasm = `--target=wasm32-unknown-emscripten --sysroot=${sysroot} -Xclang -iwithsysroot/include/compat`;
  const wasm = compilationsIn(configureWasm())
    .filter(({ command }) => !command.includes("-DAUCALC_LIGHT"))
    .map((each) => ({
      ...each,
      command: `${toolchain}/bin/clang++ ${forWasm}${each.command.slice(each.command.indexOf(" -"))}`,
    }));
  return [...new Map([...wasm, ...compilationsIn(configureNative())].map((each) => [each.file, each])).values()];
}

export async function tidyJobs(only: string[]): Promise<Job[]> {
  const all = compilations().filter(({ file }) => only.length === 0 || only.some((part) => file.includes(part)));
  const database = `${folder}/compile_commands.json`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(database, JSON.stringify(all));
  const scanned = await output("clang-scan-deps", [`-compilation-database=${database}`, "-format=experimental-full"]);
  const units = (JSON.parse(scanned) as Scan)["translation-units"].flatMap(({ commands }) => commands);
  const headers = new Set(units.flatMap((unit) => unit["file-deps"]));
  const inAnyClone = (text: string): string => text.replaceAll(`${resolve(".")}/`, "");
  const contents = new Map([...headers].map((header) => [header, [inAnyClone(header), contentOf(header)]]));
  const version = await output("clang-tidy", ["--version"]);

  return all.map(({ file, command }) => async () => {
    const read = units.find((unit) => unit["input-file"] === file)!["file-deps"];
    const key = digest(
      [version, options, await output("clang-tidy", [...options, "--dump-config", file])],
      inAnyClone(command),
      read.map((header) => contents.get(header)),
    );
    if (recall(key)) return;
    await output("clang-tidy", [...options, file]);
    // A file that was edited meanwhile was not checked as the key describes it.
    if (read.every((header) => contentOf(header) === contents.get(header)![1])) await keep(key);
  });
}
