// Asks whether a value such as 999 means missing, and reads the answer.
import { InputError, type Remedy } from "../errors.js";
import { listed, quoted } from "../spelling.js";
import { readNumeral } from "../table/cell.js";
import { type FarCodes, farCodes } from "../table/codes.js";
import { type Column, isNumeric, numbersOf } from "../table/column.js";
import { levelKey } from "../table/levels.js";
import { grouped } from "../table/limits.js";
import type { Table } from "../table/table.js";
import { alsoSaying, type PerColumn, saidOf } from "./per-column.js";

export const printed = (value: number): string => String(Number(value.toPrecision(12))).replace("-", "−");
const roughly = (value: number): string => printed(Number(value.toPrecision(4)));

/** The other columns in which some of the same codes stand apart. */
function alike(table: Table, column: Column, codes: number[], said: PerColumn | undefined): [string, string[]][] {
  return table.names.flatMap((name): [string, string[]][] => {
    const other = table.column(name, "data");
    if (other === column || saidOf(said, name) || !isNumeric(other)) return [];
    const found = farCodes(numbersOf(other, table.decimalMark(other) ?? "point"))?.codes;
    return found?.every((code) => codes.includes(code)) ? [[name, found.map(String)]] : [];
  });
}

function question(table: Table, column: Column, values: Float64Array, far: FarCodes, said?: PerColumn): InputError {
  const { codes, least, most } = far;
  const remedy = (label: string, missing: number[], more: [string, string[]][] = []): Remedy => ({
    label,
    set: { missingCodes: alsoSaying(said, [[column.name, missing.map(String)], ...more]) },
  });
  const others = alike(table, column, codes, said);
  const elsewhere = others.length > 3 ? `${others.length} other columns` : listed(others.map(([name]) => quoted(name)));
  const rows = values.reduce((sum, value) => sum + Number(codes.includes(value)), 0);
  const [named, one] = [listed(codes.map(printed)), codes.length === 1];
  return new InputError(
    "missingCodes",
    `In ${quoted(column.name)}, ${grouped(rows)} ${rows === 1 ? "row holds" : "rows hold"} ${named}, far from the other values, which run from ${roughly(least)} to ${roughly(most)}. Say which values are codes for missing ones.`,
    [
      ...(others.length > 0 ? [remedy(`Missing, here and in ${elsewhere}`, codes, others)] : []),
      remedy(others.length > 0 ? "Missing, in this column" : "Yes, missing", codes),
      ...(one ? [] : codes.map((code) => remedy(`Only ${printed(code)} means missing`, [code]))),
      remedy(one ? "No, it is a real value" : "No, they are real values", []),
    ],
    `${one ? "Does" : "Do"} ${named} mean missing?`,
  );
}

/** The numbers that mean missing in this column, or an `InputError` that asks for them. */
export function settledCodes(
  table: Table,
  column: Column,
  values: Float64Array,
  said: PerColumn | undefined,
): number[] {
  const stated = saidOf(said, column.name);
  const far = stated ? undefined : farCodes(values);
  if (far) throw question(table, column, values, far, said);
  return stated?.flatMap((cell) => readNumeral(levelKey(cell))?.value ?? []) ?? [];
}
