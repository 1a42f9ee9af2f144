import type { Core } from "../core.js";
import type * as C from "../generated/core.js";
import { check } from "../schema.js";
import type { Table } from "../table/table.js";
import { prepareCohort, type PreparedCohort } from "./cohort.js";
import type { Memory } from "./memory.js";
import type { Plan, Work } from "./plan.js";
import type { Term } from "./predictors.js";
import { doubtfulScale, type RiskScale } from "./risks.js";
import type { RowCounts } from "./sample.js";
import { type ModelsParameters, modelsSchema, selectionOf } from "./schemas.js";

/** Apparent values, with those corrected for optimism beside them. These need fitted models and the bootstrap. */
export type Assessed<Performance> = Performance & { corrected: Performance | undefined };

/** One value for each of `decisionThresholds`. Where a point has no interval, its limits are the estimate. */
export type DecisionCurves = Record<keyof C.DecisionPoint, Record<"estimate" | "low" | "high", Float64Array>>;

function decisionCurves(points: C.DecisionPoint[]): DecisionCurves {
  const curve = (measure: keyof C.DecisionPoint): DecisionCurves["netBenefit"] => {
    const column = (part: "estimate" | "low" | "high"): Float64Array =>
      new Float64Array(points.map((point) => point[measure][part] ?? point[measure].estimate));
    return { estimate: column("estimate"), low: column("low"), high: column("high") };
  };
  return {
    netBenefit: curve("netBenefit"),
    relativeUtility: curve("relativeUtility"),
    interventionsAvoided: curve("interventionsAvoided"),
  };
}

/** `auc` has DeLong's interval, as in pROC, and `aucLogit` the logit one, which keeps its level at high AUCs. */
export type ModelPerformance = Omit<C.ModelPerformance, "decision"> & {
  aucLogit: C.Estimate;
  decision: DecisionCurves;
};

export interface AssessedSample {
  cases: number;
  controls: number;
  models: Assessed<ModelPerformance>[];
  /** From model i to model i + 1. */
  steps: Assessed<C.StepPerformance>[];
  failedReplicates: number;
}

export interface ModelsResult
  extends RowCounts, AssessedSample, Pick<C.ModelsAssessment, "prevalence" | "decisionThresholds" | "notes"> {
  fitted: boolean;
  treatAll: DecisionCurves;
  treatNone: DecisionCurves;
  models: (Assessed<ModelPerformance> &
    C.AucStanding &
    Omit<C.ModelVerdict, "standing"> & {
      columns: string[];
      /** For given risks: how their column was read. */
      riskScale: RiskScale | undefined;
      /** For a fitted model. The intercept is at the prevalence in use. */
      intercept: number | undefined;
      terms: (Term & C.Term)[];
      expected: C.ExpectedPerformance | undefined;
      curves: C.ModelCurves;
    })[];
  steps: (Assessed<C.StepPerformance> &
    C.StepTest &
    Pick<C.Judgement, "verdict" | "tooSmall"> &
    Pick<C.StepVerdict, "byInterval" | "byFit" | "mayBeOverfitting" | "decisions"> & {
      /** The change in AUC and the p-value that `verdict` rests on. */
      evidence: Omit<C.Judgement, "verdict" | "tooSmall">;
      curves: C.StepCurves;
    })[];
  subgroups: (AssessedSample & { name: string })[];
}

function assessed(core: Core, { apparent, corrected, ...rest }: C.SampleAssessment): AssessedSample {
  const completed = (model: C.ModelPerformance): ModelPerformance => ({
    ...model,
    aucLogit: core.logitInterval(model.auc, 1),
    decision: decisionCurves(model.decision),
  });
  return {
    ...rest,
    models: apparent.models.map((model, i) => ({
      ...completed(model),
      corrected: corrected && completed(corrected.models[i]!),
    })),
    steps: apparent.steps.map((step, i) => ({ ...step, corrected: corrected?.steps[i] })),
  };
}

function bootstrapNotes(
  name: string,
  { failedReplicates, models }: AssessedSample,
  replicates: number,
  fitted: boolean,
): string[] {
  if (failedReplicates === 0) return [];
  const why = fitted ? "could not be fitted, or lacked a group" : "lacked cases or controls";
  const effect =
    fitted && !models[0]!.corrected
      ? "That is too many to correct for optimism."
      : "They take no part in the bootstrap.";
  return [`${name}${failedReplicates} of ${replicates} resamples ${why}. ${effect}`];
}

