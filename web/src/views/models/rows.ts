// The rows of the tables of each model and each step.
import type { Estimate, ModelPerformance, StepPerformance } from "aucalc";
import { aucRows, type Row } from "../shared/areas.ts";
import { type Measure, measures, modelMeasures, stepMeasures } from "../shared/measures.ts";
import { nameAtSpecificity, nameAtThreshold } from "../shared/rows.ts";

type Figures<M extends Measure> = Record<M, Estimate | undefined>;
type AtThreshold<M extends Measure> = { atThreshold: (Figures<M> & { threshold: number })[] };
type AtSpecificity<M extends Measure> = { atSpecificity: (Figures<M> & { specificity: number })[] };

/** A table of changes needs no plus signs. */
function rowsOf<M extends Measure>(names: readonly M[]): Row<Figures<M>>[] {
  return names.map((name) => [measures[name].label, measures[name].unsigned, (source) => source[name]]);
}

function thresholdRows<M extends Measure>(names: readonly M[], { atThreshold }: AtThreshold<M>): Row<AtThreshold<M>>[] {
  return names.flatMap((name) =>
    atThreshold.map(({ threshold }, j): Row<AtThreshold<M>> => [
      nameAtThreshold(name, threshold),
      measures[name].unsigned,
      (source) => source.atThreshold[j]![name],
    ]),
  );
}

function specificityRows<M extends Measure>(
  names: readonly M[],
  { atSpecificity }: AtSpecificity<M>,
): Row<AtSpecificity<M>>[] {
  return names.flatMap((name) =>
    atSpecificity.map(({ specificity }, j): Row<AtSpecificity<M>> => [
      nameAtSpecificity(name, specificity),
      measures[name].unsigned,
      (source) => source.atSpecificity[j]![name],
    ]),
  );
}

export function modelRows(first: ModelPerformance): Row<ModelPerformance>[] {
  return [
    ...aucRows<ModelPerformance>(
      ({ aucLogit }) => aucLogit,
      ({ auc }) => auc,
    ),
    ...(first.concordance ? rowsOf(["concordance"] as const) : []),
    ...rowsOf(modelMeasures.overall),
    ...thresholdRows(modelMeasures.atThreshold, first),
    ...specificityRows(modelMeasures.atSpecificity, first),
  ];
}

export function stepRows(first: StepPerformance): Row<StepPerformance>[] {
  return [
    ...rowsOf(stepMeasures.overall),
    ...specificityRows(stepMeasures.atSpecificity, first),
    ...thresholdRows(stepMeasures.atThreshold, first),
    ...(first.atThreshold.length > 0 ? rowsOf(stepMeasures.overThresholds) : []),
    ...rowsOf(stepMeasures.continuous),
  ];
}
