// `compare`, for a list of markers.
import type { Core } from "../core.js";
import { InputError } from "../errors.js";
import type * as C from "../generated/core.js";
import { check, type Checked } from "../schema.js";
import { listed, quoted } from "../spelling.js";
import { grouped } from "../table/limits.js";
import type { Table } from "../table/table.js";
import { mostMarkers, type SeveralParameters, severalSchema } from "./compare-schema.js";
import type { Censored } from "./detection-limits.js";
import { atHorizon, countsAt } from "./horizon.js";
import { type LabelledValue, labelledValues } from "./labelled-values.js";
import type { Memory } from "./memory.js";
import { assignRoles, type Roles } from "./outcome.js";
import type { Plan } from "./plan.js";
import { completeRows, type RowCounts, type Sample } from "./sample.js";
import { type Direction, selectionOf } from "./schemas.js";
import { readScores, type Scores } from "./scores.js";

type Query = Checked<typeof severalSchema>;

interface Described {
  direction: Direction;
  /** For a marker of text: its values, from lowest to highest. */
  grades: string[] | undefined;
  /** The values at which results beyond a detection limit tie. */
  beyondLimits: Censored[];
  /** What the file calls each value that stands for a grade, or for results beyond a limit. */
  labels: LabelledValue[];
}

export interface ListedMarker extends Described, C.RankedMarker {}

/** With `complete: "pairs"`, the counts are of the rows that have any marker. */
export interface SeveralResult extends RowCounts, C.SeveralAnalysis {
  markers: ListedMarker[];
  /** The people who have a value of any marker. */
  peopleWithAny: number;
}

type Column = Scores & { grades: string[] | undefined };

function checkList({ other, otherDirection, otherGrades, primary }: Query): void {
  if (other.length === 0 || other.length >= mostMarkers)
    throw new InputError("other", `Compare from 2 to ${mostMarkers} markers, not ${other.length + 1}.`);
  if (otherDirection.length !== 1 && otherDirection.length !== other.length)
    throw new InputError(
      "otherDirection",
      `Give one direction for each of the ${other.length} other markers, or one for all.`,
    );
  if (otherGrades?.length && other.length > 1)
    throw new InputError("otherGrades", "With several markers, give each one’s grades in gradesOf, by its column.");
  if (primary !== "auc")
    throw new InputError("primary", "Partial AUCs are compared for two markers at a time.", [
      { label: "Compare the whole AUCs", set: { primary: "auc" } },
    ]);
}

/** Whatever is asked about a further marker's grades is answered under its name. */
function readColumn(table: Table, p: Query, roles: Uint8Array, given: string, place: number): Column {
  const [parameter, own] = place === 0 ? ["marker", p.grades] : ["other", p.otherGrades];
  const { name } = table.column(given, parameter);
  const said = Object.entries(p.gradesOf ?? {}).find(([column]) => column === name || column === given);
  const grades = own?.length ? own : said?.[1];
  try {
    return { ...readScores(table, given, parameter, grades, roles, p), grades };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const remedies = error.remedies.map(({ label, set: { otherGrades, ...set } }) => ({
      label,
      set: otherGrades ? { gradesOf: { ...p.gradesOf, [name]: otherGrades as string[] } } : set,
    }));
    throw new InputError(error.parameter.replace("otherGrades", "gradesOf"), error.message, remedies, error.question);
  }
}

/** The rows that have any marker, with NaN for those that they lack. */
function rowsWithAny(core: Core, roles: Roles, columns: Column[]): Sample {
  const places = new Float64Array(roles.roles.length).fill(NaN);
  for (const { values } of columns)
    for (let row = 0; row < places.length; row++) if (!Number.isNaN(values[row])) places[row] = row;
  const any = { name: "every marker", values: places, dropped: new Map<number, string>() };
  const sample = completeRows(core, roles, [any, ...columns.map((column) => ({ ...column, values: places }))]);
  for (const each of sample.counts.exclusions) each.reason = each.reason.replace(quoted(any.name), any.name);
  return { ...sample, columns: columns.map(({ values }) => sample.columns[0]!.map((row) => values[row]!)) };
}

