// The npm scripts. run.mjs has already put the toolchain on the PATH.
import { globSync } from "node:fs";
import { availableParallelism } from "node:os";
import { buildNative, configureNative } from "./build/core.ts";
import { buildAll } from "./build/index.ts";
import { ensureBrowser } from "./browsers.ts";
import { environment } from "./conda.mjs";
import { rscript } from "./r.ts";
import { announce, fail, run } from "./shell.mjs";

const [task = "", ...args] = process.argv.slice(2);
const cpp = globSync("{core,wasm,tests}/**/*.{cpp,hpp}");
const jobs = String(availableParallelism());

/** Formats, or checks, the Python, R and shell scripts. */
function tidyScripts(check: boolean): void {
  const tools = `${environment("linters", ["ruff=0.16.9", "air=0.8.2", "shellcheck=0.11.0"])}/bin`;
  for (const formatter of ["ruff", "air"])
    run(`${tools}/${formatter}`, ["format", ...(check ? ["--check"] : []), "bench", "tests"]);
  if (!check) return;
  run(`${tools}/ruff`, ["check", "bench", "tests"]);
  const lintR = "quit(status = sum(sapply(commandArgs(TRUE), function(file) length(print(lintr::lint(file))))) > 0)";
  run(`${environment("r-linter", ["r-lintr=3.3"])}/bin/Rscript`, ["-e", lintR, ...globSync("{bench,tests}/**/*.R")]);
  run(`${tools}/shellcheck`, [".ci/run"]);
}

const tasks: Record<string, () => Promise<void> | void> = {
  build: buildAll,
  async start() {
    await buildAll();
    await import("./serve.mjs");
  },
  /** With arguments, only the matching Vitest files run. */
  async test() {
    ensureBrowser("chromium");
    ensureBrowser("firefox");
    rscript();
    await buildAll();
    if (args.length === 0) {
      buildNative();
      run("ctest", ["--test-dir", "build/native", "--output-on-failure", "--no-tests=error", "--progress", "-j", jobs]);
    }
    run("vitest", ["run", "--config", "tests/vitest.config.mjs", ...args]);
  },
  async lint() {
    await buildAll();
    announce("checking formats, types and lint rules");
    run("clang-format", ["--dry-run", "--Werror", ...cpp]);
    run("prettier", ["--check", "--log-level=warn", "."]);
    run("tsc", ["-p", "."]);
    run("oxlint", ["--deny-warnings"]);
    run("knip", ["--no-progress"]);
    tidyScripts(true);
    configureNative();
    run("run-clang-tidy", ["-quiet", "-p", "build/native", "-j", jobs]);
    const sysroot = `${process.env["AUCALC_TOOLCHAIN"]}/lib/emscripten-4.0.9/cache/sysroot`;
    const wasmFlags = [
      "--target=wasm32-unknown-emscripten",
      `--sysroot=${sysroot}`,
      "-Xclang",
      "-iwithsysroot/include/compat",
    ];
    run("run-clang-tidy", [
      "-quiet",
      "-p",
      "build/wasm",
      "-j",
      jobs,
      ...wasmFlags.map((flag) => `-extra-arg=${flag}`),
      "wasm/bindings",
    ]);
  },
  format() {
    run("clang-format", ["-i", ...cpp]);
    run("prettier", ["--write", "--log-level=warn", "."]);
    tidyScripts(false);
  },
  /** Writes the tests' expected values again, from their independent sources. */
  reference() {
    const packages = [
      "r-proc=1.19.1",
      "r-rms=8.1",
      "r-mvtnorm",
      "r-numderiv",
      "r-jsonlite",
      "python=3.13",
      "mpmath",
      "openpyxl=3.1",
    ];
    const tools = `${environment("reference", packages)}/bin`;
    run(`${tools}/Rscript`, ["tests/reference/data_views.R"]);
    run(`${tools}/Rscript`, ["tests/reference/models.R"]);
    run(`${tools}/python`, ["tests/reference/parameter_views.py"]);
    run(`${tools}/python`, ["tests/reference/workbooks.py"]);
  },
  async bench() {
    await buildAll();
    run("node", ["bench/index.ts", ...args]);
  },
};

process.argv.splice(2, 1); // what follows belongs to the task
await (tasks[task] ?? fail(`There is no task "${task}". The tasks are ${Object.keys(tasks).join(", ")}.`))();
