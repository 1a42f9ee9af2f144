// Cells merged down a column, as a group's label often is. The reader gives their value to the first row alone.
import type { RawCell } from "../cell.js";
import { columnNumber } from "./sheet-xml.js";

/** Counted from 0, with `end` past the last row. */
export interface Merge {
  column: number;
  first: number;
  end: number;
}

export function mergesIn(sheet: string): Merge[] {
  return Array.from(sheet.matchAll(/[<:]mergeCell ref="([A-Z]+)(\d+):\1(\d+)"/g), ([, letters, first, last]) => ({
    column: columnNumber(letters!) - 1,
    first: Number(first) - 1,
    end: Number(last),
  }));
}

/** Each cell is filled once at most, however the ranges overlap. */
export function fillMerged(rows: RawCell[][], merges: Merge[]): void {
  for (const { column, first, end } of merges) {
    const value = rows[first]?.[column] ?? null;
    if (value === null) continue;
    for (let row = first + 1; row < end && rows[row]?.[column] === null; row++) rows[row]![column] = value;
  }
}
