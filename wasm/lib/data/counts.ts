// A column that says how many people each row stands for.
import { InputError } from "../errors.js";
import { quoted } from "../spelling.js";
import { saysNothing } from "../table/cell.js";
import { labelAt, numbersOf } from "../table/column.js";
import { settledMark } from "../table/decimal-mark.js";
import { grouped, limits } from "../table/limits.js";
import type { Table } from "../table/table.js";
import type { ReadingRules } from "./schemas.js";

/** An empty cell, or a dash, is nobody. */
export function readCounts(table: Table, name: string, { decimalMark }: ReadingRules): Uint32Array {
  const column = table.column(name, "count");
  const counts = numbersOf(column, settledMark(table, column, decimalMark)).map((count, row) => {
    const text = labelAt(column, row)?.text;
    if (text === undefined ? Number.isNaN(count) : saysNothing(text.toLowerCase())) return 0;
    if (Number.isInteger(count) && count >= 0) return count;
    throw new InputError(
      "count",
      `${table.place(column, row)} is ${text === undefined ? count : quoted(text)}, and a count of people must be a whole number, 0 or more.`,
    );
  });
  if (counts.reduce((sum, count) => sum + count, 0) > limits.rows)
    throw new InputError(
      "count",
      `${quoted(column.name)} adds up to more than ${grouped(limits.rows)}, which is the limit.`,
    );
  return Uint32Array.from(counts);
}
