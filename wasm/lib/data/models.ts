import type { Core } from "../core.js";
import { InputError, type Remedy } from "../errors.js";
import type * as C from "../generated/core.js";
import { check, type Checked } from "../schema.js";
import { quoted } from "../spelling.js";
import { nameKey, type Table } from "../table/table.js";
import { readCohort } from "./cohort.js";
import { atHorizon, countsAt } from "./horizon.js";
import type { Memory } from "./memory.js";
import { type Equations, equationsOf } from "./models-equation.js";
import { type Plan, workOf } from "./plan.js";
import { doubtfulScale } from "./risks.js";
import type { RowCounts } from "./sample.js";
import { type ModelsParameters, modelsSchema } from "./models-schema.js";
import { selectionOf } from "./schemas.js";

/** Of one sample. */
interface ModelsFigures extends RowCounts, C.ModelsAnalysis {
  models: (C.JudgedModel & Equations)[];
}

export interface ModelsResult extends ModelsFigures {
  /** With `validateOn`: the same models and thresholds in those rows, where they are judged as given risks are. */
  validation: ModelsFigures | undefined;
}

/** Apparent values, with those corrected for optimism beside them. */
export type Assessed<Performance> = Performance & { corrected: Performance | undefined };

/** The ways out of a fit that the core refused. */
function remediesFor({ parameter, message }: InputError, p: Checked<typeof modelsSchema>): Remedy[] {
  if (parameter === "penalty") return [{ label: "Fit without the penalty", set: { penalty: "none" } }];
  if (parameter === "splines") {
    const splines = p.splines!.filter((name) => !nameKey(message).startsWith(nameKey(quoted(name))));
    return [{ label: "Use it without a spline", set: { splines } }];
  }
  const isSeparated = /^Model \d+ has (quasi-)?complete separation/.test(message) && !p.weight && !p.cluster;
  return isSeparated ? [{ label: "Use Firth’s fit, whose odds ratios are finite", set: { penalty: "firth" } }] : [];
}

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
    p.splines,
    p.penalty,
  ];
  const read = memory.recall(table, "models", inputs, () => readCohort(core, table, p));
  const { rows, risks, quirks } = read;
  const analysis = (draws?: Float64Array): C.ValidatedAnalysis =>
    memory.recall(draws ?? rows, "analysis", [query], () => {
      try {
        return atHorizon(
          p,
          () => core.modelsHorizons(rows),
          () => core.modelsAnalysis(rows, query, draws),
        );
      } catch (error) {
        if (error instanceof InputError) error.remedies.push(...remediesFor(error, p));
        throw error;
      }
    });
  analysis().models.forEach(({ miscalibration }, i) => {
    const column = risks[rows.models[i]![0]!];
    if (miscalibration?.likePercentages && !column!.scale) throw doubtfulScale(column!.name, risks, p);
  });
  return {
    work: memory.recall(rows, "work", [query], () =>
      workOf("modelsDraws", [rows, query], core.modelsEffort(rows, query)),
    ),
    result(draws) {
      const { validation, ...developed } = analysis(draws);
      const figures = (
        found: C.ModelsAnalysis,
        { counts, cautions }: NonNullable<typeof read.validation>,
      ): ModelsFigures => ({
        ...countsAt(counts, found.followUp),
        ...found,
        models: found.models.map((model, i) => ({
          ...model,
          ...equationsOf(developed.models[i]!, found.followUp !== undefined, quirks, model.recalibration),
        })),
        notes: [...cautions, ...found.notes],
      });
      return structuredClone({
        ...figures(developed, read),
        validation: validation && figures(validation, read.validation!),
      });
    },
  };
}
