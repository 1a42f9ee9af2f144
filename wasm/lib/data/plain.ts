// Single figures from arrays.
import type { Core } from "../core.js";
import { defaults } from "../defaults.js";
import { InputError } from "../errors.js";
import type * as C from "../generated/core.js";
import { check, isList, list, number, numbers, optional, type Reader } from "../schema.js";
import { checkSize } from "../table/limits.js";
import { modelLimits } from "./cohort.js";
import type { PartialRange, ScoreParameters } from "./parameters.js";
import { rangeOf, rangeSchema } from "./schemas.js";

/** Checked in place: the core copies it, and refuses NaN. */
const scoreArray: Reader<Float64Array> = (value, name) => {
  if (!isList(value) || value instanceof BigInt64Array || value instanceof BigUint64Array)
    throw new InputError(name, `${name} must be an array of numbers.`);
  checkSize(value.length, 0);
  if (Array.isArray(value))
    for (let i = 0; i < value.length; i++) if (typeof value[i] !== "number") number(value[i], name);
  return value as Float64Array;
};

const outcomeArray: Reader<Uint8Array> = (value, name) => {
  const given = scoreArray(value, name);
  if (value instanceof Uint8Array) return value;
  const outcomes = new Uint8Array(given.length);
  for (let i = 0; i < outcomes.length; i++) {
    const outcome = given[i]!;
    if ((outcome & 1) !== outcome) throw new InputError(name, `Each outcome must be 0 or 1, not ${outcome}.`);
    outcomes[i] = outcome;
  }
  return outcomes;
};

/** The core blames `models` for what this caller knows as `predictors`. */
function asPredictors<T>(fit: () => T): T {
  try {
    return fit();
  } catch (error) {
    throw error instanceof InputError && error.parameter === "models"
      ? new InputError("predictors", error.message)
      : error;
  }
}

const arrays = { outcome: outcomeArray, score: scoreArray };

export interface PlainFunctions {
  /** The AUC with DeLong's interval. */
  auc(parameters: ScoreParameters): C.Estimate;
  /** The raw partial AUC with a stratified percentile bootstrap interval. */
  partialAuc(parameters: ScoreParameters & PartialRange & { replicates?: number; seed?: number }): C.Estimate;
  /** The AUC of `score` minus that of `other`, with DeLong's paired interval and test. */
  aucDifference(parameters: ScoreParameters & { other: ArrayLike<number> }): C.Estimate & { p: number | undefined };
  /** A logistic regression with an intercept. Each predictor is one array. */
  logistic(parameters: {
    outcome: ArrayLike<number>;
    predictors: readonly ArrayLike<number>[];
  }): Pick<C.FittedModel, "intercept" | "terms" | "deviance">;
  /** Seeded binormal markers, standard normal in controls, with one correlation between each pair. Cases come first. */
  simulate(parameters: {
    aucs: readonly number[];
    varianceRatios?: readonly number[];
    correlation?: number;
    cases: number;
    controls: number;
    seed?: number;
  }): C.SimulatedSample;
}

export function plainFunctions(core: Core): PlainFunctions {
  return {
    auc(given) {
      const { outcome, score } = check(arrays, {}, given);
      return core.auc(outcome, score);
    },
    partialAuc(given) {
      const p = check({ ...arrays, ...rangeSchema, replicates: number, seed: number }, defaults.compare, given);
      return core.partialAuc(p.outcome, p.score, {
        ...rangeOf(p, given),
        prevalence: undefined,
        replicates: p.replicates,
        seed: p.seed,
      });
    },
    aucDifference(given) {
      const { outcome, score, other } = check({ ...arrays, other: scoreArray }, {}, given);
      const { difference, p } = core.aucDifference(outcome, score, other);
      return { ...difference, p };
    },
    logistic(given) {
      const { outcome, predictors } = check({ outcome: outcomeArray, predictors: list(scoreArray) }, {}, given);
      if (
        predictors.length === 0 ||
        predictors.length > modelLimits.terms ||
        predictors.some(({ length }) => length !== outcome.length)
      ) {
        throw new InputError(
          "predictors",
          `Give from 1 to ${modelLimits.terms} predictors, each as long as the outcome.`,
        );
      }
      const names = predictors.map((_, i) => `predictor ${i + 1}`);
      const cohort = {
        outcomes: outcome,
        columns: predictors,
        names,
        models: [Uint32Array.from(names.keys())],
        fitted: true,
        subgroups: new Uint8Array(),
        subgroupCount: 0,
      };
      const [{ intercept, terms, deviance }] = asPredictors(() => core.fitModels(cohort)) as [C.FittedModel];
      return { intercept, terms, deviance };
    },
    simulate(given) {
      const schema = {
        aucs: numbers,
        varianceRatios: optional(numbers),
        correlation: number,
        cases: number,
        controls: number,
        seed: number,
      };
      const { seed, varianceRatios, ...p } = check(schema, { correlation: 0, seed: defaults.data.seed }, given);
      return core.simulate({ ...p, varianceRatios: varianceRatios ?? p.aucs.map(() => 1) }, seed);
    },
  };
}
