// What legends, tables and the report call the models.
import type { ModelsResult } from "aucalc";
import { people } from "../../figure/format.ts";
import { longestLabel } from "../../params/presentation.ts";
import { addedBy } from "./lists.ts";
import type { Values } from "./values.ts";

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
