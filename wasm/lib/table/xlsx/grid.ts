// A sheet's filled cells, at 10 bytes each. They are held because merges are listed only after the last row.
import { InputError } from "../../errors.js";
import type { RawCell } from "../cell.js";
import type { Merge } from "../table.js";
import { columnLetters } from "./address.js";

/** What a cell's number stands for. */
export const Kind = { number: 0, date: 1, text: 2, zeroResult: 3 } as const;
export type Kind = (typeof Kind)[keyof typeof Kind];
export type CellReader = (kind: Kind, value: number) => RawCell;

const pageBits = 12;
const pageSize = 1 << pageBits;

interface Page {
  values: Float64Array;
  /** The column times 4, plus the kind. A sheet has 2^14 columns. */
  places: Uint16Array;
}

/** Cells of one row that came together. */
interface Run {
  line: number;
  start: number;
  end: number;
}

interface Row {
  line: number;
  cells: RawCell[];
}

function byFirstRow(merges: Merge[]): Map<number, Merge[]> {
  const starting = new Map<number, Merge[]>();
  for (const merge of merges) if (!starting.get(merge.first)?.push(merge)) starting.set(merge.first, [merge]);
  return starting;
}

export class Grid {
  readonly #pages: Page[] = [];
  readonly #runs: Run[] = [];
  readonly #merges: Merge[] = [];
  #filled = 0;
  #width = 0;
  #lastLine = 0;

  /** At least the number of rows that hold anything. */
  get rowCount(): number {
    return this.#runs.length;
  }

  set(line: number, column: number, kind: Kind, value: number): void {
    const at = this.#filled % pageSize;
    if (at === 0) this.#pages.push({ values: new Float64Array(pageSize), places: new Uint16Array(pageSize) });
    const page = this.#pages[this.#pages.length - 1]!;
    page.values[at] = value;
    page.places[at] = 4 * column + kind;
    const run = this.#runs[this.#runs.length - 1];
    if (run?.line === line) run.end++;
    else this.#runs.push({ line, start: this.#filled, end: this.#filled + 1 });
    this.#filled++;
    if (column >= this.#width) this.#width = column + 1;
    if (line > this.#lastLine) this.#lastLine = line;
  }

  merge(merge: Merge): void {
    if (merge.last > merge.first && merge.column < this.#width) this.#merges.push(merge);
  }

  /** Rows are filled out to the furthest cell, so one stray cell could cost gigabytes. */
  checkExtent(): void {
    if (this.#lastLine * this.#width > Math.max(1e7, 100 * this.#filled)) {
      throw new InputError(
        "data",
        `This sheet reaches to cell ${columnLetters(this.#width - 1)}${this.#lastLine} but is nearly empty. Delete the stray cells, or copy the table to a new workbook.`,
      );
    }
  }

  /** The rows that hold anything, in order and equally long. Cells past `widest` are left off. */
  *rows(read: CellReader, widest = Infinity): Generator<Row> {
    const runs = this.#runs.toSorted((a, b) => a.line - b.line);
    const width = Math.min(this.#width, widest);
    let cells: RawCell[] | undefined;
    for (const [i, { line, start, end }] of runs.entries()) {
      cells ??= Array<RawCell>(width).fill(null);
      for (let at = start; at < end; at++) {
        const { values, places } = this.#pages[at >> pageBits]!;
        const place = places[at % pageSize]!;
        if (place >> 2 < width) cells[place >> 2] = read((place & 3) as Kind, values[at % pageSize]!);
      }
      if (runs[i + 1]?.line === line) continue;
      yield { line, cells };
      cells = undefined;
    }
  }

  /** The merges that start at a value, in order. Of those that overlap, the first counts. */
  filledMerges(): Merge[] {
    if (this.#merges.length === 0) return [];
    const starting = byFirstRow(this.#merges);
    const ends = new Float64Array(this.#width);
    const filled: Merge[] = [];
    for (const { line, cells } of this.rows(() => true)) {
      for (const merge of starting.get(line) ?? []) {
        if (!cells[merge.column] || ends[merge.column]! >= line) continue;
        ends[merge.column] = merge.last;
        filled.push(merge);
      }
    }
    return filled;
  }

  /** As `rows`, with a merged value in each of its rows, as a group's label is often written. */
  *mergedRows(read: CellReader, merges: Merge[]): Generator<Row> {
    const starting = byFirstRow(merges);
    const open = new Map<number, { last: number; value: RawCell }>();
    for (const { line, cells } of this.rows(read)) {
      for (const [column, { last, value }] of open) {
        if (last < line) open.delete(column);
        else cells[column] = value;
      }
      for (const { column, last } of starting.get(line) ?? []) open.set(column, { last, value: cells[column] });
      yield { line, cells };
    }
  }
}
