// The settings that say how a file is read, and so which columns it has.
import type { ReadOptions } from "aucalc";
import { printNames } from "../params/data-kinds.ts";
import { namesIn } from "../params/list-text.ts";
import type { Settings } from "../params/settings.ts";

export type Reading = Omit<ReadOptions, "onProgress" | "second">;

export const readingNames = ["sheet", "encoding", "stack", "total"];

export function readingOf({ sheet, encoding, stack, total }: Settings): Reading {
  return {
    ...(sheet && { sheet }),
    ...(encoding && { encoding }),
    ...(stack && { stack: namesIn(stack) }),
    ...(stack && total && { total }),
  };
}

export function settingsOf({ stack, ...texts }: Reading): Settings {
  return { ...texts, ...(stack && { stack: printNames(stack) }) };
}
