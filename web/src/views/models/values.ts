import type { ModelsParameters, ModelsResult } from "aucalc";
import { people } from "../../figure/format.ts";
import { longestLabel } from "../../params/presentation.ts";
import type { Filled, Profile } from "../view.ts";

export type DecisionScale = "net-benefit" | "relative-utility" | "interventions-avoided";

export type Values = Filled<ModelsParameters, "specificities" | "harm" | "replicates" | "seed"> & {
  decisionScale: DecisionScale;
  focus?: number;
  modelNames?: string[];
};

export const modelName = (index: number, { modelNames }: Values): string =>
  modelNames?.[index]?.slice(0, longestLabel) ?? `Model ${index + 1}`;

/** For a legend, which must stand alone: "1: sex + bmi", "2: + age". */
export function modelLegend({ models }: ModelsResult, index: number, values: Values): string {
  if (values.modelNames?.[index]) return modelName(index, values);
  const added = addedBy(
    models.map(({ columns }) => columns),
    index,
  );
  const columns = added?.length ? added : models[index]!.columns;
  const shown =
    columns.length > 3 && columns.join().length > 40 ? [...columns.slice(0, 2), `${columns.length - 2} more`] : columns;
  return `${index + 1}: ${added?.length ? "+ " : ""}${shown.join(" + ")}`;
}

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

/** The logarithms to take once the models have changed: a skewed predictor comes in with its own, and takes it away. */
export function logsFor(before: string[][], after: string[][], logs: string[], table: Profile | undefined): string[] {
  const old = before.flat();
  const wanted = (name: string): boolean =>
    logs.includes(name) || (!old.includes(name) && Boolean(table?.skewed.includes(name)));
  return [...new Set(after.flat())].filter(wanted);
}

/** "Model 2: model 1 + age." */
export function modelsStated({ models }: ModelsResult, values: Values): string {
  const lists = models.map(({ columns }) => columns);
  const stated = (columns: string[], i: number): string => {
    const added = addedBy(lists, i);
    return `Model ${i + 1}${values.modelNames?.[i] ? ` (${modelName(i, values)})` : ""}: ${(added ? [`model ${i}`, ...added] : columns).join(" + ")}.`;
  };
  return lists.map(stated).join(" ");
}

/** For a table's note. */
export function correction({ fitted, models }: ModelsResult, { replicates }: Values): string {
  if (!fitted) return "Intervals are 95%.";
  return models[0]!.corrected
    ? `Corrected for optimism by refitting in ${people(replicates)} bootstrap resamples, with 95% intervals.`
    : "Apparent values, which flatter the models: they were fitted to these rows.";
}
