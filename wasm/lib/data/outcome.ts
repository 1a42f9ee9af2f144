// Who is a case, and who a control.
import { InputError, type Remedy } from "../errors.js";
import { listed, quoted, valueNamed } from "../spelling.js";
import { type Level, noLevel } from "../table/levels.js";
import { grouped } from "../table/limits.js";
import { likelyCasesFirst, mixedSpellings, plainPair, withEmptyAsValue } from "../table/outcome-values.js";
import type { Derived, Table } from "../table/table.js";
import { categories, findLevels } from "./categories.js";
import { type Design, readDesign } from "./design.js";
import { type Durations, readDurations } from "./durations.js";
import { formulaReadings, type Reading } from "./readings.js";
import type { Selection } from "./schemas.js";

/** A row's part in an analysis. `where` is false for the unwanted and unknown for the undecided, and `validateOn` for the unplaced. */
export const Role = {
  control: 0,
  case: 1,
  missingOutcome: 2,
  otherOutcome: 3,
  unwanted: 4,
  undecided: 5,
  unplaced: 6,
  otherPart: 7,
} as const;

export interface Roles extends Design {
  roles: Uint8Array;
  /** How many of the file's rows the table left out as means, totals and the like. */
  summaries: number;
  outcome: string;
  /** The values taken for cases and for controls, as the table spells them. */
  event: string[];
  nonevent: string[];
  competing: string[];
  durations: Durations | undefined;
  /** With competing events: the roles, with 2 for those, as the core takes them. */
  endings: Uint8Array | undefined;
  derived: Derived;
  formulaReadings: Reading[];
  /** With `validateOn`: 1 for the rows to validate on. */
  validating: Uint8Array | undefined;
}

const mostNamed = 8;
const labelsOf = (levels: Level[]): string[] => levels.map(({ label }) => label);
const named = (levels: Level[], withCounts = false): string[] =>
  levels.slice(0, mostNamed).map(({ label, count }) => valueNamed(label) + (withCounts ? ` (${grouped(count)})` : ""));

function spellingRemedies(levels: Level[]): Remedy[] {
  const [cases, controls] = mixedSpellings(levels) ?? [];
  if (!cases || !controls) return [];
  const label = `The cases are ${listed(named(cases))}, and the controls ${listed(named(controls))}`;
  return [{ label, set: { event: labelsOf(cases), nonevent: labelsOf(controls) } }];
}

/** `counted` says that each row is one person. */
function casesQuestion(levels: Level[], column: string, counted: boolean): InputError {
  const remedy = (level: Level): Remedy => {
    const rest = levels.filter((each) => each !== level);
    // A value in one row may be a slip, so the controls get a question of their own.
    if (counted && rest.length > 1 && rest.some(({ count }) => count === 1))
      return { label: `${valueNamed(level.label)} marks the cases`, set: { event: [level.label] } };
    return {
      label: `${valueNamed(level.label)} marks the cases, and ${rest.length > 1 ? "all the rest" : named(rest)} the controls`,
      set: { event: [level.label], ...((rest.length > 1 || rest[0]!.label === "") && { nonevent: labelsOf(rest) }) },
    };
  };
  return new InputError(
    "event",
    `Say which value of ${quoted(column)} marks a case: ${named(levels, counted).join(", ")}.`,
    [...spellingRemedies(levels), ...likelyCasesFirst(levels).slice(0, 4).map(remedy)],
    "Who are the cases?",
  );
}

function controlsQuestion(cases: Level[], rest: Level[], column: string, counted: boolean): InputError {
  const set = { nonevent: labelsOf(rest) };
  // A value in one row, beside one in many, is more likely a slip than a control.
  const common = rest.filter(({ count }) => count > 1);
  const likely = (plainPair([...cases, ...rest])?.[1] ?? (common.length === 1 ? common[0] : undefined))?.label;
  if (rest.length === 1) {
    return new InputError(
      "nonevent",
      `${quoted(column)} has only the value ${named(cases)}, and is empty in ${grouped(rest[0]!.count)} rows. If their outcome is unknown, there are no controls.`,
      [{ label: "Yes, they are the controls", set }],
      "Does an empty cell mean no?",
    );
  }
  return new InputError(
    "nonevent",
    `${quoted(column)} has ${cases.length + rest.length} values, and the cases are taken to be ${named(cases).join(" and ")}. Say which of ${named(rest, counted).join(", ")}${rest.length > mostNamed ? " and the others" : ""} mark controls.`,
    [
      ...spellingRemedies([...cases, ...rest]),
      ...[
        { label: "They are all controls", set },
        ...rest.slice(0, 3).map(({ label }) => ({ label: `Only ${quoted(label)}`, set: { nonevent: [label] } })),
      ].toSorted((a, b) => Number(b.set.nonevent.join() === likely) - Number(a.set.nonevent.join() === likely)),
    ],
    "Who are the controls?",
  );
}

