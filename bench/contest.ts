// aucalc beside peers in R and Python, on the same inputs in one run. A row whose answers disagree fails the run.
import { execFileSync } from "node:child_process";
import { environment } from "../scripts/conda.mjs";
import { announce, fail } from "../scripts/shell.mjs";
import { folder } from "./inputs.ts";
import { printTable, rounded } from "./report.ts";

export type Timing = { ms: number; answer: number | (number | undefined)[] };

export interface Race {
  work: string;
  ours(): Promise<Timing>;
  /** Each has its key in the scripts' output, its name, the ratio to reach and the gap allowed between answers. */
  peers: [key: string, name: string, goal: number, within: number][];
}

const packages = [
  "r-proc=1.19.1",
  "r-precrec=0.14.5",
  "r-rms=8.1",
  "r-riskregression",
  "r-lme4",
  "r-jsonlite",
  "scikit-learn=1.9",
];

export function runPeers(scripts: string[]): Record<string, Timing> {
  const prefix = environment("peers", packages);
  const run = (script: string): object => {
    const program = `${prefix}/bin/${script.endsWith(".R") ? "Rscript" : "python"}`;
    return JSON.parse(execFileSync(program, [`bench/${script}`, folder], { encoding: "utf8" })) as object;
  };
  return Object.assign({}, ...scripts.map(run)) as Record<string, Timing>;
}

async function runOnce(scripts: string[], races: Race[]): Promise<{ ratio: number; cells: (string | number)[] }[]> {
  const timings = runPeers(scripts);
  const rows = [];
  for (const { work, ours, peers } of races) {
    const own = await ours();
    for (const [key, name, goal, within] of peers) {
      const theirs = timings[key]!;
      const gap = Math.max(...[theirs.answer].flat().map((value, i) => Math.abs(value! - [own.answer].flat()[i]!)));
      if (!(gap <= within)) fail(`${work}: aucalc gives ${String(own.answer)}, and ${name} ${String(theirs.answer)}.`);
      const ratio = theirs.ms / own.ms;
      rows.push({
        ratio,
        cells: [work, own.ms, name, theirs.ms, `${rounded(ratio)}×`, `${goal}×`, gap.toExponential(0)],
      });
    }
  }
  return rows;
}

/** Each row is from the run in which its ratio was lowest. BENCH_RUNS sets their number. */
export async function contest(title: string, scripts: string[], races: Race[]): Promise<void> {
  const runs: Awaited<ReturnType<typeof runOnce>>[] = [];
  while (runs.length < Number(process.env["BENCH_RUNS"] ?? 3)) {
    announce(`timing the peers, run ${runs.length + 1}`);
    runs.push(await runOnce(scripts, races));
  }
  const lowest = runs[0]!.map((_, i) => runs.map((run) => run[i]!).toSorted((a, b) => a.ratio - b.ratio)[0]!.cells);
  printTable(title, ["Work", "aucalc, ms", "Peer", "Peer, ms", "Ratio", "Goal", "Answers differ by"], lowest);
}
