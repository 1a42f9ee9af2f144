// The views that start from published figures.
import type { Core } from "./core.js";
import { defaults } from "./defaults.js";
import type * as C from "./generated/core.js";
import type * as P from "./parameters.js";
import { check, choice, list, number, numbers, optional } from "./schema.js";

const maybe = optional(number);
const model = choice("binormal", "constant-dor");

const schemas = {
  sensitivity: {
    auc: maybe,
    sensitivity: maybe,
    specificity: maybe,
    prevalence: number,
    model,
    varianceRatio: number,
    specificities: numbers,
    aucLow: maybe,
    aucHigh: maybe,
  },
  accuracy: {
    auc: maybe,
    dor: maybe,
    aucLow: maybe,
    aucHigh: maybe,
    maxFpr: number,
    model,
  },
  utility: {
    auc: maybe,
    slope: maybe,
    sensitivity: maybe,
    specificity: maybe,
    aucLow: maybe,
    aucHigh: maybe,
    prevalence: number,
    threshold: maybe,
    costRatio: maybe,
    varianceRatio: number,
    margin: number,
  },
  increment: {
    auc: number,
    newAuc: maybe,
    effect: maybe,
    prevalence: number,
    threshold: number,
    specificity: number,
    weakEffect: number,
  },
  predictors: { effects: numbers, correlations: optional(list(numbers)) },
  counts: {
    tp: number,
    fn: number,
    fp: number,
    tn: number,
    prevalence: maybe,
    threshold: maybe,
  },
};

function query<View extends keyof typeof schemas>(
  view: View,
  given: unknown,
): ReturnType<typeof check<(typeof schemas)[View]>> {
  return check(schemas[view], given, defaults[view]);
}

/** A cost ratio takes the place of the default threshold. */
function utilityQuery(given: P.UtilityParameters): C.UtilityQuery {
  const checked = query("utility", given);
  return checked.costRatio === undefined ? checked : { ...checked, threshold: given.threshold };
}

export type SensitivityResult = Omit<C.SensitivityResult, "point"> & C.OperatingPoint;
export type UtilityVerdict = "helps" | "barely-helps" | "may-help" | "unclear" | "may-harm" | "harms";
export type UtilityResult = Omit<C.UtilityResult, "point" | "benefit" | "verdict"> &
  C.OperatingPoint &
  C.Benefit & { verdict: UtilityVerdict };
export type IncrementResult = C.IncrementResult;
export type PredictorsResult = Omit<C.PredictorsResult, "weights"> & { weights: number[] };

export interface ParameterViews {
  /** Any two of AUC, sensitivity and specificity give the third. */
  sensitivity(parameters: P.SensitivityParameters): SensitivityResult;
  /** AUC and diagnostic odds ratio in both directions, and how far the AUC overstates accuracy. */
  accuracy(parameters: P.AccuracyParameters): C.AccuracyResult;
  /** Net benefit at a risk threshold, of a model or of a test with a fixed cut-off. */
  utility(parameters: P.UtilityParameters): UtilityResult;
  /** What a rise in AUC buys. */
  increment(parameters: P.IncrementParameters): IncrementResult;
  /** The AUC of a combination of normal predictors. */
  predictors(parameters: P.PredictorsParameters): PredictorsResult;
  /** Every measure of a 2×2 table, with its interval. */
  counts(parameters: P.CountsParameters): C.CountsResult;
  /** The points behind each view's charts, for the same parameters. */
  curves: {
    sensitivity(parameters: P.SensitivityParameters): C.SensitivityCurves;
    accuracy(parameters: P.AccuracyParameters): C.AccuracyCurves;
    utility(parameters: P.UtilityParameters): C.UtilityCurves;
    increment(parameters: P.IncrementParameters): C.IncrementCurves;
    predictors(parameters: P.PredictorsParameters): C.PredictorsCurves;
    counts(parameters: P.CountsParameters): C.CountsCurves;
  };
}

export function parameterViews(core: Core): ParameterViews {
  return {
    sensitivity(parameters) {
      const { point, ...rest } = core.sensitivity(query("sensitivity", parameters));
      return { ...point, ...rest };
    },
    accuracy: (parameters) => core.accuracy(query("accuracy", parameters)),
    utility(parameters) {
      const { point, benefit, verdict, ...rest } = core.utility(utilityQuery(parameters));
      return { ...point, ...benefit, ...rest, verdict: verdict as UtilityVerdict };
    },
    increment: (parameters) => core.increment(query("increment", parameters)),
    predictors(parameters) {
      const result = core.predictors(query("predictors", parameters));
      return { ...result, weights: [...result.weights] };
    },
    counts: (parameters) => core.counts(query("counts", parameters)),
    curves: {
      sensitivity: (parameters) => core.sensitivityCurves(query("sensitivity", parameters)),
      accuracy: (parameters) => core.accuracyCurves(query("accuracy", parameters)),
      utility: (parameters) => core.utilityCurves(utilityQuery(parameters)),
      increment: (parameters) => core.incrementCurves(query("increment", parameters)),
      predictors: (parameters) => core.predictorsCurves(query("predictors", parameters)),
      counts: (parameters) => core.countsCurves(query("counts", parameters)),
    },
  };
}
