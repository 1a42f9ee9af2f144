// Who is a case, and who a control.
import { InputError } from "../errors.js";
import { quoted, suggestion } from "../spelling.js";
import { type Level, levelKey, type Levels, levelsOf, mostLevels, noLevel } from "../table/levels.js";
import type { Table } from "../table/table.js";

/** A row's part in an analysis. */
export const Role = { control: 0, case: 1, missingOutcome: 2, otherOutcome: 3 } as const;

export interface OutcomeChoice {
  outcome: string;
  event: string[] | undefined;
  nonevent: string[] | undefined;
}

/** Pairs of values in which the first can only mean the event. */
const plainPairs = ["1 0", "true false", "yes no", "y n", "case control", "positive negative", "pos neg"];

export function categories(table: Table, name: string, parameter: string): Levels & { name: string } {
  const column = table.column(name, parameter);
  const levels = levelsOf(column);
  if (!levels)
    throw new InputError(
      parameter,
      `${quoted(column.name)} has more than ${mostLevels} different values. Choose a column with a few, such as yes and no.`,
    );
  return { ...levels, name: column.name };
}

export function findLevels(levels: Level[], labels: string[], column: string, parameter: string): number[] {
  const keys = levels.map(({ label }) => levelKey(label));
  return labels.map((label) => {
    const index = keys.indexOf(levelKey(label));
    if (index >= 0) return index;
    throw new InputError(
      parameter,
      `No row has ${quoted(label)} in ${quoted(column)}. ${suggestion(
        label,
        levels.map((level) => level.label),
      )}`,
    );
  });
}

function plainEvent(levels: Level[], column: string): string {
  const keys = levels.map(({ label }) => levelKey(label));
  const pair = plainPairs
    .map((each) => each.split(" "))
    .find((each) => keys.length === 2 && each.every((key) => keys.includes(key)));
  if (pair) return pair[0]!;
  throw new InputError(
    "event",
    `Say which value of ${quoted(column)} marks a case: ${levels
      .slice(0, 8)
      .map(({ label }) => quoted(label))
      .join(", ")}.`,
  );
}

export interface Roles {
  roles: Uint8Array;
  /** How many of the file's rows the table left out as means, totals and the like. */
  summaries: number;
  outcome: string;
  /** The values taken for cases and for controls, as the table spells them. */
  event: string[];
  nonevent: string[];
}

export function assignRoles(table: Table, choice: OutcomeChoice): Roles {
  const { levels, of, name } = categories(table, choice.outcome, "outcome");
  if (levels.length < 2) {
    const found = levels[0] ? `has only the value ${quoted(levels[0].label)}` : "is empty";
    throw new InputError("outcome", `${quoted(name)} ${found}. An outcome needs both cases and controls.`);
  }
  const cases = findLevels(levels, choice.event?.length ? choice.event : [plainEvent(levels, name)], name, "event");
  const rest = levels.flatMap((_, index) => (cases.includes(index) ? [] : [index]));
  if (rest.length === 0)
    throw new InputError("event", `Every value of ${quoted(name)} is marked as a case, which leaves no controls.`);
  if (!choice.nonevent?.length && rest.length > 1) {
    const others = rest.slice(0, 8).map((index) => `${quoted(levels[index]!.label)} (${levels[index]!.count})`);
    throw new InputError(
      "nonevent",
      `${quoted(name)} has ${levels.length} values, and the cases are taken to be ${cases
        .slice(0, 8)
        .map((index) => quoted(levels[index]!.label))
        .join(" and ")}. Say which of ${others.join(", ")}${rest.length > 8 ? " and the others" : ""} mark controls.`,
      [{ label: "They are all controls", set: { nonevent: rest.map((index) => levels[index]!.label) } }],
    );
  }
  const controls = choice.nonevent?.length ? findLevels(levels, choice.nonevent, name, "nonevent") : rest;
  const both = controls.find((index) => cases.includes(index));
  if (both !== undefined)
    throw new InputError("nonevent", `${quoted(levels[both]!.label)} cannot mark both cases and controls.`);

  const roleOf = new Uint8Array(256).fill(Role.otherOutcome);
  roleOf[noLevel] = Role.missingOutcome;
  for (const index of cases) roleOf[index] = Role.case;
  for (const index of controls) roleOf[index] = Role.control;
  const roles = new Uint8Array(of.length);
  for (let row = 0; row < of.length; row++) roles[row] = roleOf[of[row]!]!;
  const labelsOf = (indices: number[]): string[] => [...new Set(indices)].map((index) => levels[index]!.label);
  const summaries = table.summaryRows.length;
  return { roles, summaries, outcome: name, event: labelsOf(cases), nonevent: labelsOf(controls) };
}
