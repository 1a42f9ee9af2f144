// A column as numbers. Nothing is dropped or guessed without the user's word.
import { InputError } from "../errors.js";
import { quoted } from "../spelling.js";
import { type DecimalMark, type Limit, resolved } from "../table/cell.js";
import { Code, type Column, isNumeric, labelAt } from "../table/column.js";
import { settledMark } from "../table/decimal-mark.js";
import { noLevel } from "../table/levels.js";
import { grouped } from "../table/limits.js";
import type { Table } from "../table/table.js";
import { type Censored, type LimitCell, type LimitRule, tieAtLimit } from "./detection-limits.js";
import { categories, findLevels, Role } from "./outcome.js";

export interface ReadingRules {
  unreadable: "refuse" | "exclude";
  limits: LimitRule | undefined;
  decimalMark: DecimalMark | undefined;
}

export interface Scores {
  name: string;
  /** NaN where the row cannot be used. */
  values: Float64Array;
  /** The rows that are NaN for another reason than a missing value, and what their cell is. */
  dropped: Map<number, string>;
  censored: Censored[];
}

export function cellPlace(table: Table, column: Column): (row: number) => string {
  return (row) => `Row ${grouped(table.rowNumber(row))} of ${quoted(column.name)}`;
}

/** The numbers of the rows in use, with the cells at detection limits set apart. */
export function readNumbers(
  table: Table,
  column: Column,
  parameter: string,
  roles: Uint8Array,
  rules: ReadingRules,
): Scores & { atLimits: LimitCell[] } {
  const { name, codes, numbers, numerals, percentages } = column;
  const scores = { name, values: numbers, dropped: new Map(), censored: [], atLimits: [] as LimitCell[] };
  const where = cellPlace(table, column);
  if (percentages > 0 && percentages < numerals && numbers.some((value) => Math.abs(value) > 1)) {
    throw new InputError(
      parameter,
      `Some cells of ${quoted(name)} have a percent sign and others do not, so their scales are unclear. Write them all one way.`,
    );
  }
  const mark = settledMark(table, column, rules.decimalMark);
  if (!codes || (column.labels.length === 0 && [...column.doubtful].every((each) => each === mark))) return scores;

  const values = (scores.values = numbers.slice());
  const thousands = mark === "point" ? Code.doubtfulComma : Code.doubtfulPoint;
  const limitOf = new Map<unknown, Limit>(
    column.labels.flatMap(({ limit }) => (limit ? [[limit, { ...limit, value: resolved(limit, mark) }]] : [])),
  );
  const slips: number[] = [];
  for (let row = 0; row < codes.length; row++) {
    if (roles[row]! > Role.case) values[row] = NaN;
    else if (codes[row] === thousands) values[row] = Math.round(values[row]! * 1000);
    else if (codes[row]! >= Code.unlistedText) {
      const { text, limit, blankAmongNumbers } = labelAt(column, row)!;
      if (limit && rules.limits === "exclude") scores.dropped.set(row, "beyond a detection limit");
      else if (limit) scores.atLimits.push({ row, text, limit: limitOf.get(limit)! });
      else if (!blankAmongNumbers) slips.push(row);
    }
  }
  if (slips.length > 0 && rules.unreadable === "refuse") {
    const more =
      slips.length > 1
        ? ` So ${slips.length === 2 ? "does 1 other row" : `do ${grouped(slips.length - 1)} other rows`}.`
        : "";
    const message = `${where(slips[0]!)} holds something that is not a number: ${quoted(labelAt(column, slips[0]!)!.text)}.${more} Correct the file, or leave such rows out.`;
    throw new InputError(parameter, message, [{ label: "Leave such rows out", set: { unreadable: "exclude" } }]);
  }
  for (const row of slips) scores.dropped.set(row, "not a number");
  return scores;
}

/** Text grades become 1, 2, 3 and so on, in the user's order. */
function readGrades(
  table: Table,
  name: string,
  parameter: string,
  grades: string[] | undefined,
  roles: Uint8Array,
): Scores {
  const { levels, of, name: found } = categories(table, name, parameter);
  const gradesParameter = parameter === "other" ? "otherGrades" : "grades";
  if (levels.length === 0) throw new InputError(parameter, `${quoted(found)} is empty.`);
  if (!grades?.length) {
    const shown = levels
      .slice(0, 6)
      .map(({ label }) => quoted(label))
      .join(", ");
    throw new InputError(
      parameter,
      `${quoted(found)} holds text: ${shown}. If these are grades, put them in order from lowest to highest.`,
    );
  }
  const order = findLevels(levels, grades, found, gradesParameter);
  if (new Set(order).size < order.length)
    throw new InputError(gradesParameter, "Each grade can have only one place in the order.");
  const values = new Float64Array(of.length).fill(NaN);
  for (let row = 0; row < of.length; row++) {
    if (of[row] === noLevel || roles[row]! > Role.case) continue;
    values[row] = order.indexOf(of[row]!) + 1;
    if (values[row] === 0)
      throw new InputError(gradesParameter, `The grade ${quoted(levels[of[row]!]!.label)} has no place in the order.`);
  }
  return { name: found, values, dropped: new Map(), censored: [] };
}

/** A marker to be ranked. */
export function readScores(
  table: Table,
  name: string,
  parameter: string,
  grades: string[] | undefined,
  roles: Uint8Array,
  rules: ReadingRules,
): Scores {
  const column = table.column(name, parameter);
  if (grades?.length || !isNumeric(column)) return readGrades(table, name, parameter, grades, roles);
  const { atLimits, ...scores } = readNumbers(table, column, parameter, roles, rules);
  for (const side of ["low", "high"]) {
    const cells = atLimits.filter(({ limit }) => limit.side === side);
    if (cells.length > 0)
      scores.censored.push(tieAtLimit(scores.values, cells, rules.limits, cellPlace(table, column)));
  }
  return scores;
}
