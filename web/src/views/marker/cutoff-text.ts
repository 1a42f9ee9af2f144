import type { Cells, MarkerParameters, MarkerResult } from "aucalc";
import type { PrevalenceValues } from "../questions/prevalence.ts";
import type { Filled } from "../view.ts";

export type Values = Filled<MarkerParameters, "direction" | "rule" | "target" | "replicates" | "seed"> &
  PrevalenceValues;

/** Whether it stands for calling nobody positive, rather than for a value. */
export const isNoCutoff = (cutoff: number, { tp, fp }: Cells): boolean => !Number.isFinite(cutoff) && tp + fp === 0;

/** A cut-off as the file writes it, with all its digits, so that typing it in gives the same table. */
export function cutoffLabel(cutoff: number, { labels }: MarkerResult): string {
  const labelled = labels.find(({ value }) => value === cutoff);
  return labelled?.label ?? String(cutoff).replace("-", "−").replace("Infinity", "∞");
}

/** The results that count as positive. */
export function cutoffText(cutoff: number, result: MarkerResult, { direction }: Values): string {
  const limit = result.censored.find(({ value }) => value === cutoff);
  if (limit) return (limit.side === "low") === (direction === "lower") ? limit.label : "any value";
  return `${direction === "lower" ? "≤" : "≥"} ${cutoffLabel(cutoff, result)}`;
}
