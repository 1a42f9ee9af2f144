// The whole library, on the full core.
import { compilePacked, instantiate } from "./core.js";
import { type PlainFunctions, plainFunctions } from "./data/plain.js";
import loader from "./generated/full-loader.cjs";
import packed from "./generated/full-wasm.js";
import type { ParameterViews } from "./generated/views.js";
import { parameterViews } from "./parameter-views.js";
import { type ResampledViews, resampledViews } from "./resampled-views.js";

export type Calculator = ParameterViews & ResampledViews & PlainFunctions;

let compiled: Promise<WebAssembly.Module> | undefined;

/** The compiled core. It is compiled once, and can be posted to a worker for `load({ module })`. */
export function compile(): Promise<WebAssembly.Module> {
  return (compiled ??= compilePacked(packed));
}

/** Starts the core. Every call on the result is synchronous. */
export async function load(options: { module?: WebAssembly.Module } = {}): Promise<Calculator> {
  const core = await instantiate(loader, options.module ?? (await compile()));
  return { ...parameterViews(core), ...resampledViews(core), ...plainFunctions(core) };
}
