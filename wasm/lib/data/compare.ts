import type { Core } from "../core.js";
import { InputError } from "../errors.js";
import type * as C from "../generated/core.js";
import { check, type Checked } from "../schema.js";
import { quoted } from "../spelling.js";
import { noLevel } from "../table/levels.js";
import type { Table } from "../table/table.js";
import { type Areas, areasOf } from "./areas.js";
import { categories, findLevels } from "./categories.js";
import type { Memory } from "./memory.js";
import { assignRoles } from "./outcome.js";
import type { Plan, Work } from "./plan.js";
import { completeRows, type RowCounts } from "./sample.js";
import { type CompareParameters, compareSchema, selectionOf } from "./schemas.js";
import { readScores, type Scores } from "./scores.js";

type Query = Checked<typeof compareSchema>;

export interface ComparedCurve extends Omit<C.CurveSummary, "delong" | "logit" | "standing">, Areas {
  /** The marker's column, or the group's value. */
  name: string;
}

export interface CompareResult
  extends
    RowCounts,
    Pick<C.Comparison, "paired" | "metzKronman" | "recommended" | "notes">,
    Pick<C.Judgement, "verdict" | "tooSmall"> {
  first: ComparedCurve;
  second: ComparedCurve;
  /** First minus second, with DeLong's interval and test. */
  difference: C.Estimate;
  p: number | undefined;
  /** Raw. Its interval and test need the bootstrap. */
  partialDifference: C.Estimate;
  partialP: number | undefined;
  /** `verdict` and `tooSmall` are those of this test, and of the first curve against the second. */
  primary: Query["primary"];
  /** Each test's verdict, with its interval and p-value. They are those above, unless the sample is small. */
  tests: Record<Query["primary"], C.Judgement>;
}

interface Ranked {
  pair: C.RankedPair;
  names: string[];
  counts: RowCounts;
  cautions: string[];
}

function rankMarkers(core: Core, table: Table, p: Query, other: string): Ranked {
  const roles = assignRoles(table, p);
  const scores = [
    readScores(table, p.marker, "marker", p.grades, roles.roles, p),
    readScores(table, other, "other", p.otherGrades, roles.roles, p),
  ];
  const { counts, outcomes, columns, notes } = completeRows(core, roles, scores);
  const pair = core.rankPair(outcomes, columns[0]!, p.direction === "lower", columns[1]!, p.otherDirection === "lower");
  return { pair, names: scores.map(({ name }) => name), counts, cautions: notes };
}

function rankGroups(core: Core, table: Table, p: Query, group: string): Ranked {
  const roles = assignRoles(table, p);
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

  const membership: Pick<Scores, "name" | "values" | "dropped"> = {
    name,
    values: new Float64Array(of.length),
    dropped: new Map(),
  };
  of.forEach((level, row) => {
    membership.values[row] = chosen.includes(level) ? chosen.indexOf(level) : NaN;
    if (level !== noLevel && !chosen.includes(level)) membership.dropped.set(row, "another group");
  });
  const scores = readScores(table, p.marker, "marker", p.grades, roles.roles, p);
  const { counts, outcomes, columns, notes } = completeRows(core, roles, [{ ...membership, selects: true }, scores]);
  const names = chosen.map((index) => levels[index]!.label);
  const [first, second] = names.map((label, index) => {
    const isMember = (_: number, row: number): boolean => columns[0]![row] === index;
    const own = outcomes.filter(isMember);
    if (!own.includes(0) || !own.includes(1))
      throw new InputError(
        "group",
        `The group ${quoted(label)} has no ${own.includes(1) ? "controls" : "cases"}. Each group needs both.`,
      );
    return core.rankMarker(own, columns[1]!.filter(isMember), p.direction === "lower").stairs;
  });
  return {
    pair: { first: first!, second: second!, caseLinks: new Uint32Array(), controlLinks: new Uint32Array() },
    names,
    counts,
    cautions: notes,
  };
}

function rank(core: Core, table: Table, p: Query): Ranked {
  if (p.other !== undefined && p.group === undefined) return rankMarkers(core, table, p, p.other);
  if (p.group !== undefined && p.other === undefined) return rankGroups(core, table, p, p.group);
  throw new InputError("other", "Give either a second marker (other), or a column of groups (group).");
}

function curveOf(
  name: string,
  { delong, logit, standing, ...summary }: C.CurveSummary,
  partial: C.PartialArea,
): ComparedCurve {
  return { name, ...summary, ...areasOf({ delong, logit, standing }, partial) };
}

/** A marker that seems to point the wrong way would lose to any other, so its direction must be the caller's word. */
function directionNotes({ paired, first, second }: C.Comparison, names: string[], given: CompareParameters): string[] {
  return [first, second].flatMap(({ standing }, i) => {
    const parameter = paired && i === 1 ? "otherDirection" : "direction";
    return standing.belowChance && given[parameter] === undefined
      ? [
          `There is no verdict, because the AUC ${paired ? "of" : "in"} ${quoted(names[i]!)} is clearly under 0.5. Give ${parameter}, or check which outcome marks the cases.`,
        ]
      : [];
  });
}

export function planCompare(core: Core, memory: Memory, table: Table, given: CompareParameters): Plan<CompareResult> {
  const p = check(compareSchema, given);
  const { maxFpr, minSensitivity, prevalence, replicates, seed } = p;
  const query = { maxFpr, minSensitivity, prevalence, replicates, seed };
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
  const { pair, names, counts, cautions } = memory.recall(table, "compare", inputs, () => rank(core, table, p));
  const { estimates, work } = memory.recall(pair, "partial", [query], () => {
    const resampling: Work = {
      drawer: "comparisonDraws",
      inputs: [pair, query],
      seed,
      replicates,
      cost: 7 * (counts.cases + counts.controls) + 200,
      rows: counts.cases + counts.controls,
      bytesPerRow: 60,
    };
    return {
      estimates: core.partialComparison(pair, query, new Float64Array()),
      work: replicates > 0 ? resampling : undefined,
    };
  });
  const whole = memory.recall(pair, "whole", [], () => core.comparison(pair));
  const unsettled = directionNotes(whole, names, given);
  const held = (test: C.Judgement): C.Judgement =>
    unsettled.length > 0 ? { ...test, verdict: undefined, tooSmall: false } : test;

  const result = (draws?: Float64Array): CompareResult => {
    const partial = draws ? core.partialComparison(pair, query, draws) : estimates;
    const tests = { auc: held(whole.judgement), partial: held(partial.judgement) };
    const notes = [...unsettled, ...cautions, ...whole.notes];
    if (replicates === 0) notes.push("Without the bootstrap, the partial AUCs have no intervals and no test.");
    else if (
      draws &&
      [partial.first.percentile.partialAuc, partial.second.percentile.partialAuc, partial.test.difference].some(
        ({ low }) => low === undefined,
      )
    ) {
      notes.push("A partial AUC, or their difference, is the same in every resample, and so has no interval.");
    }
    return structuredClone({
      ...counts,
      paired: whole.paired,
      first: curveOf(names[0]!, whole.first, partial.first),
      second: curveOf(names[1]!, whole.second, partial.second),
      difference: whole.test.difference,
      p: whole.test.p,
      partialDifference: partial.test.difference,
      partialP: partial.test.p,
      metzKronman: whole.metzKronman,
      primary: p.primary,
      verdict: tests[p.primary].verdict,
      tooSmall: tests[p.primary].tooSmall,
      tests,
      recommended: whole.recommended,
      notes,
    });
  };
  return { work, result };
}