function ownRows(core: Core, roles: Roles, columns: Column[]): Sample {
  const uneven = columns.filter((column) => completeRows(core, roles, [column]).notes.length > 0);
  const names = listed(uneven.map(({ name }) => quoted(name)));
  const note = `Missing values of ${names} remove unequal shares of cases and controls, which may bias the answer.`;
  return { ...rowsWithAny(core, roles, columns), notes: uneven.length > 0 ? [note] : [] };
}

function sharedRows(core: Core, roles: Roles, columns: Column[]): Sample {
  try {
    return completeRows(core, roles, columns);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    ownRows(core, roles, columns); // names the fault, if sharing is not it
    const remedies = [{ label: "Use each pair’s own rows", set: { complete: "pairs" } }];
    throw new InputError("complete", error.message, remedies);
  }
}

const peopleIn = ({ counts }: Sample): number => counts.cases + counts.controls;

interface Read {
  rows: C.SeveralRows;
  counts: RowCounts;
  described: Described[];
  peopleWithAny: number;
  cautions: string[];
}

function readSeveral(core: Core, table: Table, p: Query): Read {
  const roles = assignRoles(table, p);
  const columns = [p.marker, ...p.other].map((name, place) => readColumn(table, p, roles.roles, name, place));
  const twice = columns.find(({ name }, place) => columns.findIndex((each) => each.name === name) < place);
  if (twice) throw new InputError("other", `${quoted(twice.name)} is among the markers twice.`);
  const sample = (p.complete === "pairs" ? ownRows : sharedRows)(core, roles, columns);
  const { counts } = sample;
  const hasAll = p.complete === "pairs" || counts.excludedCases + counts.excludedControls === 0;
  const described = columns.map(({ grades, censored }, place) => ({
    direction: place === 0 ? p.direction : (p.otherDirection[place - 1] ?? p.otherDirection[0]!),
    grades,
    beyondLimits: censored,
    labels: labelledValues(grades, censored),
  }));
  const markers = columns.map(({ name }, place) => ({
    name,
    scores: sample.columns[place]!,
    lowerIsPositive: described[place]!.direction === "lower",
  }));
  return {
    rows: { ...sample.rows, markers },
    counts,
    described,
    peopleWithAny: peopleIn(hasAll ? sample : rowsWithAny(core, roles, columns)),
    cautions: sample.notes,
  };
}

export function planSeveral(core: Core, memory: Memory, table: Table, given: SeveralParameters): Plan<SeveralResult> {
  const p = check(severalSchema, given);
  checkList(p);
  const inputs = [selectionOf(p), p.marker, p.direction, p.grades, p.other, p.otherDirection, p.otherGrades];
  const { rows, counts, described, peopleWithAny, cautions } = memory.recall(
    table,
    "compare",
    [...inputs, p.gradesOf, p.complete === "pairs", "several"],
    () => readSeveral(core, table, p),
  );
  const directionsGiven = Uint8Array.from(described, (_, place) =>
    Number(given[place === 0 ? "direction" : "otherDirection"] !== undefined),
  );
  const query = { horizon: p.horizon, prevalence: p.prevalence, directionsGiven, peopleWithAny };
  const found = memory.recall(rows, "analysis", [query], () =>
    atHorizon(
      p,
      () => core.severalHorizons(rows),
      () => core.severalAnalysis(rows, query),
    ),
  );
  const notes = [...cautions, ...found.notes];
  if (found.sharingLosesMany && p.complete === undefined)
    notes.push(
      `Only ${grouped(found.design.people)} of ${grouped(peopleWithAny)} people have every marker. Give complete: "pairs" to use each pair’s own rows.`,
    );
  const markers = found.markers.map((marker, place) => ({ ...marker, ...described[place]! }));
  return {
    work: undefined,
    result: () => structuredClone({ ...countsAt(counts, found.followUp), ...found, markers, peopleWithAny, notes }),
  };
}
