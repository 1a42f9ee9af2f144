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
import { apart, type Plan, together, type Work, workOf } from "./plan.js";
import { completeRows, type Part, rolesIn, type RowCounts } from "./sample.js";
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

/** Of one sample. */
export interface MarkerFigures
  extends Described, C.MarkerAnalysis, Pick<C.MarkerCutoff, "cutoff" | "atCutoff" | "incidence"> {
  /** From the lowest values. Empty unless zones were asked for. */
  zones: C.Zone[];
  /** The values between them, in ascending order. */
  zoneCutoffs: number[];
  /** With follow-up: each zone's risk over time. */
  zoneIncidence: C.Incidences | undefined;
}

export interface MarkerResult extends MarkerFigures {
  cutoffs: { rows: CutoffRow[]; total: number; page: number; pages: number };
  /** With `validateOn`: the same figures for those rows, at the cut-offs and the threshold that the others gave. */
  validation: MarkerFigures | undefined;
}

interface Read {
  rows: C.MarkerRows;
  described: Described;
  cautions: string[];
}

type Given = Checked<typeof markerSchema>;

/** The rows to develop on, and any to validate on. */
function readMarker(core: Core, memory: Memory, table: Table, p: Given): [Read, Read?] {
  return memory.recall(table, "marker", [selectionOf(p), p.marker, p.direction, p.grades], () => {
    const roles = assignRoles(table, p);
    const read = (part: Part): Read => {
      const scores = readScores(
        table,
        p.marker,
        "marker",
        p.grades,
        roles.validating ? rolesIn(roles, part) : roles.roles,
        p,
      );
      const { counts, rows, columns, notes } = completeRows(core, roles, [scores], part);
      const { name, censored } = scores;
      return {
        rows: { ...rows, scores: columns[0]!, lowerIsPositive: p.direction === "lower" },
        described: { ...counts, marker: name, beyondLimits: censored, labels: labelledValues(p.grades, censored) },
        cautions: notes,
      };
    };
    return roles.validating ? [read("development"), read("validation")] : [read("development")];
  });
}

function pageOf(asked: number | undefined, place: number, pages: number): number {
  if (asked === undefined) return Math.max(1, Math.ceil(place / rowsPerPage));
  if (Number.isInteger(asked) && asked >= 1 && asked <= pages) return asked;
  throw new InputError("cutoffPage", `The page of cut-offs must be a whole number from 1 to ${pages}.`);
}

function queryOf(p: Given): C.MarkerQuery {
  const { horizon, maxFpr, minSensitivity, prevalence, threshold, target, replicates, seed } = p;
  return { horizon, maxFpr, minSensitivity, prevalence, threshold, target, replicates, seed };
}

interface Scored {
  place: number;
  total: number;
  cutoff: number;
  zoneCutoffs: number[];
  work: Work | undefined;
  figures(draws?: Float64Array): MarkerFigures;
}

function scored(
  core: Core,
  memory: Memory,
  { rows, described, cautions }: Read,
  p: Given,
  stated: number | undefined,
): Scored {
  const query = queryOf(p);
  const { place, total, ...chosen } = atHorizon(
    p,
    () => core.markerHorizons(rows),
    () => core.markerCutoff(rows, query, p.rule, stated),
  );
  const divided = core.markerZones(rows, query, {
    cutoffs: p.zones,
    sensitivity: p.zoneSensitivity,
    specificity: p.zoneSpecificity,
  });
  const zones = { zones: divided.zones, zoneCutoffs: [...divided.cutoffs], zoneIncidence: divided.incidence };
  return {
    place,
    total,
    cutoff: chosen.cutoff,
    zoneCutoffs: zones.zoneCutoffs,
    work: memory.recall(rows, "work", [query], () =>
      workOf("markerDraws", [rows, query], core.markerEffort(rows, query)),
    ),
    figures(draws) {
      const found = memory.recall(draws ?? rows, "analysis", [query], () => core.markerAnalysis(rows, query, draws));
      const notes = [...cautions, ...found.notes, ...chosen.atCutoff.notes, ...divided.notes];
      return { ...countsAt(described, found.followUp), ...found, ...chosen, ...zones, notes };
    },
  };
}

/** The validation rows, with every choice as development made it. */
function validated(core: Core, memory: Memory, read: Read, p: Given, developed: Scored): Scored {
  const fixed = {
    ...p,
    threshold: developed.figures().threshold,
    zones: Float64Array.from(developed.zoneCutoffs),
    zoneSensitivity: undefined,
    zoneSpecificity: undefined,
  };
  try {
    return scored(core, memory, read, fixed, developed.cutoff);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.parameter, `In the rows to validate on: ${error.message}`, error.remedies);
  }
}

export function planMarker(core: Core, memory: Memory, table: Table, given: MarkerParameters): Plan<MarkerResult> {
  const p = check(markerSchema, given);
  const [read, held] = readMarker(core, memory, table, p);
  const { labels, beyondLimits } = read.described;
  const own = scored(
    core,
    memory,
    read,
    p,
    p.cutoff === undefined ? undefined : valueOfCutoff(p.cutoff, labels, beyondLimits),
  );
  const pages = Math.ceil(own.total / rowsPerPage);
  const page = pageOf(p.cutoffPage, own.place, pages);
  const rows = cutoffRows(core, read.rows, queryOf(p), (page - 1) * rowsPerPage, rowsPerPage);
  const other = held && validated(core, memory, held, p, own);
  const work = own.work && memory.recall(own.work, "together", [], () => together(own.work, other?.work));
  return {
    work,
    result(draws) {
      const [ours, theirs] =
        draws && work?.beside ? memory.recall(draws, "apart", [], () => apart(draws, work)) : [draws];
      // A copy, so that a caller who changes it does not change what is remembered.
      return structuredClone({
        ...own.figures(ours),
        cutoffs: { rows, total: own.total, page, pages },
        validation: other?.figures(theirs),
      });
    },
  };
}

/** Every cut-off, from the strictest. */
export function* allCutoffs(core: Core, memory: Memory, table: Table, given: MarkerParameters): Generator<CutoffRow> {
  const p = check(markerSchema, given);
  const [{ rows, described }] = readMarker(core, memory, table, p);
  checkHorizonHasTime(p);
  const batch = 10_000;
  for (let skipped = 0, some; (some = cutoffRows(core, rows, queryOf(p), skipped, batch)).length > 0; skipped += batch)
    for (const row of some) {
      const label = described.labels.find(({ value }) => value === row.cutoff)?.label;
      yield label === undefined ? row : { ...row, label };
    }
}