function arrange(
  core: Core,
  found: C.ModelsAssessment,
  prepared: PreparedCohort,
  fits: C.FittedModel[],
  replicates: number,
): ModelsResult {
  const { cohort, counts, terms } = prepared;
  const { prevalence, treatAll, treatNone, decisionThresholds } = found;
  const [everyone, ...parts] = found.samples.map((sample) => assessed(core, sample)) as [
    AssessedSample,
    ...AssessedSample[],
  ];
  const subgroups = parts.map((part, i) => ({ name: prepared.subgroups[i]!, ...part }));
  return {
    ...structuredClone(counts),
    ...everyone,
    fitted: cohort.fitted,
    prevalence,
    models: found.modelVerdicts.map(({ standing, ...verdicts }, i) => ({
      ...everyone.models[i]!,
      ...standing,
      ...verdicts,
      columns: [...prepared.models[i]!],
      riskScale: fits[i] ? undefined : (prepared.risks[cohort.models[i]![0]!]!.scale ?? "fraction"),
      intercept: fits[i] && fits[i].intercept.estimate + found.interceptShift,
      terms: structuredClone(fits[i]?.terms.map((term, j) => ({ ...terms[cohort.models[i]![j]!]!, ...term })) ?? []),
      expected: found.expected[i],
      curves: found.modelCurves[i]!,
    })),
    steps: found.stepVerdicts.map(({ test, auc: { verdict, tooSmall, ...evidence }, ...rest }, i) => ({
      ...everyone.steps[i]!,
      ...test,
      verdict,
      tooSmall,
      evidence,
      ...rest,
      curves: found.stepCurves[i]!,
    })),
    subgroups,
    decisionThresholds,
    treatAll: decisionCurves(treatAll),
    treatNone: decisionCurves(treatNone),
    notes: [
      ...found.notes,
      ...prepared.notes,
      ...bootstrapNotes("", everyone, replicates, cohort.fitted),
      ...subgroups.flatMap((part) =>
        part.failedReplicates > everyone.failedReplicates
          ? bootstrapNotes(`In the subgroup “${part.name}”, `, part, replicates, cohort.fitted)
          : [],
      ),
      ...(replicates === 0
        ? [
            `Without the bootstrap, some figures have no interval${cohort.fitted ? ", and none is corrected for optimism" : ""}.`,
          ]
        : []),
    ],
  };
}

export function planModels(core: Core, memory: Memory, table: Table, given: ModelsParameters): Plan<ModelsResult> {
  const p = check(modelsSchema, given);
  const { prevalence, thresholds, specificities, harm, harmFrom, replicates, seed } = p;
  const query = { prevalence, thresholds, specificities, harm, harmFrom, replicates, seed };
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
  const { prepared, fits } = memory.recall(table, "models", inputs, () => {
    const made = prepareCohort(core, table, p);
    return { prepared: made, fits: core.fitModels(made.cohort) };
  });
  const { cohort } = prepared;
  const assess = (draws: Float64Array): C.ModelsAssessment => core.assessModels(cohort, fits, query, draws);
  const { estimates, work } = memory.recall(cohort, "estimates", [query], () => {
    const perRow = cohort.models.reduce(
      (sum, { length }) =>
        sum + 110 * (1 + cohort.subgroupCount) + (cohort.fitted ? 60 + 8 * length + length ** 2 / 2 : 0),
      0,
    );
    const resampling: Work = {
      drawer: "modelsDraws",
      inputs: [cohort, fits, query],
      seed,
      replicates,
      cost: cohort.outcomes.length * perRow + 30_000 * cohort.models.length,
      rows: cohort.outcomes.length,
      bytesPerRow: cohort.models.reduce((sum, { length }) => sum + 90 + 24 * length, 100),
    };
    return { estimates: assess(new Float64Array()), work: replicates > 0 ? resampling : undefined };
  });
  estimates.modelVerdicts.forEach(({ miscalibration }, i) => {
    const column = prepared.risks[cohort.models[i]![0]!];
    if (miscalibration?.likePercentages && !column!.scale) throw doubtfulScale(column!.name, prepared.risks, p);
  });
  return {
    work,
    result: (draws) =>
      arrange(
        core,
        structuredClone(draws ? memory.recall(draws, "assessment", [], () => assess(draws)) : estimates),
        prepared,
        fits,
        replicates,
      ),
  };
}