/** Sets aside the rows that the conditions leave out, and gives those to validate on. */
function applyConditions(roles: Uint8Array, { where, validateOn }: Derived): Uint8Array | undefined {
  if (!where && !validateOn) return undefined;
  const validating = validateOn && new Uint8Array(roles.length);
  for (let row = 0; row < roles.length; row++) {
    const [wanted, side] = [where?.values[row] ?? 1, validateOn?.values[row] ?? 0];
    if (!wanted) roles[row] = wanted === 0 ? Role.unwanted : Role.undecided;
    else if (Number.isNaN(side)) roles[row] = Role.unplaced;
    if (side) validating![row] = 1;
  }
  return validating;
}

export function assignRoles(table: Table, choice: Selection): Roles {
  const { name, ...values } = categories(table, choice.outcome, "outcome", choice);
  const { levels, of } = withEmptyAsValue(values);
  const followed = choice.time !== undefined;
  // In follow-up, everyone may have the event in the end.
  if (levels.length < (followed && choice.event?.length ? 1 : 2)) {
    const found = levels[0] ? `has only the value ${quoted(levels[0].label)}` : "is empty";
    throw new InputError("outcome", `${quoted(name)} ${found}. An outcome needs both cases and controls.`);
  }
  const among = (labels: string[], parameter: string): Level[] =>
    [...new Set(findLevels(levels, labels, name, parameter))].map((index) => levels[index]!);
  const event = choice.event?.length ? choice.event : labelsOf(plainPair(levels)?.slice(0, 1) ?? []);
  if (event.length === 0) throw casesQuestion(levels, name, !choice.count);
  const cases = among(event, "event");
  const rest = levels.filter((level) => !cases.includes(level));
  if (rest.length === 0 && !followed)
    throw new InputError("event", `Every value of ${quoted(name)} is marked as a case, which leaves no controls.`);
  if (!choice.nonevent?.length && ((rest.length > 1 && !followed) || rest[0]?.label === ""))
    throw controlsQuestion(cases, rest, name, !choice.count);
  const competing = among(choice.competing ?? [], "competing");
  const others = choice.nonevent?.length ? among(choice.nonevent, "nonevent") : rest;
  const controls = others.filter((level) => !competing.includes(level));
  const both = [...controls, ...competing].find((level) => cases.includes(level));
  if (both && competing.includes(both))
    throw new InputError("competing", `${valueNamed(both.label)} cannot mark both the event and a competing one.`);
  if (both) throw new InputError("nonevent", `${valueNamed(both.label)} cannot mark both cases and controls.`);

  const roleOf = new Uint8Array(256).fill(Role.otherOutcome);
  roleOf[noLevel] = Role.missingOutcome;
  for (const level of cases) roleOf[levels.indexOf(level)] = Role.case;
  for (const level of [...controls, ...competing]) roleOf[levels.indexOf(level)] = Role.control;
  const roles = new Uint8Array(of.length);
  for (let row = 0; row < of.length; row++) roles[row] = roleOf[of[row]!]!;
  const validating = applyConditions(roles, table.derived);
  const design = readDesign(table, choice, name);
  const durations = readDurations(table, choice, [name, ...design.designColumns]);
  const competes = levels.map((level) => competing.includes(level));
  return {
    roles,
    summaries: table.summaryRows.length,
    ...design,
    designColumns: [...design.designColumns, ...(durations?.columns ?? [])],
    durations,
    derived: table.derived,
    formulaReadings: formulaReadings.get(table) ?? [],
    validating,
    endings: competing.length > 0 ? roles.map((role, row) => (competes[of[row]!] ? 2 : role)) : undefined,
    outcome: name,
    event: labelsOf(cases),
    nonevent: labelsOf(controls),
    competing: labelsOf(competing),
  };
}
