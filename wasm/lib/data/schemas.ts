// The parameters of the views of data. Their types, checks and defaults all come from these schemas.
import type { CutoffRule } from "../generated/core.js";
import {
  byDefault,
  type Category,
  type Checked,
  choice,
  type Given,
  isList,
  label,
  list,
  number,
  numbers,
  oneOrMore,
  optional,
  type Reader,
  refuse,
  text,
} from "../schema.js";
import { dateOrders } from "../table/dates.js";
import type { PerColumn } from "./per-column.js";

/** Which values point to disease. It is never chosen for you. */
export type Direction = "higher" | "lower";
/** Cells of every column, or of each column by its name. */
export type CellsMeant = readonly Category[] | Readonly<Record<string, readonly Category[]>>;

const direction = byDefault(choice<Direction>("higher", "lower"), "higher");
const labels = optional(list(label));
const columns = optional(list(text));
const perColumn: Reader<PerColumn | undefined, CellsMeant | undefined> = (value, name) => {
  if (value === undefined || isList(value)) return labels(value, name);
  if (typeof value !== "object" || value === null) refuse(name, "a list, or lists by column", value);
  return Object.fromEntries(Object.entries(value).map(([column, cells]) => [column, list(label)(cells, name)]));
};

const readingSchema = {
  /** The values that mean missing, such as 999; `[]` says that there are none. Required where such a value stands far from the rest. */
  missingCodes: perColumn,
  /** Words among numbers, such as ND, that tie at the low end. */
  lowest: perColumn,
  /** Words among numbers that tie at the high end. */
  highest: perColumn,
  /** What to do with any other cell that is not a number. */
  unreadable: byDefault(choice("refuse", "exclude"), "refuse"),
  /** The columns in which such a cell leaves its row out regardless. */
  unreadableIn: columns,
  /** What to do with cells such as <0.01, where tying them at their end is not enough. */
  limits: optional(choice("tie", "half", "zero", "exclude")),
  /** Settles cells such as 1,250, where the file does not. */
  decimalMark: optional(choice("point", "comma")),
};
/** How cells are read. */
export type ReadingRules = Checked<typeof readingSchema>;

const selectionSchema = {
  outcome: text,
  /** The outcome's value in cases. It may be omitted for pairs such as 1 and 0, or yes and no. */
  event: optional(oneOrMore(label)),
  /** Its values in controls; required when more than one is left. Other rows are left out. "" names empty cells. */
  nonevent: optional(oneOrMore(label)),
  /** A column that says how many people each row stands for. */
  count: optional(text),
  /** A column of sampling weights, as from a survey. Their scale does not matter. */
  weight: optional(text),
  /** A column whose value is shared by rows that belong together, such as one patient's eyes or visits. */
  cluster: optional(text),
  /** A column that says how long each person was followed or, with `start`, the date when that ended. It needs `horizon`. */
  time: optional(text),
  /** A column of the dates when follow-up began. */
  start: optional(text),
  /** The unit of `time` and `horizon`. Dates are turned into it, and by default into days. */
  timeUnit: optional(choice("hours", "days", "weeks", "months", "years")),
  /** Settles dates such as 03/04/2019, where the file does not. */
  dateOrder: optional(choice(...dateOrders)),
  /** With `time`: the outcome's values that rule the event out, such as death from another cause. The remaining values are censorings. */
  competing: optional(oneOrMore(label)),
  ...readingSchema,
};
/** Which rows are used, and how their cells are read. */
export type Selection = Checked<typeof selectionSchema>;

export function selectionOf(parameters: Selection): unknown[] {
  return Object.keys(selectionSchema).map((name) => parameters[name as keyof Selection]);
}

export const bootstrapSchema = {
  seed: byDefault(number, 1),
  /** 0 skips the bootstrap. */
  replicates: byDefault(number, 2000),
};

export const dataSchema = {
  ...selectionSchema,
  /** With `time`: a case is whoever has the event by then. */
  horizon: optional(number),
  /** Replaces the sample's prevalence. */
  prevalence: optional(number),
  ...bootstrapSchema,
};
export interface DataParameters extends Given<typeof dataSchema> {}

export const rangeSchema = {
  /** The partial AUC runs over false-positive rates from 0 to this. */
  maxFpr: byDefault(optional(number), 0.2, { unless: "minSensitivity" }),
  /** Or over sensitivities from this to 1. */
  minSensitivity: optional(number),
};
/** Give at most one. */
export interface PartialRange extends Given<typeof rangeSchema> {}

const rankingSchema = {
  ...dataSchema,
  ...rangeSchema,
  marker: text,
  direction,
  /** For a marker of text: its values, from lowest to highest. They score 1, 2, 3 and so on. */
  grades: labels,
};
export interface RankingParameters extends Given<typeof rankingSchema> {}

export const markerSchema = {
  ...rankingSchema,
  /** Positive at or above it; at or below, where lower values point to disease. Text names a grade or a limit, such as >500. Without one, `rule` chooses. */
  cutoff: optional<number | string, number | string>((value, name) =>
    typeof value === "string" ? value : number(value, name),
  ),
  rule: byDefault(choice<CutoffRule>("youden", "equal", "specificity", "sensitivity", "cost"), "youden"),
  /** The least specificity, or sensitivity, for those two rules. */
  target: byDefault(number, 0.9),
  /** The risk threshold that sets the costs. By default, the prevalence. */
  threshold: optional(number),
  /** Which 20 rows of the table of all cut-offs to return, from 1. By default, those around the cut-off. */
  cutoffPage: optional(number),
};
export interface MarkerParameters extends Given<typeof markerSchema> {}

export const compareSchema = {
  ...rankingSchema,
  other: optional(text),
  otherDirection: direction,
  otherGrades: labels,
  group: optional(text),
  /** The two values of `group` to compare; required when it has more. */
  groups: labels,
  /** The test that the verdict rests on. Choose it before seeing the data. */
  primary: byDefault(choice("auc", "partial"), "auc"),
};
/** Give `other`, for two markers in the same people, or `group`, for one marker in two groups. */
export interface CompareParameters extends Given<typeof compareSchema> {}

export const modelsSchema = {
  ...dataSchema,
  /** 0 skips the bootstrap. */
  replicates: byDefault(number, 500),
  /** For each model, the columns to fit by logistic regression or, with `time`, by Cox's or Fine and Gray's. Columns of text are categories. */
  models: optional(list(list(text))),
  /** Columns of risks predicted elsewhere. */
  risks: columns,
  /** Without it they are read as fractions, unless that is in doubt. */
  riskScale: optional(choice("fraction", "percent")),
  /** Those of them that hold percentages, whatever `riskScale` says. */
  percentRisks: columns,
  /** Predictors to take the logarithm of. */
  log: columns,
  /** What to do if one of them has a zero. */
  logZero: optional(choice("add-one", "exclude")),
  /** Predictors whose numbers are codes for categories. */
  categorical: columns,
  /** By default one, two and three times the event rate. */
  thresholds: optional(numbers),
  specificities: byDefault(numbers, [0.95, 0.85, 0.75]),
  /** The harm of testing, in missed cases per person, for the decision curves. */
  harm: byDefault(number, 0),
  /** The first model, from 1, that bears the harm. By default, the last. */
  harmFrom: optional(number),
  /** A column with up to eight values. */
  subgroup: optional(text),
};
/** Give `models` or `risks`, with up to eight entries. */
export interface ModelsParameters extends Given<typeof modelsSchema> {}
