// The rows that are complete for an analysis, and an account of the others.
import { InputError } from "../errors.js";
import { quoted } from "../spelling.js";
import { Role, type Roles } from "./outcome.js";
import type { Scores } from "./scores.js";

export interface RowCounts {
  cases: number;
  controls: number;
  excluded: number;
  /** Each row left out counts once, under the first reason that applies. */
  exclusions: { reason: string; count: number }[];
  /** Of the rows left out, those that were cases or controls. Unequal losses can bias a study. */
  excludedCases: number;
  excludedControls: number;
  /** The outcome's column and values, as the table spells them. */
  outcome: string;
  event: string[];
  nonevent: string[];
}

export interface Sample {
  counts: RowCounts;
  outcomes: Uint8Array;
  columns: Float64Array[];
}

export function completeRows(
  { roles, summaries, outcome, event, nonevent }: Roles,
  columns: Pick<Scores, "name" | "values" | "dropped">[],
): Sample {
  const reasons = new Map<string, number>();
  const note = (reason: string, count: number): void =>
    void (count > 0 && reasons.set(reason, (reasons.get(reason) ?? 0) + count));
  const used = roles.slice();
  const tally = (): Uint32Array => {
    const totals = new Uint32Array(4);
    for (let row = 0; row < used.length; row++) totals[used[row]!]!++;
    return totals;
  };
  const byRole = tally();
  note("the row is a summary, such as a mean or a total", summaries);
  note(`${quoted(outcome)} is missing`, byRole[Role.missingOutcome]!);
  note(`${quoted(outcome)} has another value`, byRole[Role.otherOutcome]!);
  const [allControls = 0, allCases = 0] = byRole;
  for (const { name, values, dropped } of columns) {
    const found: Record<string, number> = {};
    for (let row = 0; row < used.length; row++) {
      if (!Number.isNaN(values[row]) || used[row]! > Role.case) continue;
      const reason = dropped.get(row) ?? "missing";
      found[reason] = (found[reason] ?? 0) + 1;
      byRole[used[row]!]!--;
      used[row] = Role.missingOutcome;
    }
    for (const [reason, count] of Object.entries(found)) note(`${quoted(name)} is ${reason}`, count);
  }

  const [controls = 0, cases = 0] = byRole;
  const exclusions = [...reasons].map(([reason, count]) => ({ reason, count }));
  if (cases === 0 || controls === 0) {
    const why = exclusions.map(({ reason, count }) => `${count} where ${reason}`).join("; ");
    throw new InputError("outcome", `No ${cases === 0 ? "cases" : "controls"} remain after leaving out rows: ${why}.`);
  }
  const size = cases + controls;
  const keep = <T extends Uint8Array | Float64Array>(values: T): T => {
    if (size === used.length) return values;
    const kept = values.slice(0, size) as T;
    for (let row = 0, next = 0; next < size; row++) if (used[row]! <= Role.case) kept[next++] = values[row]!;
    return kept;
  };
  return {
    counts: {
      cases,
      controls,
      excluded: used.length - size + summaries,
      exclusions,
      excludedCases: allCases - cases,
      excludedControls: allControls - controls,
      outcome,
      event,
      nonevent,
    },
    outcomes: keep(used),
    columns: columns.map(({ values }) => keep(values)),
  };
}
