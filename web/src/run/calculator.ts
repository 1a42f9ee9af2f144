import { type Calculator, load } from "aucalc";

let shared: Promise<Calculator> | undefined;
let loaded: Calculator | undefined;

/** The one core that all elements on a page share. */
export function sharedCalculator(): Promise<Calculator> {
  return (shared ??= load().then((calc) => (loaded = calc)));
}

/** That core if it is ready, for callers that cannot wait. */
export function loadedCalculator(): Calculator | undefined {
  return loaded;
}
