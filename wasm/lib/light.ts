// The views of published figures, on a core that is compiled for size. The page draws its first chart with these.
import { compilePacked, instantiate } from "./core.js";
import loader from "./generated/light-loader.cjs";
import packed from "./generated/light-wasm.js";
import type { ParameterViews } from "./generated/views.js";
import { parameterViews } from "./parameter-views.js";

let compiled: Promise<WebAssembly.Module> | undefined;

export async function loadLight(): Promise<ParameterViews> {
  return parameterViews(
    await instantiate(
      loader,
      await (compiled ??= compilePacked(packed, (bytes) => bytes.pipeThrough(new DecompressionStream("gzip")))),
    ),
  );
}
