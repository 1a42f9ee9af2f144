import type { Cells, MarkerParameters, MarkerResult } from "aucalc";
import type { Filled } from "../view.ts";

export type Values = Filled<MarkerParameters, "direction" | "rule" | "target" | "replicates" | "seed">;

/** Whether it stands for calling nobody positive, rather than for a value. */
export const isNoCutoff = (cutoff: number, { tp, fp }: Cells): boolean => !Number.isFinite(cutoff) && tp + fp === 0;

/** A cut-off with all its digits, so that typing it in gives the same table. */
export function cutoffText(cutoff: number, { censored }: MarkerResult, { direction, grades }: Values): string {
  const sign = direction === "lower" ? "≤" : "≥";
  const limit = censored.find(({ value }) => value === cutoff);
  if (limit) return (limit.side === "low") === (direction === "lower") ? limit.label : "any value";
  if (cutoff === (direction === "lower" ? -Infinity : Infinity)) return direction === "lower" ? "≤ −∞" : "≥ ∞";
  return `${sign} ${grades?.[cutoff - 1] ?? String(cutoff).replace("-", "−").replace("Infinity", "∞")}`;
}
