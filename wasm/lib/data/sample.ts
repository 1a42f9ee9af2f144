// The rows that are complete for an analysis, and an account of the others.
import type { Core } from "../core.js";
import { InputError } from "../errors.js";
import type { GivenRows } from "../generated/core.js";
import { quoted } from "../spelling.js";
import type { Durations, TimeRead } from "./durations.js";
import { grouped } from "../table/limits.js";
import { Role, type Roles } from "./outcome.js";
import { type Reading, readingsOf } from "./readings.js";
import type { Scores } from "./scores.js";

export interface RowCounts {
  /** Here and below, a row with a count stands for that many. Weights change none of these. */
  cases: number;
  controls: number;
  /** With `time`: those whose follow-up ended, without any event, before the horizon. They are neither. */
  censored: number;
  excluded: number;
  /** With `validateOn`: those in the other part. */
  keptAside: number;
  /** Each row left out counts once, under the first reason that applies. */
  exclusions: { reason: string; count: number }[];
  /** Of the rows left out, those that were cases or controls. Unequal losses can bias a study. */
  excludedCases: number;
  excludedControls: number;
  /** The outcome's column and values, as the table spells them. */
  outcome: string;
  event: string[];
  nonevent: string[];
  competing: string[];
  /** With follow-up: its column, and how that was read. */
  time: TimeRead | undefined;
  /** For each column in which cells were read as something other than what they say. */
  readings: Reading[];
  /** The same, for the columns that formulas read. */
  formulaReadings: Reading[];
}

export interface Sample {
  counts: RowCounts;
  rows: GivenRows;
  columns: Float64Array[];
  notes: string[];
}

/** With `selects`, the rows that a column drops were not wanted, and are no loss. */
export type Needed = Pick<Scores, "name" | "values" | "dropped"> & Partial<Scores> & { selects?: boolean };

function lossNotes(core: Core, wanted: [number, number], kept: [number, number]): string[] {
  const [controls, cases] = kept.map((count, role) => ({ kept: count, lost: wanted[role]! - count }));
  if (!core.lossesDiffer(cases!, controls!)) return [];
  const lost = (role: number): string => `${grouped(wanted[role]! - kept[role]!)} of ${grouped(wanted[role]!)}`;
  return [
    `Missing values remove ${lost(Role.case)} cases, but ${lost(Role.control)} controls. If values are missing for a reason tied to the disease or the result, this answer is biased.`,
  ];
}

function firstMissing(values: Float64Array): number {
  let row = 0;
  while (row < values.length && !Number.isNaN(values[row])) row++;
  return row;
}

/** A follow-up time is part of the outcome, and would seem a perfect marker of it. */
function checkNotTime(columns: Needed[], durations: Durations | undefined): void {
  if (durations && columns.some(({ name }) => name === durations.name))
    throw new InputError(
      "time",
      `${quoted(durations.name)} is the time of follow-up, so it cannot also predict the event.`,
    );
}

/** A column of the events' own times or dates would leave out the people who had none. */
function checkEndsOfFollowUp({ name, values }: Durations, roles: Uint8Array): void {
  const rows = new Uint32Array(4);
  for (let row = 0; row < roles.length; row++)
    if (roles[row]! <= Role.case) rows[2 * roles[row]! + Number(Number.isNaN(values[row]))]!++;
  const [controls = 0, untimedControls = 0, cases = 0, untimedCases = 0] = rows;
  if (untimedControls > controls && untimedCases < cases)
    throw new InputError(
      "time",
      `${quoted(name)} is empty for ${grouped(untimedControls)} of the ${grouped(controls + untimedControls)} rows without the event. It must hold the end of everyone’s follow-up: for those, when they were last seen.`,
    );
}

export type Part = "development" | "validation";

/** The roles, with the other part's rows set aside. Rows that are in neither count as lost to development. */
export function rolesIn({ roles, validating }: Roles, part: Part): Uint8Array {
  const wanted = Number(part === "validation");
  return roles.map((role, row) => ((validating?.[row] ?? 0) === wanted ? role : Role.otherPart));
}

