import type { ParameterViews } from "aucalc";
import { loadLight } from "aucalc/light";

let shared: Promise<ParameterViews> | undefined;
let loaded: ParameterViews | undefined;

/** The one light core that all elements on a page share. */
export function sharedCalculator(): Promise<ParameterViews> {
  return (shared ??= loadLight().then((calc) => (loaded = calc)));
}

/** That core if it is ready, for callers that cannot wait. */
export function loadedCalculator(): ParameterViews | undefined {
  return loaded;
}
