// aucalc beside R and Python, on the same inputs in one run. A row whose answers disagree fails the run.
import { execFileSync } from "node:child_process";
import { environment } from "../scripts/conda.mjs";
import { announce, fail } from "../scripts/shell.mjs";
import { dropFile, withPage } from "./browser.ts";
import { calc, columnsOf, folder, sample, writeCsv, writeDoubles } from "./inputs.ts";
import { median, printTable, rounded, timed } from "./report.ts";

type Timing = { ms: number; answer: number | (number | undefined)[] };

function runPeers(): Record<string, Timing> {
  const prefix = environment("peers", [
    "r-proc=1.19.1",
    "r-precrec=0.14.5",
    "r-rms=8.1",
    "r-jsonlite",
    "scikit-learn=1.9",
  ]);
  announce("timing the peers, which takes about two minutes");
  const run = (program: string, script: string): object =>
    JSON.parse(execFileSync(`${prefix}/bin/${program}`, [script, folder], { encoding: "utf8" })) as object;
  return { ...run("Rscript", "bench/peers.R"), ...run("python", "bench/peers.py") };
}

export async function benchPeers(): Promise<void> {
  const {
    outcome,
    markers: [score, other],
  } = writeDoubles("million", sample(1e6, 2)) as { outcome: Uint8Array; markers: [Float64Array, Float64Array] };
  const small = writeDoubles("partial", sample(1e4, 1));
  const wide = writeDoubles("fit", sample(1e5, 10));
  const cohort = columnsOf(writeDoubles("validate", sample(5000, 10)));
  const csv = writeCsv("million", sample(1e6, 4));
  const peers = runPeers();

  const rows: (string | number)[][] = [];
  const compare = (work: string, ours: Timing, peer: string, name: string, goal: number, within: number): void => {
    const theirs = peers[peer]!;
    const gap = Math.max(...[theirs.answer].flat().map((value, i) => Math.abs(value! - [ours.answer].flat()[i]!)));
    if (!(gap <= within)) fail(`${work}: aucalc gives ${String(ours.answer)}, and ${name} ${String(theirs.answer)}.`);
    rows.push([work, ours.ms, name, theirs.ms, `${rounded(theirs.ms / ours.ms)}×`, `${goal}×`, gap.toExponential(0)]);
  };
  const limits = ({ low, high }: { low?: number; high?: number }): (number | undefined)[] => [low, high];

  const auc = await timed(() => calc.auc({ outcome, score }), 15);
  const { low, estimate, high } = auc.answer;
  compare(
    "AUC with DeLong's interval, 1 million rows",
    { ...auc, answer: [low, estimate, high] },
    "delong",
    "pROC",
    30,
    1e-9,
  );
  compare("The same, against a bare AUC", { ...auc, answer: estimate }, "precrec", "precrec", 3, 1e-9);
  compare("The same, against a bare AUC", { ...auc, answer: estimate }, "sklearn", "scikit-learn", 3, 1e-9);
  compare(
    "Paired DeLong test, 1 million rows",
    await timed(() => limits(calc.aucDifference({ outcome, score, other })), 9),
    "paired",
    "pROC",
    20,
    1e-9,
  );
  const partial = await timed(
    () => limits(calc.partialAuc({ outcome: small.outcome, score: small.markers[0]!, replicates: 2000 })),
    9,
  );
  compare("Partial AUC, 2,000 replicates, 10,000 rows", partial, "partial", "pROC", 120, 1e-3);
  const fit = await timed(() => calc.logistic({ outcome: wide.outcome, predictors: wide.markers }), 9);
  const coefficients = [fit.answer.intercept, ...fit.answer.terms.map(({ coefficient }) => coefficient)].map(
    (each) => each.estimate,
  );
  compare("Logistic fit, 100,000 × 10", { ...fit, answer: coefficients }, "fit", "glm.fit", 3, 1e-7);
  const validated = await timed(
    () =>
      calc.models(cohort, { outcome: "y", models: [Object.keys(cohort).slice(1)], replicates: 200 }).models[0]!
        .corrected!.auc.estimate,
  );
  compare("200 optimism replicates, 5,000 × 10", validated, "validate", "rms::validate", 10, 2e-3);
  const power = await timed(() => {
    const { aucTest, partialTest } = calc.power({
      auc: 0.7,
      otherAuc: 0.8,
      correlation: 0.5,
      cases: 60,
      controls: 60,
      runs: 100,
      replicates: 200,
      sizes: [],
    });
    return [aucTest!.estimate, partialTest!.estimate];
  });
  compare("Power, 100 studies of 120 people", power, "power", "R loop over pROC", 100, 0.2);

  const drops: Awaited<ReturnType<typeof dropFile>>[] = [];
  while (drops.length < 3) drops.push(await withPage("marker", (page) => dropFile(page, csv)));
  const shown = drops[0]!.auc;
  compare(
    "CSV of 1 million × 5, from drop to first chart",
    { ms: median(drops.map(({ ms }) => ms)), answer: [shown.low, shown.estimate, shown.high] },
    "csv",
    "read.csv and pROC",
    3,
    1e-9,
  );
  printTable(
    "Against the peers",
    ["Work", "aucalc, ms", "Peer", "Peer, ms", "Ratio", "Goal", "Answers differ by"],
    rows,
  );
}
