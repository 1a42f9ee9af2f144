// Coverage and false claims where studies are pooled.
import type { Estimate, StudiesResult } from "aucalc";
import { falseClaims } from "./claims.ts";
import { coverage, type Trial } from "./coverage.ts";
import { calc } from "./inputs.ts";
import { expit, normalStream, review, trueRates, type Truth } from "./reviews.ts";

const counts = [3, 4, 6, 9, 10, 15, 20, 40];
const runs = 2000;
const truths: Record<string, Truth> = {
  "2×2 tables that differ much": { means: [1.6, 1.9], taus: [0.7, 0.7], correlation: -0.4, cases: 50 },
  "Small 2×2 tables that differ little": { means: [1.6, 1.9], taus: [0.3, 0.3], correlation: -0.4, cases: 20 },
};

function tables(count: number, truth: Truth, seed: number): Trial {
  const normal = normalStream(seed);
  const result = calc.studies(review(count, truth, normal)) as Extract<StudiesResult, { pool: "counts" }>;
  const [sensitivity, specificity] = truth.means.map(expit) as [number, number];
  const fresh = trueRates(truth, normal);
  return {
    Sensitivity: [result.sensitivity, sensitivity],
    Specificity: [result.specificity, specificity],
    "Positive likelihood ratio": [result.positiveLikelihoodRatio, sensitivity / (1 - specificity)],
    "Diagnostic odds ratio": [result.dor, Math.exp(truth.means[0] + truth.means[1])],
    "Sensitivity in a new setting": [result.sensitivityPrediction as Estimate, fresh[0]],
    "Specificity in a new setting": [result.specificityPrediction as Estimate, fresh[1]],
  };
}

/** Each logit is normal, with the error of a study of about 60 cases, and is published with its interval. */
function validations(count: number, tau: number, normal: () => number): Record<string, number[]> {
  const errors = Array.from({ length: count }, () => 0.17 * Math.exp(0.4 * normal()));
  const logits = errors.map((error) => 1.2 + tau * normal() + error * normal());
  const at = (reach: number): number[] => logits.map((logit, i) => expit(logit + reach * errors[i]!));
  return { auc: at(0), low: at(-1.96), high: at(1.96) };
}

function aucs(count: number, seed: number): Trial {
  const normal = normalStream(seed);
  const trials = [0.3, 0.1].flatMap((tau) => {
    const result = calc.studies(validations(count, tau, normal)) as Extract<StudiesResult, { pool: "auc" }>;
    return [
      [`AUC, τ = ${tau}`, [result.auc, expit(1.2)]],
      [`AUC in a new setting, τ = ${tau}`, [result.prediction, expit(1.2 + tau * normal())]],
    ];
  });
  return Object.fromEntries(trials) as Trial;
}

function claims(count: number, seed: number): Record<string, boolean> {
  const normal = normalStream(seed);
  const half = Array.from({ length: count }, (_, i) => i % 2);
  const [ofTables, ofAucs] = [review(count, Object.values(truths)[0]!, normal), validations(count, 0.3, normal)].map(
    (table) => calc.studies({ ...table, half }, { group: "half" }),
  ) as [Extract<StudiesResult, { pool: "counts" }>, StudiesResult];
  return {
    "Like subgroups of 2×2 tables differ": (ofTables.subgroupP ?? 1) < 0.05,
    "The same, by chi-square": (ofTables.subgroupChiSquareP ?? 1) < 0.05,
    "Like subgroups of AUCs differ": (ofAucs.subgroupP ?? 1) < 0.05,
  };
}

const bySize = <T>(trial: (count: number, seed: number) => T): [string, (seed: number) => T][] =>
  counts.map((count) => [String(count), (seed) => trial(count, seed)]);

export function benchStudiesCoverage(): void {
  for (const [title, truth] of Object.entries(truths))
    coverage(
      `${title}, by their number`,
      bySize((count, seed) => tables(count, truth, seed)),
      runs,
    );
  coverage("AUCs, by their number", bySize(aucs), runs);
  falseClaims("Subgroups, by the number of studies", bySize(claims), runs);
}
