// The lists of predictors, as the user builds them.
import type { Profile } from "../view.ts";

/** What a model adds to the one before, if it holds all of that one. */
export function addedBy(lists: readonly (readonly string[])[], index: number): string[] | undefined {
  const [before, after] = [lists[index - 1], lists[index]!];
  return before?.every((name) => after.includes(name)) ? after.filter((name) => !before.includes(name)) : undefined;
}

/** The logarithms to take once the models have changed: a skewed predictor comes in with its own, and takes it away. */
export function logsFor(before: string[][], after: string[][], logs: string[], table: Profile | undefined): string[] {
  const old = before.flat();
  const wanted = (name: string): boolean =>
    logs.includes(name) || (!old.includes(name) && Boolean(table?.skewed.includes(name)));
  return [...new Set(after.flat())].filter(wanted);
}
