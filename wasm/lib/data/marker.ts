import type { Core } from "../core.js";
import { InputError } from "../errors.js";
import type * as C from "../generated/core.js";
import { check, type Checked } from "../schema.js";
import type { Table } from "../table/table.js";
import { type Areas, areasOf } from "./areas.js";
import { cellsAt, type CutoffRow, rowsAt, rowsFrom, stepAt } from "./cutoffs.js";
import type { Censored } from "./detection-limits.js";
import type { Memory } from "./memory.js";
import { type LabelledValue, labelledValues, valueOfCutoff } from "./labelled-values.js";
import { assignRoles } from "./outcome.js";
import type { Plan, Work } from "./plan.js";
import { completeRows, type RowCounts } from "./sample.js";
import { type CutoffRule, cutoffRules, type MarkerParameters, markerSchema, selectionOf } from "./schemas.js";
import { readScores } from "./scores.js";

const rowsPerPage = 20;

export interface ChosenCutoff extends C.CountsResult {
  /** Infinite where the rule calls nobody positive. */
  cutoff: number;
  /** Less the optimism of choosing it on these rows. It needs the bootstrap. */
  corrected: C.CorrectedRates | undefined;
}

export interface MarkerResult extends RowCounts, Areas {
  marker: string;
  observedAccuracy: C.Estimate;
  polygon: C.Polygon;
  fit: C.ShapeFit | undefined;
  /** Every optimum, the most sensitive first. */
  youden: { cutoff: number; sensitivity: number; specificity: number }[];
  chosen: Record<CutoffRule, ChosenCutoff>;
  /** The given cut-off, or else the rule's. */
  cutoff: number;
  atCutoff: C.CountsResult;
  /** The given risk threshold, or else the prevalence. */
  threshold: number;
  cutoffs: { rows: CutoffRow[]; total: number; page: number; pages: number };
  censored: Censored[];
  /** What the file calls each value that stands for a grade, or for results beyond a limit. */
  labels: LabelledValue[];
  curves: C.MarkerCurves & { precisionRecall: C.Curve; band: { low: C.Curve; high: C.Curve } | undefined };
  notes: string[];
}

interface Ranked {
  ranked: C.RankedMarker;
  marker: string;
  counts: RowCounts;
  censored: Censored[];
  labels: LabelledValue[];
  cautions: string[];
}

function rankedFor(core: Core, memory: Memory, table: Table, p: Checked<typeof markerSchema>): Ranked {
  return memory.recall(table, "marker", [selectionOf(p), p.marker, p.direction, p.grades], () => {
    const roles = assignRoles(table, p);
    const scores = readScores(table, p.marker, "marker", p.grades, roles.roles, p);
    const { counts, outcomes, columns, notes } = completeRows(core, roles, [scores]);
    const ranked = core.rankMarker(outcomes, columns[0]!, p.direction === "lower");
    const { name, censored } = scores;
    return { ranked, marker: name, counts, censored, labels: labelledValues(p.grades, censored), cautions: notes };
  });
}

function pageOf(asked: number | undefined, step: number, pages: number): number {
  if (asked === undefined) return Math.max(1, Math.ceil(step / rowsPerPage));
  if (Number.isInteger(asked) && asked >= 1 && asked <= pages) return asked;
  throw new InputError("cutoffPage", `The page of cut-offs must be a whole number from 1 to ${pages}.`);
}

