// The parameters of `compare`.
import {
  byDefault,
  type Category,
  choice,
  type Given,
  isList,
  label,
  list,
  oneOrMore,
  optional,
  type Reader,
  refuse,
  text,
} from "../schema.js";
import { type Direction, direction, labels, rankingSchema } from "./schemas.js";

export const mostMarkers = 12;

const byColumn: Reader<Record<string, string[]>, Readonly<Record<string, readonly Category[]>>> = (value, name) => {
  if (typeof value !== "object" || value === null || isList(value)) refuse(name, "lists by column", value);
  return Object.fromEntries(Object.entries(value).map(([column, cells]) => [column, list(label)(cells, name)]));
};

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
  /** For a list of markers: use the rows that are complete for all, as by default, or let each marker and pair use its own. */
  complete: optional(choice("all", "pairs")),
  /** For a list of markers: the grades of each column of text, from lowest to highest. */
  gradesOf: optional(byColumn),
};
/** Give `other`, for two markers in the same people, or `group`, for one marker in two groups. */
export interface CompareParameters extends Given<typeof compareSchema> {}

const { group: _group, groups: _groups, ...ofMarkers } = compareSchema;
export const severalSchema = {
  ...ofMarkers,
  /** Up to eleven further markers. */
  other: list(text),
  /** One for each of them, or one for all. */
  otherDirection: byDefault(oneOrMore(choice<Direction>("higher", "lower")), "higher"),
};
/** A list in `other` compares every pair of markers, by their whole AUCs. Nothing is resampled. */
export interface SeveralParameters extends Given<typeof severalSchema> {}
