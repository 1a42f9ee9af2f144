// The npm scripts. run.mjs has already put the toolchain on the PATH.
import { globSync } from "node:fs";
import { build } from "vite";
import { buildNative } from "./build/core.ts";
import { buildAll } from "./build/index.ts";
import { ensureBrowser } from "./browsers.ts";
import { environment } from "./conda.mjs";
import { command, cores, type Job, sideBySide } from "./jobs.ts";
import { rscript } from "./r.ts";
import { announce, fail, run } from "./shell.mjs";
import { tidyJobs } from "./tidy.ts";

const [task = "", ...args] = process.argv.slice(2);
const cpp = globSync("{core,wasm,tests}/**/*.{cpp,hpp}");

const linter = (name: string): string =>
  `${environment("linters", ["ruff=0.16.9", "air=0.8.2", "shellcheck=0.11.0"])}/bin/${name}`;

function formatters(check: boolean): Job[] {
  return [
    command("prettier", check ? "--check" : "--write", "--log-level=warn", "."),
    command("clang-format", ...(check ? ["--dry-run", "--Werror"] : ["-i"]), ...cpp),
    ...["ruff", "air"].map((name) => command(linter(name), "format", ...(check ? ["--check"] : []), "bench", "tests")),
  ];
}

function linters(): Job[] {
  const lintR = "quit(status = sum(sapply(commandArgs(TRUE), function(file) length(print(lintr::lint(file))))) > 0)";
  return [
    command(
      `${environment("r-linter", ["r-lintr=3.3"])}/bin/Rscript`,
      "-e",
      lintR,
      ...globSync("{bench,tests}/**/*.R"),
    ),
    command("tsc", "-p", "."),
    command("oxlint", "--deny-warnings"),
    command("knip", "--no-progress"),
    command(linter("ruff"), "check", "bench", "tests"),
    command(linter("shellcheck"), ".ci/run"),
  ];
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
      run("ctest", [
        "--test-dir",
        "build/native",
        "--output-on-failure",
        "--no-tests=error",
        "--progress",
        `-j${cores}`,
      ]);
    }
    run("vitest", ["run", "--config", "tests/vitest.config.mjs", ...args]);
  },
  /** With arguments, clang-tidy reads only the files whose paths hold one of them. */
  async lint() {
    await buildAll();
    announce("checking formats, types and lint rules");
    await sideBySide([...formatters(true), ...linters(), ...(await tidyJobs(args))]);
  },
  format: () => sideBySide(formatters(false)),
  /** Writes the tests' expected values again, from their independent sources. */
  reference() {
    const packages = [
      "r-proc=1.19.1",
      "r-rms=8.1",
      "r-survey",
      "r-logistf",
      "r-riskregression",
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
    run(`${tools}/Rscript`, ["tests/reference/models_splines.R"]);
    run(`${tools}/Rscript`, ["tests/reference/designs.R"]);
    run(`${tools}/Rscript`, ["tests/reference/follow_up.R"]);
    run(rscript(), ["tests/reference/studies.R"]);
    run(`${tools}/python`, ["tests/reference/parameter_views.py"]);
    run(`${tools}/python`, ["tests/reference/workbooks.py"]);
  },
  async screenshots() {
    await buildAll();
    await import("./screenshots.ts");
  },
  /** BENCH_NODE names another Node to time, which need not read TypeScript. */
  async bench() {
    await buildAll();
    await build({
      configFile: false,
      logLevel: "warn",
      build: { ssr: "bench/index.ts", outDir: "build", emptyOutDir: false, rolldownOptions: { external: ["aucalc"] } },
    });
    run(process.env["BENCH_NODE"] ?? "node", ["build/index.js", ...args]);
  },
};

process.argv.splice(2, 1); // what follows belongs to the task
await (tasks[task] ?? fail(`There is no task "${task}". The tasks are ${Object.keys(tasks).join(", ")}.`))();