export function planMarker(core: Core, memory: Memory, table: Table, given: MarkerParameters): Plan<MarkerResult> {
  const p = check(markerSchema, given);
  const { maxFpr, minSensitivity, prevalence, threshold, target, replicates, seed } = p;
  const query = { maxFpr, minSensitivity, prevalence, threshold, target, replicates, seed };
  const { ranked, marker, counts, censored, labels, cautions } = rankedFor(core, memory, table, p);
  const { stairs } = ranked;
  const chosenAt = (step: number, choices: C.MarkerChoices): C.CountsResult => {
    const found = core.counts({ ...cellsAt(ranked, step), prevalence, threshold: choices.threshold });
    if (stepAt(ranked, ranked.cutoffs[step]!) !== step)
      found.notes.push("This rule calls nobody positive, which no cut-off does, because some values are infinite.");
    return found;
  };

  const { choices, byRule, work } = memory.recall(ranked, "choices", [query], () => {
    const found = core.markerChoices(stairs, query);
    const cost = 3 * (counts.cases + counts.controls) + 4 * stairs.tp.length + 3000;
    const resampling: Work = {
      drawer: "markerDraws",
      inputs: [stairs, query],
      seed,
      replicates,
      cost,
      rows: counts.cases + counts.controls,
      bytesPerRow: 36,
    };
    return {
      choices: found,
      byRule: Array.from(found.steps, (step) => chosenAt(step, found)),
      work: replicates > 0 ? resampling : undefined,
    };
  });
  const { summary, youden } = memory.recall(ranked, "summary", [], () => {
    const found = core.markerSummary(ranked);
    const optima = rowsAt(core, ranked, found.youdenSteps, undefined);
    return {
      summary: found,
      youden: optima.map(({ cutoff, sensitivity, specificity }) => ({ cutoff, sensitivity, specificity })),
    };
  });

  const stated = p.cutoff === undefined ? undefined : valueOfCutoff(p.cutoff, labels, censored);
  const step = stated === undefined ? choices.steps[cutoffRules.indexOf(p.rule)]! : stepAt(ranked, stated);
  const total = ranked.cutoffs.length - 1;
  const pages = Math.ceil(total / rowsPerPage);
  const page = pageOf(p.cutoffPage, step, pages);

  const result = (draws?: Float64Array): MarkerResult => {
    const intervals = draws && memory.recall(draws, "intervals", [], () => core.markerIntervals(stairs, query, draws));
    const { partial } = intervals ?? choices;
    const { observedAccuracy, polygon, fit, curves } = summary;
    const chosen = cutoffRules.map((rule, i) => [
      rule,
      { ...byRule[i]!, cutoff: ranked.cutoffs[choices.steps[i]!]!, corrected: intervals?.corrected[i] },
    ]);
    const atCutoff = chosenAt(step, choices);
    const notes = [...cautions, ...summary.notes, ...atCutoff.notes];
    if (replicates === 0)
      notes.push(
        "Without the bootstrap, there is no band, no interval for the partial AUC and no correction for optimism.",
      );
    else if (intervals && partial.percentile.partialAuc.low === undefined)
      notes.push("The partial AUC has no interval: it is the same in every resample.");
    // A copy, so that a caller who changes it does not change what is remembered.
    return structuredClone({
      ...counts,
      marker,
      ...areasOf(summary, partial),
      observedAccuracy,
      polygon,
      fit,
      youden,
      chosen: Object.fromEntries(chosen) as MarkerResult["chosen"],
      cutoff: stated ?? ranked.cutoffs[step]!,
      atCutoff,
      threshold: choices.threshold,
      cutoffs: { rows: rowsFrom(core, ranked, (page - 1) * rowsPerPage, rowsPerPage, prevalence), total, page, pages },
      censored,
      labels,
      curves: {
        ...curves,
        precisionRecall: choices.precisionRecall,
        band: intervals && { low: intervals.bandLow, high: intervals.bandHigh },
      },
      notes,
    });
  };
  return { work, result };
}

/** Every cut-off, from the strictest. */
export function* allCutoffs(core: Core, memory: Memory, table: Table, given: MarkerParameters): Generator<CutoffRow> {
  const p = check(markerSchema, given);
  const { ranked, labels } = rankedFor(core, memory, table, p);
  const batch = 10_000;
  for (let first = 0; first < ranked.cutoffs.length - 1; first += batch)
    for (const row of rowsFrom(core, ranked, first, batch, p.prevalence)) {
      const label = labels.find(({ value }) => value === row.cutoff)?.label;
      yield label === undefined ? row : { ...row, label };
    }
}
