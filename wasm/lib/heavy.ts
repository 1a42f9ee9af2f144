// The functions for data and for simulation, on a core that is compiled for speed. The page's workers use these.
import { XzReadableStream } from "xz-decompress";
import { compilePacked, instantiate } from "./core.js";
import { type PlainFunctions, plainFunctions } from "./data/plain.js";
import loader from "./generated/heavy-loader.cjs";
import packed from "./generated/heavy-wasm.js";
import { type ResampledViews, resampledViews } from "./resampled-views.js";

export type DataCalculator = ResampledViews & PlainFunctions;

let compiled: Promise<WebAssembly.Module> | undefined;

/** The compiled core for data. It is compiled once, and can be posted to a worker for `load({ module })`. */
export function compile(): Promise<WebAssembly.Module> {
  return (compiled ??= compilePacked(packed, (bytes) => new XzReadableStream(bytes)));
}

export async function loadHeavy(module?: WebAssembly.Module): Promise<DataCalculator> {
  const core = await instantiate(loader, module ?? (await compile()));
  return { ...resampledViews(core), ...plainFunctions(core) };
}
