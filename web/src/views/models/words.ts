// What legends, tables and the report call the models.
import { listed } from "aucalc";
import { people, pNumber, pValue, shortPercent } from "../../figure/format.ts";
import { longestLabel } from "../../params/presentation.ts";
import { groupSizes } from "../shared/data-words.ts";
import type { Labels } from "../view.ts";
import { addedBy } from "./lists.ts";
import type { Scored, Values } from "./values.ts";

export const modelName = (index: number, { modelNames }: Values): string =>
  modelNames?.[index]?.slice(0, longestLabel) ?? `Model ${index + 1}`;

/** The user's name for it, or its column of risks, or "model 2". */
export function inSentence({ models }: Scored, index: number, values: Values): string {
  if (values.modelNames?.[index]) return modelName(index, values);
  return models[index]!.riskScale ? models[index]!.columns[0]! : `model ${index + 1}`;
}

/** What a model adds to the one before, if it holds all of that one. */
export function addedTo({ models }: Scored, index: number): string[] | undefined {
  return addedBy(
    models.map(({ columns }) => columns),
    index,
  );
}

/** For a legend, which must stand alone: "1: sex + bmi", "2: + age". */
export function modelLegend(result: Scored, index: number, values: Values): string {
  if (values.modelNames?.[index]) return modelName(index, values);
  const added = addedTo(result, index);
  const columns = added?.length ? added : result.models[index]!.columns;
  const shown =
    columns.length > 3 && columns.join().length > 40 ? [...columns.slice(0, 2), `${columns.length - 2} more`] : columns;
  return `${index + 1}: ${added?.length ? "+ " : ""}${shown.join(" + ")}`;
}

/** "Model 2: model 1 + age." */
export function modelsStated(result: Scored, values: Values): string {
  const stated = ({ columns }: { columns: string[] }, i: number): string => {
    const added = addedTo(result, i);
    return `Model ${i + 1}${values.modelNames?.[i] ? ` (${modelName(i, values)})` : ""}: ${(added ? [`model ${i}`, ...added] : columns).join(" + ")}.`;
  };
  return result.models.map(stated).join(" ");
}

/** The categories that the thresholds make, from the lowest. */
export function riskGroupNames({ models }: Scored): string[] {
  const edges = [0, ...models[0]!.atThreshold.map(({ threshold }) => threshold).toSorted((a, b) => a - b)];
  return edges.map((edge, i) =>
    i + 1 < edges.length ? `${shortPercent(edge)} to <${shortPercent(edges[i + 1])}` : `${shortPercent(edge)} or more`,
  );
}

/** "37 cases and 221 controls in the validation rows". */
export const sampleStated = (result: Scored, labels: Labels): string =>
  groupSizes(result, labels) +
  (result.part ? `${result.followUp?.censored ? "," : ""} in the ${result.part} rows` : "");

export const regressionNames = {
  logistic: "logistic regression",
  cox: "Cox’s regression",
  "fine-gray": "Fine and Gray’s regression",
};

export const testNames = {
  delong: "DeLong’s test",
  "likelihood-ratio": "the likelihood-ratio test",
  wald: "Wald’s test",
  "penalised-likelihood-ratio": "the penalised likelihood-ratio test",
};

/** "p = 0.041", and then any other p-value that the verdict rests on. */
export function stepP({ p, evidence }: Scored["steps"][number]): string {
  return pValue(p) + (evidence.p === p ? "" : `, or ${pNumber(evidence.p)} allowing for the small sample`);
}

/** Where the figures come from: how given risks were read, or whether fitted ones are corrected. */
export function standing({ fitted, models }: Scored, { replicates }: Values): string {
  if (fitted) {
    return models[0]!.corrected
      ? `Corrected for optimism by ${people(replicates)} bootstrap refits.`
      : "These are apparent values, which flatter the models: they were fitted to these rows.";
  }
  if (!models[0]!.riskScale) return "The models are scored as they were fitted to the development rows.";
  const inPercent = models.filter(({ riskScale }) => riskScale === "percent").flatMap(({ columns }) => columns);
  if (inPercent.length === 0) return "The risks are taken as given.";
  return `The risks${inPercent.length < models.length ? ` in ${listed(inPercent)}` : ""} are read as percentages.`;
}
