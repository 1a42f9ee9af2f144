import type { ModelsParameters, ModelsResult } from "aucalc";
import type { Filled } from "../view.ts";

export type DecisionScale = "net-benefit" | "relative-utility" | "interventions-avoided";

export type Values = Filled<ModelsParameters, "specificities" | "harm" | "replicates" | "seed"> & {
  decisionScale: DecisionScale;
  focus?: number;
};

export const modelName = (index: number): string => `Model ${index + 1}`;

/** The index of the model that the answer and the detailed charts are about. */
export function focusOf({ models }: ModelsResult, { focus = models.length }: Values): number {
  return Math.min(models.length, Math.max(1, Math.round(focus))) - 1;
}

/** The figures that lead: the corrected ones, where there are any. */
export function leading<T>(assessed: T & { corrected: T | undefined }): T {
  return assessed.corrected ?? assessed;
}

/** What a model adds to the one before, if it holds all of that one. */
export function addedBy(lists: readonly (readonly string[])[], index: number): string[] | undefined {
  const [before, after] = [lists[index - 1], lists[index]!];
  return before?.every((name) => after.includes(name)) ? after.filter((name) => !before.includes(name)) : undefined;
}

/** "Model 2: model 1 + age." */
export function modelsStated({ models }: ModelsResult): string {
  const lists = models.map(({ columns }) => columns);
  const stated = (columns: string[], i: number): string => {
    const added = addedBy(lists, i);
    return `${modelName(i)}: ${(added ? [`model ${i}`, ...added] : columns).join(" + ")}.`;
  };
  return lists.map(stated).join(" ");
}
