// The name and format of each measure, so that every table calls it the same.
import type { Estimate } from "aucalc";
import { againstOne, decimal, type Format, interval, percent, precise, ratio, signed } from "../../figure/format.ts";
import type { Figure } from "../../figure/types.ts";

export const measures = {
  auc: ["AUC", decimal],
  slope: ["Discrimination slope", decimal],
  sensitivity: ["Sensitivity", percent],
  specificity: ["Specificity", percent],
  ppv: ["Positive predictive value", percent],
  npv: ["Negative predictive value", percent],
  positiveLikelihoodRatio: ["Positive likelihood ratio", ratio],
  negativeLikelihoodRatio: ["Negative likelihood ratio", ratio],
  dor: ["Diagnostic odds ratio", ratio],
  youden: ["Youden index", decimal],
  accuracy: ["Accuracy", percent],
  positiveFraction: ["Share testing positive", percent],
  bias: ["Bias (AUC − accuracy)", decimal],
  partialAuc: ["Partial AUC, raw", precise],
  standardisedPartialAuc: ["Partial AUC, standardised (McClish)", decimal],
  netBenefit: ["Net benefit", precise],
  treatAllNetBenefit: ["Net benefit of treating all", precise],
  relativeUtility: ["Relative utility (standardised net benefit)", decimal],
  interventionsAvoided: ["Net interventions avoided per person", decimal],
  brier: ["Brier score", precise],
  calibrationSlope: ["Calibration slope", againstOne],
  observedToExpected: ["Observed over expected", againstOne],
  deltaAuc: ["Change in AUC", signed(decimal)],
  deltaBrier: ["Change in Brier score", signed(precise)],
  idi: ["IDI (change in discrimination slope)", signed(precise)],
  eventNri: ["Event NRI (change in sensitivity)", signed(decimal)],
  noneventNri: ["Non-event NRI (change in specificity)", signed(decimal)],
  nri: ["NRI (change in Youden index)", signed(decimal)],
  weightedNri: ["Weighted NRI", signed(precise)],
  continuousNri: ["Continuous NRI", signed(decimal)],
  deltaNetBenefit: ["Change in net benefit", signed(precise)],
  deltaRelativeUtility: ["Change in relative utility", signed(decimal)],
} satisfies Record<string, [string, Format]>;

export type Measure = keyof typeof measures;

export const predictiveValues = ["ppv", "npv"] as const;
export const likelihoodRatios = ["positiveLikelihoodRatio", "negativeLikelihoodRatio"] as const;
/** Those of a cut-off that the prevalence does not touch. */
export const testMeasures = ["sensitivity", "specificity", ...likelihoodRatios, "dor", "youden"] as const;

export const pointMeasures = [
  "sensitivity",
  "specificity",
  ...predictiveValues,
  ...likelihoodRatios,
  "dor",
  "youden",
  "accuracy",
  "positiveFraction",
] as const;
export const benefitMeasures = ["netBenefit", "relativeUtility", "interventionsAvoided"] as const;

/** A row for each measure, with a column for each source. */
export function valueRows<M extends Measure>(
  names: readonly M[],
  ...sources: Record<M, number | undefined>[]
): string[][] {
  return names.map((name) => [measures[name][0], ...sources.map((source) => measures[name][1](source[name]))]);
}

export const estimateColumns = ["Measure", "Estimate", "95% interval"];

export function estimateRow(label: string, estimate: Estimate | undefined, format: Format): string[] {
  return [label, format(estimate?.estimate), interval(estimate, format)];
}

export function estimateRows<M extends Measure>(
  names: readonly M[],
  source: Record<M, Estimate | undefined>,
): string[][] {
  return names.map((name) => estimateRow(measures[name][0], source[name], measures[name][1]));
}

/** A figure for the strip under the answer. */
export function keyFigure(
  name: Measure,
  value: Estimate | number | undefined,
  label = measures[name][0],
): Figure["headline"][number] {
  const format = measures[name][1];
  if (typeof value !== "object") return { label, value: format(value) };
  return {
    label,
    value: format(value.estimate),
    interval: value.low === undefined ? undefined : interval(value, format),
  };
}
