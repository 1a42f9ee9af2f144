// What a table holds, in brief, and some of its columns as text.
import Papa from "papaparse";
import { choice, isList, optional, refuse, text } from "../schema.js";
import { resolved } from "./cell.js";
import { Code, type Column, isNumeric, labelAt } from "./column.js";
import { settledMark } from "./decimal-mark.js";
import { type Level, levelsOf } from "./levels.js";
import { checkSize } from "./limits.js";
import { type Columns, type Merge, type Origin, Table } from "./table.js";

export interface ColumnOutline {
  name: string;
  /** Its place in the file, from 0, and the decimal mark that its cells settle. */
  position: number;
  decimalMark: "point" | "comma" | undefined;
  numeric: boolean;
  /** Its distinct values, if there are at most 50. */
  levels: Level[] | undefined;
  /** Whether it only numbers the rows. */
  serial: boolean;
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
}

function isSerial({ numbers }: Column): boolean {
  const some = numbers.subarray(0, 2000);
  const dense = Math.max(...some) - Math.min(...some) < 1.5 * numbers.length;
  return some.length > 12 && dense && some.every(Number.isInteger) && new Set(some).size === some.length;
}

export function outline(data: Table | Columns): Outline {
  const table = Table.from(data);
  const columns = table.names.map((name) => table.column(name, "data"));
  const { rowCount, preview, sheet, sheets, summaryRows } = table;
  const { separator, positions, dataRows, rowNames = false, merges = [] } = table.origin;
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
    columns: columns.map((column, i) => ({
      name: column.name,
      position: positions?.[i] ?? i,
      decimalMark: column.proven.size === 1 ? [...column.proven][0] : table.decimalMark(column),
      numeric: isNumeric(column),
      levels: levelsOf(column)?.levels,
      serial: isSerial(column),
    })),
  };
}

/** Some columns as CSV that `readTable` reads back to the same values. It is not for a spreadsheet: nothing is escaped. */
export function excerpt(data: Table | Columns, names: string[], decimalMark?: "point" | "comma"): string {
  const table = Table.from(data);
  if (!isList(names)) refuse("names", "a list", names);
  checkSize(table.rowCount, names.length);
  const columns = Array.from(names, (name) => table.column(text(name, "names"), "data"));
  optional(choice("point", "comma"))(decimalMark, "decimalMark");
  const marks = new Map(columns.map((column) => [column, settledMark(table, column, decimalMark)]));
  const cellOf = (column: Column, row: number): string => {
    const label = labelAt(column, row);
    const mark = marks.get(column)!;
    if (label?.limit) return label.text.replace(/[^<>=≤≥].*/, String(resolved(label.limit, mark)));
    const code = column.codes?.[row];
    const doubtful = code === Code.doubtfulPoint ? "point" : code === Code.doubtfulComma ? "comma" : undefined;
    const value = resolved({ value: column.numbers[row]!, doubtful }, mark);
    return label?.text ?? (Number.isNaN(value) ? "NA" : String(value));
  };
  const rows = Array.from({ length: table.rowCount }, (_, row) => columns.map((column) => cellOf(column, row)));
  return Papa.unparse([columns.map(({ name }) => name), ...rows], { newline: "\n" });
}
