import type { ModelsParameters, ModelsResult } from "aucalc";
import type { PrevalenceValues } from "../questions/prevalence.ts";
import type { Filled } from "../view.ts";

export type DecisionScale = "net-benefit" | "relative-utility" | "interventions-avoided";

export type Values = Filled<ModelsParameters, "specificities" | "harm" | "replicates" | "seed"> & {
  decisionScale: DecisionScale;
  focus?: number;
  modelNames?: string[];
} & PrevalenceValues;

export type ModelsFigures = NonNullable<ModelsResult["validation"]>;

/** The figures of one sample. `part` says which, where there are two. */
export type Scored = ModelsFigures & { part?: "development" | "validation" };

/** The sample that the answer is about, and any other. */
export function samplesOf(result: ModelsResult): [leading: Scored, development?: Scored] {
  const { validation } = result;
  return validation
    ? [
        { ...validation, part: "validation" },
        { ...result, part: "development" },
      ]
    : [result];
}

/** The index of the model that the answer and the detailed charts are about. */
export function focusOf({ models }: Scored, { focus = models.length }: Values): number {
  return Math.min(models.length, Math.max(1, Math.round(focus))) - 1;
}

/** The figures that lead: the corrected ones, where there are any. */
export function leading<T>(assessed: T & { corrected: T | undefined }): T {
  return assessed.corrected ?? assessed;
}
