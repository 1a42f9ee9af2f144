// What callers pass to each view of parameters. Probabilities are fractions.

/** The shape of a smooth ROC curve. */
export type Model = "binormal" | "constant-dor";

/** Give any two of `auc`, `sensitivity` and `specificity`. */
export interface SensitivityParameters {
  auc?: number;
  sensitivity?: number;
  specificity?: number;
  prevalence?: number;
  model?: Model;
  /** Variance in cases over that in controls, on the binormal curve. */
  varianceRatio?: number;
  /** Further specificities for `curves.sensitivity` to trace. */
  specificities?: readonly number[];
  /** With the limits of a given AUC's interval, the result has the operating point at each. */
  aucLow?: number;
  aucHigh?: number;
}

/** Give `auc` or `dor`. */
export interface AccuracyParameters {
  auc?: number;
  dor?: number;
  aucLow?: number;
  aucHigh?: number;
  /** The partial AUC runs over false-positive rates from 0 to this. */
  maxFpr?: number;
  model?: Model;
}

/** Give `auc`, or `slope`, or `sensitivity` with `specificity`; and at most one of `threshold` and `costRatio`. */
export interface UtilityParameters {
  auc?: number;
  /** Discrimination slope: mean risk in cases minus mean risk in controls. */
  slope?: number;
  /** Of a test whose cut-off is fixed, whatever the threshold. */
  sensitivity?: number;
  specificity?: number;
  /** With the limits of the AUC's interval, the verdict holds over all of it. */
  aucLow?: number;
  aucHigh?: number;
  prevalence?: number;
  threshold?: number;
  /** The harm of a false positive over that of a false negative. */
  costRatio?: number;
  varianceRatio?: number;
  /** The gain in relative utility that counts as clearly better. */
  margin?: number;
}

/** Give `newAuc` or `effect`. */
export interface IncrementParameters {
  auc: number;
  newAuc?: number;
  /** The standardised mean difference of one added, independent marker. */
  effect?: number;
  prevalence?: number;
  threshold?: number;
  specificity?: number;
  /** The effect of each weak marker in `weakMarkers`. */
  weakEffect?: number;
}

export interface PredictorsParameters {
  /** Standardised mean differences, up to 20. */
  effects: readonly number[];
  /** The within-group correlation matrix. Omit it for independent predictors. */
  correlations?: readonly (readonly number[])[];
}

export interface CountsParameters {
  tp: number;
  fn: number;
  fp: number;
  tn: number;
  /** Omit it to use the sample's. */
  prevalence?: number;
  /** With a risk threshold, the result includes net benefit. */
  threshold?: number;
}
