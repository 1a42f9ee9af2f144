// Pooled 2×2 tables beside lme4's glmer: in speed, and in the likelihood that each reaches.
import { writeFileSync } from "node:fs";
import type { StudiesResult } from "aucalc";
import { fail } from "../scripts/shell.mjs";
import { contest, runPeers } from "./contest.ts";
import { calc, folder } from "./inputs.ts";
import { printTable, timed } from "./report.ts";
import { normalStream, review, type Truth } from "./reviews.ts";

type Pooled = Extract<StudiesResult, { pool: "counts" }>;
type Review = ReturnType<typeof review>;

const pooled = (table: Review): Pooled => calc.studies(table) as Pooled;
const write = (name: string, reviews: unknown[]): void =>
  writeFileSync(`${folder}/${name}.json`, JSON.stringify(reviews));

export function benchStudies(): Promise<void> {
  const table = review(30, { means: [1.6, 1.9], taus: [0.7, 0.6], correlation: -0.4, cases: 50 }, normalStream(1));
  write("review", [table]);
  const summary = (): (number | undefined)[] => {
    const { sensitivity, specificity } = pooled(table);
    return [sensitivity, specificity].flatMap(({ estimate, low, high }) => [estimate, low, high]);
  };
  return contest(
    "Several studies, against the peers",
    ["studies.R"],
    [
      {
        work: "Bivariate model of 30 studies; aucalc also leaves out each in turn",
        ours: () => timed(summary, 201),
        peers: [["glmer", "lme4::glmer", 20, 1e-3]],
      },
    ],
  );
}

/** From 4 to 40 studies, small and large, with variances from 0 and correlations out to ±1. */
function varied(seed: number): Review {
  const pick = <T>(choices: T[], every: number): T => choices[Math.floor(seed / every) % choices.length]!;
  const truth: Truth = {
    means: [pick([0.5, 1.5, 2.5], 1), pick([1, 2.8], 3)],
    taus: [pick([0, 0.3, 0.7, 1.2], 2), pick([0.5, 0, 1], 5)],
    correlation: pick([-1, -0.6, 0, 0.5, 1], 1),
    cases: pick([12, 40, 150], 7),
  };
  return review(4 + (seed % 37), truth, normalStream(seed));
}

export function benchStudiesLikelihood(): void {
  const reviews = Array.from({ length: 200 }, (_, i) => varied(i + 1));
  write("reviews", reviews);
  const ours = reviews.map(pooled);
  const estimates = ours.map(({ sensitivity, specificity, sensitivityTau, specificityTau, correlation = 0 }) => [
    sensitivity.estimate,
    specificity.estimate,
    sensitivityTau,
    specificityTau,
    correlation,
  ]);
  write("estimates", estimates);
  const theirs = runPeers(["studies-likelihood.R"]);
  const rows = Object.entries(theirs).map(([fit, { answer }]) => {
    const gains = (answer as number[]).map((value, i) => ours[i]!.logLikelihood - value).filter(Number.isFinite);
    const [worse, better] = [-1, 1].map((sign) => gains.filter((gain) => sign * gain > 1e-5).length);
    return { fit, gains, worse: worse!, better: better! };
  });
  printTable(
    "Log-likelihood in 200 simulated reviews: aucalc less glmer",
    ["glmer", "Its fits", "aucalc lower by 0.00001", "aucalc higher", "Least", "Greatest"],
    rows.map(({ fit, gains, worse, better }) => [
      fit,
      gains.length,
      worse,
      better,
      ...[Math.min, Math.max].map((end) => end(...gains).toExponential(1)),
    ]),
  );
  const count = (holds: (each: Pooled) => boolean): number => ours.filter(holds).length;
  console.log(
    `\n${count(({ correlation = 0 }) => Math.abs(correlation) === 1)} had a correlation of ±1, ${count((each) => each.sensitivityTau === 0 || each.specificityTau === 0)} a variance of 0, and ${count(({ model }) => model !== "bivariate")} took a simpler model.`,
  );
  // By default glmer stops short of each study's mode, so the likelihood that it prints is itself a little off.
  if (rows.some(({ gains, worse }, i) => (i === 0 ? Math.min(...gains) < -1e-3 : worse > 0)))
    fail("glmer found a higher likelihood.");
}
