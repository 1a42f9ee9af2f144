// Single figures from arrays.
import type { Core } from "../core.js";
import { InputError } from "../errors.js";
import type * as C from "../generated/core.js";
import { byDefault, check, type Given, isList, list, number, numbers, optional, type Reader } from "../schema.js";
import { checkSize } from "../table/limits.js";
import { modelLimits } from "./cohort.js";
import { bootstrapSchema, rangeSchema } from "./schemas.js";

/** Checked in place: the core copies it, and refuses NaN. */
const scoreArray: Reader<Float64Array, ArrayLike<number>> = (value, name) => {
  if (!isList(value) || value instanceof BigInt64Array || value instanceof BigUint64Array)
    throw new InputError(name, `${name} must be an array of numbers.`);
  checkSize(value.length, 0);
  if (Array.isArray(value))
    for (let i = 0; i < value.length; i++) if (typeof value[i] !== "number") number(value[i], name);
  return value as Float64Array;
};

function codeArray(highest: number, allowed: string): Reader<Uint8Array, ArrayLike<number>> {
  return (value, name) => {
    const given = scoreArray(value, name);
    if (value instanceof Uint8Array) return value;
    const outcomes = new Uint8Array(given.length);
    for (let i = 0; i < outcomes.length; i++) {
      const outcome = given[i]!;
      if ((outcome & 3) !== outcome || outcome > highest)
        throw new InputError(name, `Each outcome must be ${allowed}, not ${outcome}.`);
      outcomes[i] = outcome;
    }
    return outcomes;
  };
}
const outcomeArray = codeArray(1, "0 or 1");

const arrays = {
  /** 1 for a case and 0 for a control. */
  outcome: outcomeArray,
  score: scoreArray,
};
export interface ScoreParameters extends Given<typeof arrays> {}

const partialSchema = { ...arrays, ...rangeSchema, ...bootstrapSchema };
const differenceSchema = { ...arrays, other: scoreArray };
const logisticSchema = { outcome: outcomeArray, predictors: list(scoreArray) };
const followUp = {
  /** 1 for the event, 0 for a censoring and 2 for a competing event. */
  outcome: codeArray(2, "0, 1 or 2"),
  time: scoreArray,
};
const concordanceSchema = { ...followUp, score: scoreArray };
const horizonSchema = { ...concordanceSchema, horizon: number };
const hazardsSchema = { ...followUp, predictors: list(scoreArray) };
const simulationSchema = {
  aucs: numbers,
  varianceRatios: optional(numbers),
  correlation: byDefault(number, 0),
  cases: number,
  controls: number,
  seed: bootstrapSchema.seed,
};

export interface PlainFunctions {
  /** The AUC with DeLong's interval. */
  auc(parameters: ScoreParameters): C.Estimate;
  /** The raw partial AUC with a stratified percentile bootstrap interval. */
  partialAuc(parameters: Given<typeof partialSchema>): C.Estimate;
  /** The AUC of `score` minus that of `other`, with DeLong's paired interval and test. */
  aucDifference(parameters: Given<typeof differenceSchema>): C.AucDifference;
  /** A logistic regression with an intercept. Each predictor is one array. */
  logistic(parameters: Given<typeof logisticSchema>): C.LogisticRegression;
  /** The AUC for the event by a horizon, allowing for censoring. */
  aucAtHorizon(parameters: Given<typeof horizonSchema>): C.Estimate;
  /** Harrell's C, with its interval. Undefined if no pair can be compared. */
  concordance(parameters: Given<typeof concordanceSchema>): C.Estimate | undefined;
  /** Cox's regression or, with competing events, Fine and Gray's. Each predictor is one array. */
  hazards(parameters: Given<typeof hazardsSchema>): C.HazardsRegression;
  /** Seeded binormal markers, standard normal in controls, with one correlation between each pair. Cases come first. */
  simulate(parameters: Given<typeof simulationSchema>): C.SimulatedSample;
}

function checkedPredictors(predictors: Float64Array[], outcome: Uint8Array): Float64Array[] {
  const { length: count } = predictors;
  if (count > 0 && count <= modelLimits.terms && predictors.every(({ length }) => length === outcome.length))
    return predictors;
  throw new InputError("predictors", `Give from 1 to ${modelLimits.terms} predictors, each as long as the outcome.`);
}

export function plainFunctions(core: Core): PlainFunctions {
  return {
    auc(given) {
      const { outcome, score } = check(arrays, given);
      return core.auc(outcome, score);
    },
    partialAuc(given) {
      const { outcome, score, ...query } = check(partialSchema, given);
      return core.partialAuc(outcome, score, query);
    },
    aucDifference(given) {
      const { outcome, score, other } = check(differenceSchema, given);
      return core.aucDifference(outcome, score, other);
    },
    logistic(given) {
      const { outcome, predictors } = check(logisticSchema, given);
      return core.logistic(outcome, checkedPredictors(predictors, outcome));
    },
    aucAtHorizon(given) {
      const { outcome, time, score, horizon } = check(horizonSchema, given);
      return core.aucAtHorizon(outcome, time, score, horizon);
    },
    concordance(given) {
      const { outcome, time, score } = check(concordanceSchema, given);
      return core.concordance(outcome, time, score);
    },
    hazards(given) {
      const { outcome, time, predictors } = check(hazardsSchema, given);
      return core.hazards(outcome, time, checkedPredictors(predictors, outcome));
    },
    simulate(given) {
      const { seed, varianceRatios, ...p } = check(simulationSchema, given);
      return core.simulate({ ...p, varianceRatios: varianceRatios ?? p.aucs.map(() => 1) }, seed);
    },
  };
}
