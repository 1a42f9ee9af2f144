import { InputError } from "../errors.js";
import { quoted } from "../spelling.js";
import type { DecimalMark } from "./cell.js";
import { Code, type Column } from "./column.js";
import { grouped } from "./limits.js";
import type { Table } from "./table.js";

/** A column's decimal mark, or an `InputError` that asks for it. */
export function settledMark(table: Table, column: Column, stated: DecimalMark | undefined): DecimalMark {
  const mark = table.decimalMark(column, stated);
  if (mark) return mark;
  const row = column.codes!.findIndex((code) => code === Code.doubtfulPoint || code === Code.doubtfulComma);
  const limit = column.labels.find((label) => label.limit?.doubtful)?.limit;
  const value = row < 0 ? limit!.value : column.numbers[row]!;
  const written = row < 0 ? limit!.doubtful! : column.codes![row] === Code.doubtfulPoint ? "point" : "comma";
  const [text, large] = [
    value.toFixed(3).replace(".", written === "point" ? "." : ","),
    String(Math.round(value * 1000)),
  ];
  throw new InputError(
    "decimalMark",
    `In ${quoted(column.name)}, ${quoted(text)}${row < 0 ? "" : ` (row ${grouped(table.rowNumber(row))})`} could mean ${value} or ${large}. Say which mark is the decimal one.`,
    [
      { label: `It means ${value}`, set: { decimalMark: written } },
      { label: `It means ${large}`, set: { decimalMark: written === "point" ? "comma" : "point" } },
    ],
    `What does ${quoted(text)} mean?`,
  );
}
