// A large workbook, read by aucalc and by readxl in turn, each time in a new process. Answers that disagree fail the run.
import { execFileSync } from "node:child_process";
import { environment } from "../scripts/conda.mjs";
import { fail } from "../scripts/shell.mjs";
import { wideSample, writeWorkbook } from "./inputs.ts";
import { median, printTable } from "./report.ts";

type Reading = Record<"ms" | "processorMs" | "megabytes" | "sum", number>;

const read = (program: string, script: string, path: string): Reading =>
  JSON.parse(execFileSync(program, [script, path], { encoding: "utf8" })) as Reading;

export async function benchWorkbooks(): Promise<void> {
  const r = `${environment("readxl", ["r-readxl=1.5", "r-jsonlite"])}/bin/Rscript`;
  const path = await writeWorkbook("wide", wideSample(1e5, 49));
  const rounds = Array.from({ length: 5 }, () => ({
    aucalc: read("node", "bench/read-workbook.mjs", path),
    readxl: read(r, "bench/workbooks.R", path),
  }));
  const { aucalc, readxl } = rounds[0]!;
  if (!(Math.abs(aucalc.sum / readxl.sum - 1) < 1e-9))
    fail(`The cells sum to ${aucalc.sum} in aucalc, and to ${readxl.sum} in readxl.`);
  printTable(
    "A workbook of 100,000 × 50 (goals: readxl's time, and 300 MB)",
    ["Reader", "Time, ms", "Processor time, ms", "Peak of the process, MB"],
    (["aucalc", "readxl"] as const).map((reader) => [
      reader,
      ...(["ms", "processorMs", "megabytes"] as const).map((key) => median(rounds.map((round) => round[reader][key]))),
    ]),
  );
}