export function completeRows(core: Core, assigned: Roles, columns: Needed[], part: Part = "development"): Sample {
  const { roles, summaries, times, weights, clusters, durations, endings, derived, validating } = assigned;
  const { outcome, event, nonevent, competing } = assigned;
  checkNotTime(columns, durations);
  const reasons = new Map<string, number>();
  const note = (reason: string, count: number): void =>
    void (count > 0 && reasons.set(reason, (reasons.get(reason) ?? 0) + count));
  const used = validating ? rolesIn(assigned, part) : roles.slice();
  const byRole = new Uint32Array(Object.keys(Role).length);
  for (let row = 0; row < used.length; row++) byRole[used[row]!]! += times ? times[row]! : 1;
  const left = (): [controls: number, cases: number] => [byRole[Role.control]!, byRole[Role.case]!];
  note("the row is a summary, such as a mean or a total", part === "development" ? summaries : 0);
  note(`${derived.where?.formula} is false`, byRole[Role.unwanted]!);
  note(`${derived.where?.formula} lacks a value`, byRole[Role.undecided]!);
  note(`${derived.validateOn?.formula} lacks a value`, byRole[Role.unplaced]!);
  note(`${quoted(outcome)} is missing`, byRole[Role.missingOutcome]!);
  note(`${quoted(outcome)} has another value`, byRole[Role.otherOutcome]!);
  const [allControls, allCases] = left();
  let wanted = left();
  const needed = [...columns, weights, clusters, durations].filter((each) => each !== undefined);
  for (const { name, values, dropped, selects } of needed.toSorted((a, b) => Number(!a.selects) - Number(!b.selects))) {
    const found = new Map<string, number>();
    for (let row = firstMissing(values); row < used.length; row++) {
      if (!Number.isNaN(values[row]) || used[row]! > Role.case) continue;
      const [reason, people] = [dropped.get(row) ?? "missing", times ? times[row]! : 1];
      found.set(reason, (found.get(reason) ?? 0) + people);
      byRole[used[row]!]! -= people;
      used[row] = Role.missingOutcome;
    }
    for (const [reason, count] of found) note(`${quoted(name)} is ${reason}`, count);
    if (selects) wanted = left();
  }

  const [controls, cases] = left();
  const exclusions = [...reasons].map(([reason, count]) => ({ reason, count }));
  if (durations) checkEndsOfFollowUp(durations, roles);
  if (cases === 0 || (controls === 0 && !durations)) {
    const why = exclusions.map(({ reason, count }) => `${count} where ${reason}`).join("; ") || "their counts are 0";
    const lacking = cases === 0 ? "cases" : "controls";
    if (validating)
      throw new InputError(
        "validateOn",
        `No ${lacking} are among the rows ${part === "validation" ? "to validate on" : "left to develop on"}.`,
      );
    throw new InputError(
      byRole[Role.unwanted] ? "where" : "outcome",
      `No ${lacking} remain after leaving out rows: ${why}.`,
    );
  }
  if (times) for (let row = 0; row < used.length; row++) if (times[row] === 0) used[row] = Role.missingOutcome;
  const size = times ? used.reduce((rows, role) => rows + Number(role <= Role.case), 0) : cases + controls;
  const keep = <T extends Uint8Array | Uint32Array | Float64Array>(
    values: T | undefined,
    List: new (length: number) => T,
  ): T => {
    if (!values || size === used.length) return values ?? new List(0);
    const kept = new List(size);
    for (let row = 0, next = 0; next < size; row++) if (used[row]! <= Role.case) kept[next++] = values[row]!;
    return kept;
  };
  return {
    counts: {
      cases,
      controls,
      censored: 0,
      keptAside: byRole[Role.otherPart]!,
      excluded: exclusions.reduce((sum, { count }) => sum + count, 0),
      exclusions,
      excludedCases: allCases - cases,
      excludedControls: allControls - controls,
      outcome,
      event,
      nonevent,
      competing,
      time: durations?.read,
      readings: readingsOf(needed),
      formulaReadings: assigned.formulaReadings,
    },
    rows: {
      outcomes: keep(endings ?? used, Uint8Array),
      counts: keep(times, Uint32Array),
      weights: keep(weights?.values, Float64Array),
      clusters: keep(clusters?.values, Float64Array),
      durations: keep(durations?.values, Float64Array),
    },
    columns: columns.map(({ values }) => keep(values, Float64Array)),
    notes: lossNotes(core, wanted, left()),
  };
}
