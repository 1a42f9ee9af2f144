import { compile, instantiate } from "./core.js";
import { type ParameterViews, parameterViews } from "./parameter-views.js";

export { compile } from "./core.js";
export { defaults } from "./defaults.js";
export { InputError } from "./errors.js";
export { probablyMeant, quoted, suggestion } from "./spelling.js";
export type * from "./parameters.js";
export type { IncrementResult, PredictorsResult, SensitivityResult, UtilityResult } from "./parameter-views.js";
export type {
  AccuracyCurves,
  AccuracyResult,
  Benefit,
  Cells,
  CountsCurves,
  CountsResult,
  Curve,
  Estimate,
  GainByBaseline,
  IncrementCurves,
  OperatingPoint,
  PredictorsCurves,
  Reclassification,
  SensitivityCurves,
  UtilityCurves,
  UtilityTrends,
} from "./generated/core.js";

export type Calculator = ParameterViews;

/** Starts the core. Every call on the result is synchronous. */
export async function load(options: { module?: WebAssembly.Module } = {}): Promise<Calculator> {
  return parameterViews(await instantiate(options.module ?? (await compile())));
}
