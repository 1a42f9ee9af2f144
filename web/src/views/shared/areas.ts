// The rows that describe a curve's areas. Logit intervals lead, since at high AUCs the conventional ones fall short of
// their level; those stand beside them, to be checked against pROC.
import type { Areas, Estimate } from "aucalc";
import { decimal, type Format, interval, percent, precise, ratio, withInterval } from "../../figure/format.ts";

export const areaRows: [label: string, pick: (areas: Areas) => Estimate, format: Format][] = [
  ["AUC, logit interval", ({ logit }) => logit.auc, decimal],
  ["AUC, DeLong’s interval", ({ auc }) => auc, decimal],
  ["Partial AUC, raw, logit interval", ({ logit }) => logit.partialAuc, precise],
  ["Partial AUC, raw, percentile interval", ({ partialAuc }) => partialAuc, precise],
  ["Partial AUC, standardised (McClish)", ({ logit }) => logit.standardisedPartialAuc, decimal],
  ["Constant diagnostic odds ratio", ({ logit }) => logit.dor, ratio],
  ["Bias (AUC − accuracy)", ({ logit }) => logit.bias, decimal],
  ["Accuracy expected from the AUC", ({ logit }) => logit.expectedAccuracy, percent],
];

/** For a legend. */
export function withAuc(name: string, auc: Estimate): string {
  return `${name}, AUC ${withInterval(auc, decimal)}`;
}

/** For a sentence, after the AUC. */
export function logitLimits(auc: Estimate): string {
  return auc.low === undefined ? "" : ` (95% logit interval ${interval(auc, decimal)})`;
}

export const areasNote =
  "A logit interval stays between 0 and 1, and holds the true area more often than the conventional one under it, which is pROC’s. The other intervals follow from it. Odds ratio, bias and expected accuracy are those of the constant-DOR curve. Symmetry is tested by likelihood ratio.";
