// The views of published figures alone, on a core a third of the size. The page draws its first chart with these.
import { compilePacked, instantiate } from "./core.js";
import loader from "./generated/light-loader.cjs";
import packed from "./generated/light-wasm.js";
import type { ParameterViews } from "./generated/views.js";
import { parameterViews } from "./parameter-views.js";

export async function loadLight(): Promise<ParameterViews> {
  return parameterViews(await instantiate(loader, await compilePacked(packed)));
}
