import type { Core } from "../core.js";
import { InputError } from "../errors.js";
import type * as C from "../generated/core.js";
import { check, type Checked } from "../schema.js";
import type { Table } from "../table/table.js";
import { type CutoffRow, cutoffRows } from "./cutoffs.js";
import type { Censored } from "./detection-limits.js";
import { atHorizon, checkHorizonHasTime, countsAt } from "./horizon.js";
import { type LabelledValue, labelledValues, valueOfCutoff } from "./labelled-values.js";
import type { Memory } from "./memory.js";
import { assignRoles } from "./outcome.js";
import { type Plan, workOf } from "./plan.js";
import { completeRows, type RowCounts } from "./sample.js";
import { type MarkerParameters, markerSchema, selectionOf } from "./schemas.js";
import { readScores } from "./scores.js";

const rowsPerPage = 20;

interface Described extends RowCounts {
  marker: string;
  /** The values at which results beyond a detection limit tie. */
  beyondLimits: Censored[];
  /** What the file calls each value that stands for a grade, or for results beyond a limit. */
  labels: LabelledValue[];
}

export interface MarkerResult
  extends Described, C.MarkerAnalysis, Pick<C.MarkerCutoff, "cutoff" | "atCutoff" | "incidence"> {
  cutoffs: { rows: CutoffRow[]; total: number; page: number; pages: number };
}

interface Read {
  rows: C.MarkerRows;
  described: Described;
  cautions: string[];
}

function readMarker(core: Core, memory: Memory, table: Table, p: Checked<typeof markerSchema>): Read {
  return memory.recall(table, "marker", [selectionOf(p), p.marker, p.direction, p.grades], () => {
    const roles = assignRoles(table, p);
    const scores = readScores(table, p.marker, "marker", p.grades, roles.roles, p);
    const { counts, rows, columns, notes } = completeRows(core, roles, [scores]);
    const { name, censored } = scores;
    return {
      rows: { ...rows, scores: columns[0]!, lowerIsPositive: p.direction === "lower" },
      described: { ...counts, marker: name, beyondLimits: censored, labels: labelledValues(p.grades, censored) },
      cautions: notes,
    };
  });
}

function pageOf(asked: number | undefined, place: number, pages: number): number {
  if (asked === undefined) return Math.max(1, Math.ceil(place / rowsPerPage));
  if (Number.isInteger(asked) && asked >= 1 && asked <= pages) return asked;
  throw new InputError("cutoffPage", `The page of cut-offs must be a whole number from 1 to ${pages}.`);
}

function queryOf(p: Checked<typeof markerSchema>): C.MarkerQuery {
  const { horizon, maxFpr, minSensitivity, prevalence, threshold, target, replicates, seed } = p;
  return { horizon, maxFpr, minSensitivity, prevalence, threshold, target, replicates, seed };
}

export function planMarker(core: Core, memory: Memory, table: Table, given: MarkerParameters): Plan<MarkerResult> {
  const p = check(markerSchema, given);
  const query = queryOf(p);
  const { rows, described, cautions } = readMarker(core, memory, table, p);
  const stated = p.cutoff === undefined ? undefined : valueOfCutoff(p.cutoff, described.labels, described.beyondLimits);
  const { place, total, ...chosen } = atHorizon(
    p,
    () => core.markerHorizons(rows),
    () => core.markerCutoff(rows, query, p.rule, stated),
  );
  const pages = Math.ceil(total / rowsPerPage);
  const page = pageOf(p.cutoffPage, place, pages);
  const cutoffs = {
    rows: cutoffRows(core, rows, query, (page - 1) * rowsPerPage, rowsPerPage),
    total,
    page,
    pages,
  };
  return {
    work: memory.recall(rows, "work", [query], () =>
      workOf("markerDraws", [rows, query], core.markerEffort(rows, query)),
    ),
    result(draws) {
      const found = memory.recall(draws ?? rows, "analysis", [query], () => core.markerAnalysis(rows, query, draws));
      const notes = [...cautions, ...found.notes, ...chosen.atCutoff.notes];
      // A copy, so that a caller who changes it does not change what is remembered.
      return structuredClone({ ...countsAt(described, found.followUp), ...found, ...chosen, cutoffs, notes });
    },
  };
}

/** Every cut-off, from the strictest. */
export function* allCutoffs(core: Core, memory: Memory, table: Table, given: MarkerParameters): Generator<CutoffRow> {
  const p = check(markerSchema, given);
  const { rows, described } = readMarker(core, memory, table, p);
  checkHorizonHasTime(p);
  const batch = 10_000;
  for (let skipped = 0, some; (some = cutoffRows(core, rows, queryOf(p), skipped, batch)).length > 0; skipped += batch)
    for (const row of some) {
      const label = described.labels.find(({ value }) => value === row.cutoff)?.label;
      yield label === undefined ? row : { ...row, label };
    }
}
