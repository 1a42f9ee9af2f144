// The whole library, on its two cores.
import type { ParameterViews } from "./generated/views.js";
import { type DataCalculator, loadHeavy } from "./heavy.js";
import { loadLight } from "./light.js";

export type Calculator = ParameterViews & DataCalculator;

/** Starts the core. Every call on the result is synchronous. */
export async function load(options: { module?: WebAssembly.Module } = {}): Promise<Calculator> {
  const [light, heavy] = await Promise.all([loadLight(), loadHeavy(options.module)]);
  return { ...light, ...heavy };
}
