// What callers pass to each view of data.

/** A value in a column of categories. Letter case does not matter, and 1, "1" and "1.0" are the same. */
export type Category = string | number | boolean;
/** Which values point to disease. It is never chosen for you. */
export type Direction = "higher" | "lower";
export type CutoffRule = "youden" | "equal" | "specificity" | "sensitivity" | "cost";

/** Cells of every column, or of each column by its name. */
export type CellsMeant = readonly Category[] | Readonly<Record<string, readonly Category[]>>;

export interface DataParameters {
  outcome: string;
  /** The outcome's value in cases. It may be omitted for pairs such as 1 and 0, or yes and no. */
  event?: Category | readonly Category[];
  /** Its values in controls; required when more than one is left. Other rows are left out. "" names empty cells. */
  nonevent?: readonly Category[];
  /** A column that says how many people each row stands for. */
  count?: string;
  /** Replaces the sample's prevalence. */
  prevalence?: number;
  seed?: number;
  /** 0 skips the bootstrap. */
  replicates?: number;
  /** The values that mean missing, such as 999; `[]` says that there are none. Required where such a value stands far from the rest. */
  missingCodes?: CellsMeant;
  /** Words among numbers, such as ND, that tie at that end. */
  lowest?: CellsMeant;
  highest?: CellsMeant;
  /** What to do with any other cell that is not a number, and the columns in which to leave its row out regardless. */
  unreadable?: "refuse" | "exclude";
  unreadableIn?: readonly string[];
  /** What to do with cells such as <0.01, where tying them at their end is not enough. */
  limits?: "tie" | "half" | "zero" | "exclude";
  /** Settles cells such as 1,250, where the file does not. */
  decimalMark?: "point" | "comma";
}

/** Give at most one. */
export interface PartialRange {
  maxFpr?: number;
  minSensitivity?: number;
}

export interface RankingParameters extends DataParameters, PartialRange {
  marker: string;
  direction?: Direction;
  /** For a marker of text: its values, from lowest to highest. They score 1, 2, 3 and so on. */
  grades?: readonly Category[];
}

export interface MarkerParameters extends RankingParameters {
  /** Positive at or above it; at or below, where lower values point to disease. Text names a grade or a limit, such as >500. Without one, `rule` chooses. */
  cutoff?: number | string;
  rule?: CutoffRule;
  /** The least specificity, or sensitivity, for those two rules. */
  target?: number;
  /** The risk threshold that sets the costs. By default, the prevalence. */
  threshold?: number;
  /** Which 20 rows of the table of all cut-offs to return, from 1. By default, those around the cut-off. */
  cutoffPage?: number;
}

/** Give `other`, for two markers in the same people, or `group`, for one marker in two groups. */
export interface CompareParameters extends RankingParameters {
  other?: string;
  otherDirection?: Direction;
  otherGrades?: readonly Category[];
  group?: string;
  /** The two values of `group` to compare; required when it has more. */
  groups?: readonly Category[];
  /** The test that the verdict rests on. Choose it before seeing the data. */
  primary?: "auc" | "partial";
}

export interface ScoreParameters {
  /** 1 for a case and 0 for a control. */
  outcome: ArrayLike<number>;
  score: ArrayLike<number>;
}
