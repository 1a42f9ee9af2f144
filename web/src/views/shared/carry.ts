import type { Estimate } from "aucalc";
import type { Action } from "../../figure/types.ts";
import { tidy } from "../../params/scales.ts";

const text = (value: number | undefined): string => (value === undefined ? "" : String(tidy(value, 4)));

/** Links that take an observed AUC into the views of published figures. */
export function carryAuc(
  auc: Partial<Estimate> & { estimate: number },
  prevalence: number,
  threshold = prevalence,
): Action[] {
  if (auc.estimate < 0.5) return [];
  const shared = { auc: text(auc.estimate), prevalence: text(prevalence) };
  const limits = { aucLow: text(auc.low), aucHigh: text(auc.high) };
  return [
    { label: "Sensitivity", view: "sensitivity", entries: { ...shared, ...limits } },
    { label: "Accuracy", view: "accuracy", entries: { auc: shared.auc, ...limits } },
    { label: "Net benefit", view: "utility", entries: { ...shared, ...limits, threshold: text(threshold) } },
  ];
}

/** A link to what a result at a fixed cut-off means for one patient. Give a threshold only if the user did. */
export function carryCutoff(
  rates: Record<"sensitivity" | "specificity", number | Estimate>,
  prevalence: number,
  threshold?: number,
): Action[] {
  const rate = (value: number | Estimate): string => text(typeof value === "number" ? value : value.estimate);
  const entries = {
    prevalence: text(prevalence),
    sensitivity: rate(rates.sensitivity),
    specificity: rate(rates.specificity),
    threshold: text(threshold),
  };
  return [{ label: "One patient’s result", view: "patient", entries }];
}

/** A link to what the step from the lower to the higher of two AUCs is worth. */
export function carryGain(aucs: [number, number], prevalence: number | undefined, threshold = prevalence): Action[] {
  const [auc, newAuc] = [Math.min(...aucs), Math.max(...aucs)];
  const entries = {
    auc: text(auc),
    newAuc: text(newAuc),
    ...(prevalence !== undefined && { prevalence: text(prevalence), threshold: text(threshold) }),
  };
  return auc < 0.5 ? [] : [{ label: "Gain in AUC", view: "increment", entries }];
}
