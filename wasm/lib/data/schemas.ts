// The parts that the schemas of all views of data share.
import { type Checked, choice, label, list, number, oneOrMore, optional, type Schema, text } from "../schema.js";
import type { DataParameters, PartialRange, RankingParameters } from "./parameters.js";
import { perColumn } from "./per-column.js";

export const direction = choice("higher", "lower");
export const labels = optional(list(label));

const readingSchema = {
  missingCodes: perColumn,
  lowest: perColumn,
  highest: perColumn,
  unreadable: choice("refuse", "exclude"),
  unreadableIn: optional(list(text)),
  limits: optional(choice("tie", "half", "zero", "exclude")),
  decimalMark: optional(choice("point", "comma")),
};
/** How cells are read. */
export type ReadingRules = Checked<typeof readingSchema>;

const selectionSchema = {
  outcome: text,
  event: optional(oneOrMore(label)),
  nonevent: optional(oneOrMore(label)),
  count: optional(text),
  ...readingSchema,
};
/** Which rows are used, and how their cells are read. */
export type Selection = Checked<typeof selectionSchema>;

export const dataSchema = {
  ...selectionSchema,
  prevalence: optional(number),
  seed: number,
  replicates: number,
} satisfies Schema<DataParameters>;

export const rangeSchema = { maxFpr: optional(number), minSensitivity: optional(number) };

export const rankingSchema = {
  ...dataSchema,
  ...rangeSchema,
  marker: text,
  direction,
  grades: labels,
} satisfies Schema<RankingParameters>;

/** A lowest sensitivity takes the place of the default highest false-positive rate. */
export function rangeOf(
  checked: PartialRange,
  given: PartialRange,
): { maxFpr: number | undefined; minSensitivity: number | undefined } {
  const { maxFpr, minSensitivity } = checked;
  return { maxFpr: minSensitivity === undefined ? maxFpr : given.maxFpr, minSensitivity };
}

export function selectionOf(parameters: Selection): unknown[] {
  return Object.keys(selectionSchema).map((name) => parameters[name as keyof Selection]);
}
