import type { Core } from "../core.js";
import type * as C from "../generated/core.js";
import { check } from "../schema.js";
import type { Table } from "../table/table.js";
import { readCohort } from "./cohort.js";
import { atHorizon, countsAt } from "./horizon.js";
import type { Memory } from "./memory.js";
import { type Plan, workOf } from "./plan.js";
import { doubtfulScale } from "./risks.js";
import type { RowCounts } from "./sample.js";
import { type ModelsParameters, modelsSchema } from "./models-schema.js";
import { selectionOf } from "./schemas.js";

export interface ModelsResult extends RowCounts, C.ModelsAnalysis {}

/** Apparent values, with those corrected for optimism beside them. */
export type Assessed<Performance> = Performance & { corrected: Performance | undefined };

export function planModels(core: Core, memory: Memory, table: Table, given: ModelsParameters): Plan<ModelsResult> {
  const p = check(modelsSchema, given);
  const { horizon, prevalence, thresholds, specificities, harm, harmFrom, replicates, seed } = p;
  const query = { horizon, prevalence, thresholds, specificities, harm, harmFrom, replicates, seed };
  const inputs = [
    selectionOf(p),
    p.models,
    p.risks,
    p.riskScale,
    p.percentRisks,
    p.log,
    p.logZero,
    p.categorical,
    p.subgroup,
  ];
  const { rows, counts, risks, cautions } = memory.recall(table, "models", inputs, () => readCohort(core, table, p));
  const analysis = (draws?: Float64Array): C.ModelsAnalysis =>
    memory.recall(draws ?? rows, "analysis", [query], () =>
      atHorizon(
        p,
        () => core.modelsHorizons(rows),
        () => core.modelsAnalysis(rows, query, draws),
      ),
    );
  analysis().models.forEach(({ miscalibration }, i) => {
    const column = risks[rows.models[i]![0]!];
    if (miscalibration?.likePercentages && !column!.scale) throw doubtfulScale(column!.name, risks, p);
  });
  return {
    work: memory.recall(rows, "work", [query], () =>
      workOf("modelsDraws", [rows, query], core.modelsEffort(rows, query)),
    ),
    result(draws) {
      const found = analysis(draws);
      return structuredClone({ ...countsAt(counts, found.followUp), ...found, notes: [...cautions, ...found.notes] });
    },
  };
}
