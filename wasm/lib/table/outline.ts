// What a table holds, in brief, and some of its columns as text.
import Papa from "papaparse";
import { choice, isList, optional, refuse, text } from "../schema.js";
import { resolved } from "./cell.js";
import { farCodes } from "./codes.js";
import { type Column, isNumeric, labelAt, numbersOf, textAt } from "./column.js";
import { settledMark } from "./decimal-mark.js";
import { type Level, levelsOf } from "./levels.js";
import { checkSize } from "./limits.js";
import { isCountable, type Look, looksOf, repeatedIdentifier } from "./looks.js";
import { plainPair } from "./outcome-values.js";
import { type Columns, type Condition, type Merge, type Origin, Table } from "./table.js";

export interface ColumnOutline {
  name: string;
  /** Its place in the file, from 0, and the decimal mark that its cells settle. */
  position: number;
  decimalMark: "point" | "comma" | undefined;
  numeric: boolean;
  /** Its distinct values, if there are at most 50. */
  levels: Level[] | undefined;
  /** How many of its cells hold none of those values. */
  empty: number | undefined;
  /** The value that can only mean a case, such as 1 beside 0. */
  event: string | undefined;
  /** Whether its numbers are all whole and none is negative, as counts are. */
  countable: boolean;
  looksLike: Look | undefined;
  /** For an identifier: the value that it repeats most, if it repeats any. */
  repeated: Level | undefined;
  /** The values that would be asked about as codes for missing. */
  codes: number[];
  /** For a computed column. */
  formula: string | undefined;
}

export interface Outline {
  rowCount: number;
  columns: ColumnOutline[];
  preview: string[][];
  sheet: string | undefined;
  sheets: string[];
  /** Of a text file. */
  separator: string | undefined;
  /** Whether each of its rows starts with a name for which the header has no cell. That name is at position 0. */
  rowNames: boolean;
  /** The runs of the file's rows that were read, numbered as a spreadsheet shows them. */
  dataRows: Origin["dataRows"];
  summaryRows: number[];
  merges: Merge[];
  stacked: Origin["stacked"];
  /** Of a second file, whose rows follow. */
  second: Outline | undefined;
  /** For each condition that was given: its first values, where NaN is unknown, and the rows in which it is true. */
  conditions: Partial<Record<"where" | "validateOn", { first: number[]; rows: number }>>;
}

function describe(table: Table, column: Column, looksLike: Look | undefined): Omit<ColumnOutline, "position"> {
  const decimalMark = column.proven.size === 1 ? [...column.proven][0] : table.decimalMark(column);
  const [numeric, levels] = [isNumeric(column), levelsOf(column)?.levels];
  return {
    name: column.name,
    decimalMark,
    numeric,
    levels,
    empty: levels?.reduce((rest, { count }) => rest - count, table.rowCount),
    event: levels && plainPair(levels)?.[0].label,
    countable: isCountable(column),
    looksLike,
    repeated: repeatedIdentifier(column, looksLike),
    formula: column.formula,
    codes:
      (numeric && column.formula === undefined && farCodes(numbersOf(column, decimalMark ?? "point"))?.codes) || [],
  };
}

/** A table with other formulas shares most of its columns with the last. */
const descriptions = new WeakMap<Column, ReturnType<typeof describe>>();

function described(...given: Parameters<typeof describe>): ReturnType<typeof describe> {
  if (!descriptions.has(given[1])) descriptions.set(given[1], describe(...given));
  return structuredClone(descriptions.get(given[1])!);
}

function summary(condition: Condition | undefined): Outline["conditions"]["where"] {
  if (!condition) return undefined;
  const { values } = condition;
  return { first: [...values.subarray(0, 5)], rows: values.reduce((rows, value) => rows + (value ? 1 : 0), 0) };
}

export function outline(data: Table | Columns): Outline {
  const table = Table.from(data);
  const columns = table.names.map((name) => table.column(name, "data"));
  const { rowCount, preview, sheet, sheets, summaryRows } = table;
  const { separator, positions, dataRows, rowNames = false, merges = [], stacked, second } = table.origin;
  const looks = looksOf(columns.filter(({ formula }) => formula === undefined));
  return {
    rowCount,
    preview,
    sheet,
    sheets,
    separator,
    rowNames,
    dataRows,
    summaryRows,
    merges,
    stacked,
    second: second && outline(second),
    conditions: { where: summary(table.derived.where), validateOn: summary(table.derived.validateOn) },
    columns: columns.map((column, i) => ({ ...described(table, column, looks[i]), position: positions?.[i] ?? i })),
  };
}

/** Some columns as CSV that `readTable` reads back to the same values. It is not for a spreadsheet: nothing is escaped. */
export function excerpt(data: Table | Columns, names: string[], decimalMark?: "point" | "comma"): string {
  const table = Table.from(data);
  if (!isList(names)) refuse("names", "a list", names);
  checkSize(table.rowCount, names.length);
  const columns = Array.from(names, (name) => table.column(text(name, "names"), "data"));
  optional(choice("point", "comma"))(decimalMark, "decimalMark");
  const readers = columns.map((column) => {
    const mark = settledMark(table, column, decimalMark);
    const numbers = numbersOf(column, mark);
    return (row: number): string => {
      const label = labelAt(column, row);
      if (label?.limit?.proves ?? label?.limit?.doubtful)
        return label.text.replace(/[^<>=≤≥].*/, String(resolved(label.limit, mark)));
      return textAt(column, row) ?? (Number.isNaN(numbers[row]) ? "NA" : String(numbers[row]));
    };
  });
  const rows = Array.from({ length: table.rowCount }, (_, row) => readers.map((cellAt) => cellAt(row)));
  return Papa.unparse([columns.map(({ name }) => name), ...rows], { newline: "\n" });
}
