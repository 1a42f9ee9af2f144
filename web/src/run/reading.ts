// The settings that say how a file is read, and so which columns it has.
import type { ReadOptions } from "aucalc";
import { printNames } from "../params/data-kinds.ts";
import { splitNames } from "../params/list-text.ts";
import { readOr } from "../params/number-text.ts";
import type { Settings } from "../params/settings.ts";

export type Reading = Omit<ReadOptions, "onProgress">;

export const readingNames = ["sheet", "encoding", "stack"];

export function readingOf({ sheet, encoding, stack }: Settings): Reading {
  return {
    ...(sheet && { sheet }),
    ...(encoding && { encoding }),
    ...(stack && { stack: readOr(() => splitNames(stack), []) }),
  };
}

export function settingsOf({ stack, ...texts }: Reading): Settings {
  return { ...texts, ...(stack && { stack: printNames(stack) }) };
}
