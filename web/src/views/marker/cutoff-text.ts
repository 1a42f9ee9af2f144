import type { Cells, MarkerParameters, MarkerResult } from "aucalc";
import type { PrevalenceValues } from "../questions/prevalence.ts";
import type { Filled } from "../view.ts";

export type Values = Filled<MarkerParameters, "direction" | "rule" | "target" | "replicates" | "seed"> &
  PrevalenceValues;

/** The figures that lead: with validation, those of its rows, and then `developed` has the others. */
export type Shown = MarkerResult & { developed?: MarkerResult };

export const shownOf = (result: MarkerResult): Shown =>
  result.validation ? { ...result, ...result.validation, developed: result } : result;

/** Whether it stands for calling nobody positive, rather than for a value. */
export const isNoCutoff = (cutoff: number, { tp, fp }: Cells): boolean => !Number.isFinite(cutoff) && tp + fp === 0;

/** A measured value has at most this many digits. One with more was computed, as a risk or a logarithm is. */
const measuredDigits = 6;

/** The value with the fewest digits, from three on, that calls the same people positive. `next` is the next more lenient. */
export function shortestBetween(cutoff: number, next: number | undefined): number {
  if (next === undefined || Number(cutoff.toPrecision(measuredDigits)) === cutoff) return cutoff;
  const side = Math.sign(next - cutoff);
  for (let digits = 3; digits < 16; digits++) {
    const unit = 10 ** (Math.floor(Math.log10(Math.abs(cutoff))) + 1 - digits);
    const short = Number(((side < 0 ? Math.floor : Math.ceil)(cutoff / unit) * unit).toPrecision(digits));
    if (side * (short - cutoff) >= 0 && side * (next - short) > 0) return short;
  }
  return cutoff;
}

/** A long curve is thinned, and then the neighbours of its cut-offs are not all known. */
export const drawsEveryCutoff = ({ curves, cutoffs }: MarkerResult): boolean => curves.cutoffs.length > cutoffs.total;

/** An observed cut-off without the digits that tell no two rows apart. */
export function shortCutoff(cutoff: number, shown: Shown): number {
  const result = shown.developed ?? shown;
  const known = drawsEveryCutoff(result) ? result.curves.cutoffs : result.cutoffs.rows.map((row) => row.cutoff);
  const place = known.indexOf(cutoff);
  const next = known[place + 1];
  if (place < 0 || next === undefined) return cutoff;
  const held = result.validation?.curves.cutoffs.find((value) => (value - cutoff) * (value - next) < 0);
  return shortestBetween(cutoff, held ?? next);
}

/** A cut-off as the file writes it, or with digits enough that typing it in gives the same table. */
export function cutoffLabel(cutoff: number, result: MarkerResult): string {
  const labelled = result.labels.find(({ value }) => value === cutoff);
  return labelled?.label ?? String(shortCutoff(cutoff, result)).replace("-", "−").replace("Infinity", "∞");
}

/** The results that count as positive. */
export function cutoffText(cutoff: number, result: MarkerResult, { direction }: Values): string {
  const limit = result.beyondLimits.find(({ value }) => value === cutoff);
  if (limit) return (limit.side === "low") === (direction === "lower") ? limit.label : "any value";
  return `${direction === "lower" ? "≤" : "≥"} ${cutoffLabel(cutoff, result)}`;
}
