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

export const direction = byDefault(choice<Direction>("higher", "lower"), "higher");
export const labels = optional(list(label));
export const columns = optional(list(text));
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

const formulas: Reader<Record<string, string>, Readonly<Record<string, string>>> = (value, name) => {
  if (typeof value !== "object" || value === null || isList(value)) refuse(name, "formulas by name", value);
  return Object.fromEntries(Object.entries(value).map(([column, formula]) => [column, text(formula, name)]));
};

export const formulaSchema = {
  /** Further columns, each by its name and its formula, such as `{ ratio: "neutrophils / lymphocytes" }`. One may use those before it. */
  computed: optional(formulas),
  /** A formula that is true for the rows to use, such as `age >= 50 & sex == "F"`. */
  where: optional(text),
  /** A formula that is true for the rows to validate on. Cut-offs and models come from the others. */
  validateOn: optional(text),
  ...readingSchema,
};
export type FormulaRules = Checked<typeof formulaSchema>;
export interface FormulaParameters extends Given<typeof formulaSchema> {}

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
  ...formulaSchema,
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

export const rankingSchema = {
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
  /** Cut-offs that divide the marker into zones, such as ruled out, grey and ruled in. */
  zones: optional(numbers),
  /** Without `zones`: the least sensitivity of the cut-off that rules out. It needs `zoneSpecificity`. */
  zoneSensitivity: optional(number),
  /** The least specificity of the cut-off that rules in. */
  zoneSpecificity: optional(number),
  /** Which 20 rows of the table of all cut-offs to return, from 1. By default, those around the cut-off. */
  cutoffPage: optional(number),
};
export interface MarkerParameters extends Given<typeof markerSchema> {}
