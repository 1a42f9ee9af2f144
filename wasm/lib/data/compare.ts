import type { Core } from "../core.js";
import { InputError } from "../errors.js";
import type * as C from "../generated/core.js";
import { check, type Checked, isList } from "../schema.js";
import { quoted } from "../spelling.js";
import { noLevel } from "../table/levels.js";
import type { Table } from "../table/table.js";
import { categories, findLevels } from "./categories.js";
import { atHorizon, countsAt } from "./horizon.js";
import type { Memory } from "./memory.js";
import { assignRoles } from "./outcome.js";
import { type Plan, workOf } from "./plan.js";
import { completeRows, type Needed, type RowCounts } from "./sample.js";
import { type CompareParameters, compareSchema, type SeveralParameters } from "./compare-schema.js";
import { planSeveral, type SeveralResult } from "./compare-several.js";
import { selectionOf } from "./schemas.js";
import { readScores } from "./scores.js";

type Query = Checked<typeof compareSchema>;

export interface CompareResult extends RowCounts, C.CompareAnalysis {}

interface Read {
  rows: C.ComparedRows;
  counts: RowCounts;
  cautions: string[];
}

/** The marker, and the second marker or each row's group. */
interface Sides {
  names: string[];
  columns: [scores: Needed, other: Needed];
}

function twoMarkers(table: Table, p: Query, roles: Uint8Array, other: string): Sides {
  const first = readScores(table, p.marker, "marker", p.grades, roles, p);
  const second = readScores(table, other, "other", p.otherGrades, roles, p);
  return { names: [first.name, second.name], columns: [first, second] };
}

function twoGroups(table: Table, p: Query, roles: Uint8Array, group: string): Sides {
  const { levels, of, name } = categories(table, group, "group", p);
  if (levels.length < 2)
    throw new InputError("group", `${quoted(name)} has fewer than two values, so it makes no two groups.`);
  const chosen = findLevels(levels, p.groups?.length ? p.groups : levels.map(({ label }) => label), name, "groups");
  if (chosen.length !== 2 || chosen[0] === chosen[1])
    throw new InputError(
      "groups",
      `Choose two of the ${levels.length} values of ${quoted(name)} to compare.`,
      [],
      "Which two groups are to be compared?",
    );

  const membership: Needed = {
    name,
    values: new Float64Array(of.length),
    dropped: new Map(),
    selects: true,
  };
  of.forEach((level, row) => {
    membership.values[row] = chosen.includes(level) ? chosen.indexOf(level) : NaN;
    if (level !== noLevel && !chosen.includes(level)) membership.dropped.set(row, "another group");
  });
  const scores = readScores(table, p.marker, "marker", p.grades, roles, p);
  return { names: chosen.map((index) => levels[index]!.label), columns: [scores, membership] };
}

function readBoth(core: Core, table: Table, p: Query): Read {
  const paired = p.other !== undefined;
  if (paired === (p.group !== undefined))
    throw new InputError("other", "Give either a second marker (other), or a column of groups (group).");
  const roles = assignRoles(table, p);
  const sides = paired ? twoMarkers(table, p, roles.roles, p.other!) : twoGroups(table, p, roles.roles, p.group!);
  const { counts, rows, columns, notes } = completeRows(core, roles, sides.columns);
  return {
    rows: {
      ...rows,
      names: sides.names,
      scores: columns[0]!,
      lowerIsPositive: p.direction === "lower",
      other: columns[1]!,
      otherLowerIsPositive: p.otherDirection === "lower",
      paired,
    },
    counts,
    cautions: notes,
  };
}

function planTwo(core: Core, memory: Memory, table: Table, given: CompareParameters): Plan<CompareResult> {
  const p = check(compareSchema, given);
  const { horizon, maxFpr, minSensitivity, prevalence, replicates, seed } = p;
  const query = { horizon, maxFpr, minSensitivity, prevalence, replicates, seed };
  const choices = {
    primary: p.primary,
    directionGiven: given.direction !== undefined,
    otherDirectionGiven: given.otherDirection !== undefined,
  };
  const inputs = [
    selectionOf(p),
    p.marker,
    p.direction,
    p.grades,
    p.other,
    p.otherDirection,
    p.otherGrades,
    p.group,
    p.groups,
  ];
  const { rows, counts, cautions } = memory.recall(table, "compare", inputs, () => readBoth(core, table, p));
  return {
    work: memory.recall(rows, "work", [query], () =>
      workOf(
        "compareDraws",
        [rows, query],
        atHorizon(
          p,
          () => core.compareHorizons(rows),
          () => core.compareEffort(rows, query),
        ),
      ),
    ),
    result(draws) {
      const found = memory.recall(draws ?? rows, "analysis", [query, choices], () =>
        core.compareAnalysis(rows, query, choices, draws),
      );
      return structuredClone({ ...countsAt(counts, found.followUp), ...found, notes: [...cautions, ...found.notes] });
    },
  };
}

/** What `compare` returns for these parameters. */
export type Compared<Parameters> = Parameters extends { other: readonly string[] } ? SeveralResult : CompareResult;

export function planCompare<Parameters extends CompareParameters | SeveralParameters>(
  core: Core,
  memory: Memory,
  table: Table,
  given: Parameters,
): Plan<Compared<Parameters>> {
  const plan = isList(given?.other) ? planSeveral : planTwo;
  return plan(core, memory, table, given as never) as Plan<Compared<Parameters>>;
}
