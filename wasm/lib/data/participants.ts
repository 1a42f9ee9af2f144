// Who took part, by outcome: the first table of a paper. People are counted, and never weighted.
import type { Core } from "../core.js";
import { InputError } from "../errors.js";
import { check, type Given, list, text } from "../schema.js";
import { isNumeric } from "../table/column.js";
import { levelsOf, noLevel } from "../table/levels.js";
import type { Table } from "../table/table.js";
import { categories } from "./categories.js";
import { assignRoles, Role } from "./outcome.js";
import { type Part, rolesIn } from "./sample.js";
import { dataSchema } from "./schemas.js";
import { readScores } from "./scores.js";

const schema = { ...dataSchema, /** The columns to describe. */ columns: list(text) };
export interface ParticipantsParameters extends Given<typeof schema> {}

/** Each list has an entry for each group. */
interface Characteristic {
  name: string;
  missing: number[];
  /** For numbers. A result beyond a detection limit is its label. */
  quartiles: (number | string)[][] | undefined;
  /** For categories, and for numbers with up to five values. */
  levels: { label: string; people: number[] }[] | undefined;
}

export interface Participants {
  /** With follow-up, the cases are those with the event at any time. */
  groups: { part: Part; cases: boolean; people: number }[];
  /** A column that raises a question about its cells, or has over eight categories, is left out. */
  characteristics: Characteristic[];
}

const [mostNumbers, mostCategories] = [5, 8];

export function participants(core: Core, table: Table, given: ParticipantsParameters): Participants {
  const p = check(schema, given);
  const assigned = assignRoles(table, p);
  const { roles, times, validating } = assigned;
  const parts: Part[] = validating ? ["development", "validation"] : ["development"];
  const groups = parts.flatMap((part) => {
    const own = rolesIn(assigned, part);
    const all = Uint32Array.from(own.keys());
    return [Role.case, Role.control].map((role) => ({
      part,
      cases: role === Role.case,
      rows: all.filter((row) => own[row] === role),
    }));
  });
  const peopleIn = (rows: Uint32Array): number =>
    times ? rows.reduce((sum, row) => sum + times[row]!, 0) : rows.length;
  const counting = (holds: (row: number) => boolean): number[] =>
    groups.map(({ rows }) => peopleIn(rows.filter(holds)));

  const describe = (name: string): Characteristic[] => {
    const column = table.column(name, "columns");
    const kinds = levelsOf(column)?.levels.length ?? Infinity;
    if (isNumeric(column) && kinds > mostNumbers) {
      const { values, censored } = readScores(table, name, "columns", undefined, roles, p);
      const quartiles = groups.map(({ rows }) => {
        const known = rows.filter((row) => !Number.isNaN(values[row]));
        const found = core.quartiles(
          Float64Array.from(known, (row) => values[row]!),
          times ? known.map((row) => times[row]!) : new Uint32Array(),
        );
        return Array.from(found, (value) => censored.find((each) => each.value === value)?.label ?? value);
      });
      return [
        { name: column.name, missing: counting((row) => Number.isNaN(values[row])), quartiles, levels: undefined },
      ];
    }
    if (kinds > mostCategories) return [];
    const { levels, of } = categories(table, name, "columns", p);
    const counted = levels.map(({ label }, level) => ({ label, people: counting((row) => of[row] === level) }));
    return [
      { name: column.name, missing: counting((row) => of[row] === noLevel), quartiles: undefined, levels: counted },
    ];
  };
  const names = new Set(p.columns.map((name) => table.column(name, "columns").name));
  return {
    groups: groups.map(({ rows, ...group }) => ({ ...group, people: peopleIn(rows) })),
    characteristics: [...names].flatMap((name) => {
      try {
        return describe(name);
      } catch (error) {
        if (error instanceof InputError) return [];
        throw error;
      }
    }),
  };
}
