// The parts that the schemas of all views of data share.
import { choice, label, list, number, oneOrMore, optional, type Schema, text } from "../schema.js";
import type { DataParameters, PartialRange, RankingParameters } from "./parameters.js";

export const direction = choice("higher", "lower");
export const labels = optional(list(label));

export const dataSchema = {
  outcome: text,
  event: optional(oneOrMore(label)),
  nonevent: optional(oneOrMore(label)),
  prevalence: optional(number),
  seed: number,
  replicates: number,
  unreadable: choice("refuse", "exclude"),
  limits: optional(choice("tie", "half", "exclude")),
  decimalMark: optional(choice("point", "comma")),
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

/** The parameters that decide which rows are used and how their cells are read. */
export function selectionOf({ outcome, event, nonevent, unreadable, limits, decimalMark }: DataParameters): unknown[] {
  return [outcome, event, nonevent, unreadable, limits, decimalMark];
}
