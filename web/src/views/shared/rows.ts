// Measures as the rows of tables, and as key figures.
import type { Estimate } from "aucalc";
import { type Format, interval, shortPercent } from "../../figure/format.ts";
import type { Figure } from "../../figure/types.ts";
import { type Measure, measures } from "./measures.ts";

/** "Net benefit at 20%". */
export const nameAtThreshold = (measure: Measure, threshold: number): string =>
  `${measures[measure].name} at ${shortPercent(threshold)}`;

/** "Sensitivity at specificity 90%". */
export const nameAtSpecificity = (measure: Measure, specificity: number): string =>
  `${measures[measure].name} at specificity ${shortPercent(specificity)}`;

export function valueRow(measure: Measure, values: (number | undefined)[], label = measures[measure].label): string[] {
  return [label, ...values.map((value) => measures[measure].format(value))];
}

/** A row for each measure, with a column for each source. */
export function valueRows<M extends Measure>(
  names: readonly M[],
  ...sources: Record<M, number | undefined>[]
): string[][] {
  return names.map((name) =>
    valueRow(
      name,
      sources.map((source) => source[name]),
    ),
  );
}

export const estimateColumns = ["Measure", "Estimate", "95% interval"];

export function estimateRow(label: string, estimate: Estimate | undefined, format: Format): string[] {
  return [label, format(estimate?.estimate), interval(estimate, format)];
}

/** A row for each of the measures that the source has a field for. */
export function estimateRows<M extends Measure>(
  names: readonly M[],
  source: Partial<Record<M, Estimate | undefined>>,
): string[][] {
  return names
    .filter((name) => name in source)
    .map((name) => estimateRow(measures[name].label, source[name], measures[name].format));
}

/** A figure for the strip under the answer. */
export function keyFigure(
  name: Measure,
  value: Estimate | number | undefined,
  label = measures[name].label,
): Figure["headline"][number] {
  const { format } = measures[name];
  if (typeof value !== "object") return { label, value: format(value) };
  return {
    label,
    value: format(value.estimate),
    interval: value.low === undefined ? undefined : interval(value, format),
  };
}
