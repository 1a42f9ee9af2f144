// All that the library computes, apart from the core's bytes, which a worker is given compiled.
import { instantiate } from "./core.js";
import { type PlainFunctions, plainFunctions } from "./data/plain.js";
import loader from "./generated/full-loader.cjs";
import type { ParameterViews } from "./generated/views.js";
import { parameterViews } from "./parameter-views.js";
import { type ResampledViews, resampledViews } from "./resampled-views.js";

export type Calculator = ParameterViews & ResampledViews & PlainFunctions;

export async function calculatorOf(module: WebAssembly.Module): Promise<Calculator> {
  const core = await instantiate(loader, module);
  return { ...parameterViews(core), ...resampledViews(core), ...plainFunctions(core) };
}
