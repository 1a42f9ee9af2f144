import { type Calculator, load } from "aucalc";

let shared: Promise<Calculator> | undefined;

/** The one core that all elements on a page share. */
export function sharedCalculator(): Promise<Calculator> {
  return (shared ??= load());
}
