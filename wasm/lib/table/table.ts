import { InputError } from "../errors.js";
import { isList } from "../schema.js";
import { quoted, suggestion } from "../spelling.js";
import { cellText, type DecimalMark, type RawCell } from "./cell.js";
import { type Column, ColumnBuilder } from "./column.js";
import { checkSize, grouped } from "./limits.js";

/** Cells of a sheet that took the value of the first, by their column's place from 0 and their rows' numbers. */
export interface Merge {
  column: number;
  first: number;
  last: number;
}

/** How a table lay in its file. Rows are numbered as a spreadsheet shows them. */
export interface Origin {
  separator?: string;
  /** Whether each row of a text starts with a name for which the header has no cell, as R writes it. */
  rowNames?: boolean;
  /** Each column's place in the file. */
  positions?: number[];
  /** The file's columns that were stacked. The two that this makes are placed after the file's last. With `isRest`, a total less the others. */
  stacked?: { name: string; position: number; isRest: boolean }[];
  sheet?: string;
  sheets?: string[];
  merges?: Merge[];
  /** The runs of rows that became the table's. */
  dataRows: [first: number, last: number][];
  summaryRows?: number[];
  /** A second file, whose rows follow the first's. */
  second?: Table;
  preview: string[][];
}

/** A condition, and its value in each row: 0 for false, and NaN for unknown. */
export interface Condition {
  formula: string;
  values: Float64Array;
}

/** What formulas have said of a table's rows. */
export interface Derived {
  where?: Condition | undefined;
  validateOn?: Condition | undefined;
}

/** Columns by name, equally long. Null, undefined and NaN are missing values. */
export type Columns = Record<string, ArrayLike<RawCell>>;

/** What two spellings of a column's name have in common. */
export const nameKey = (name: string): string => cellText(name).toLowerCase();

const brief = (value: number): string => (Number.isNaN(value) ? "" : String(Number(value.toPrecision(5))));

function columnOf(name: string, cells: ArrayLike<RawCell>): Column {
  const builder = new ColumnBuilder(name, cells.length);
  for (let row = 0; row < cells.length; row++) builder.set(row, cells[row]);
  return builder.finish(cells.length);
}

/** What `readTable` gives. It never changes, so results computed from it can be kept. */
export class Table {
  readonly names: string[];
  readonly rowCount: number;
  /** For a workbook: the sheet that was read, and all that hold anything. */
  readonly sheet: string | undefined;
  readonly sheets: string[];
  /** The file's rows of means, totals and the like, which were left out, by their numbers. */
  readonly summaryRows: number[];
  /** The first rows, as text. */
  readonly preview: string[][];
  /** @internal */
  readonly origin: Origin;
  /** @internal */
  derived: Derived = {};
  readonly #columns: Map<string, Column | (() => Column)>;
  /** The decimal marks that any cell of the file proves. */
  readonly #proven = new Set<DecimalMark>();

  private constructor(columns: [string, Column | (() => Column)][], rowCount: number, origin: Origin) {
    this.#columns = new Map(columns);
    this.origin = origin;
    this.names = [...this.#columns.keys()];
    this.rowCount = rowCount;
    this.sheet = origin.sheet;
    this.sheets = origin.sheets ?? [];
    this.summaryRows = origin.summaryRows ?? [];
    this.preview = origin.preview;
  }

  /** @internal */
  static ofColumns(columns: Column[], origin: Origin): Table {
    const table = new Table(
      columns.map((column) => [column.name, column]),
      columns[0]!.numbers.length,
      origin,
    );
    for (const { proven } of columns) for (const mark of proven) table.#proven.add(mark);
    return table;
  }

  /** @internal Only the columns that are asked for get converted. */
  static from(data: Table | Columns): Table {
    if (data instanceof Table) return data;
    const entries = typeof data === "object" && data !== null && !isList(data) ? Object.entries(data) : [];
    const length = entries[0]?.[1]?.length;
    if (length === undefined || !entries.every(([, cells]) => isList(cells))) {
      throw new InputError(
        "data",
        "The table must be what readTable resolves to, or an object of equally long arrays.",
      );
    }
    const odd = entries.find(([, cells]) => cells.length !== length);
    if (odd)
      throw new InputError(
        "data",
        `The columns must be equally long: ${quoted(entries[0]![0])} has ${length} values, and ${quoted(odd[0])} has ${odd[1].length}.`,
      );
    checkSize(length, entries.length);
    const preview = Array.from({ length: Math.min(5, length) }, (_, row) =>
      entries.map(([, cells]) => cellText(cells[row])),
    );
    return new Table(
      entries.map(([name, cells]) => [name, () => columnOf(name, cells)]),
      length,
      { separator: ",", dataRows: [[1, length]], preview },
    );
  }

  /** @internal */
  static copyOf(data: Columns): Table {
    const table = Table.from(data);
    for (const name of table.names) table.column(name, "data");
    return table;
  }

  /** @internal The same rows, with further columns. */
  with(columns: Column[], derived: Derived = {}): Table {
    const own = this.names.map((name): [string, () => Column] => [name, () => this.column(name, "data")]);
    const { positions, preview } = this.origin;
    const width = Math.max(...(positions ?? [this.names.length - 1])) + 1;
    const table = new Table(
      [...own, ...columns.map((column): [string, Column] => [column.name, column])],
      this.rowCount,
      {
        ...this.origin,
        positions: positions && [...positions, ...columns.map((_, i) => width + i)],
        preview: preview.map((cells, row) => [...cells, ...columns.map(({ numbers }) => brief(numbers[row]!))]),
      },
    );
    for (const mark of this.#proven) table.#proven.add(mark);
    return Object.assign(table, { derived });
  }

  /** @internal Letter case and spacing need not match, unless two names differ in nothing else. */
  column(name: string, parameter: string): Column {
    const matches = this.#columns.has(name) ? [name] : this.names.filter((each) => nameKey(each) === nameKey(name));
    if (matches.length !== 1)
      throw new InputError(parameter, `The table has no column ${quoted(name)}. ${suggestion(name, this.names)}`);
    const found = this.#columns.get(matches[0]!)!;
    const column = typeof found === "function" ? found() : found;
    this.#columns.set(column.name, column);
    return column;
  }

  /** @internal A row's number as a spreadsheet shows it. */
  rowNumber(row: number): number {
    let left = row;
    for (const [first, last] of this.origin.dataRows) {
      if (first + left <= last) return first + left;
      left -= last - first + 1;
    }
    if (this.origin.second) return this.origin.second.rowNumber(left);
    throw new RangeError(`The table has no row ${row}.`);
  }

  /** @internal A cell, as the start of a message. */
  place(column: Column, row: number): string {
    const inSecond = row >= this.rowCount - (this.origin.second?.rowCount ?? 0);
    return `Row ${grouped(this.rowNumber(row))} of ${quoted(column.name)}${inSecond ? " in the second file" : ""}`;
  }

  /** @internal Which mark is the decimal one in cells such as 1,250, or undefined if nothing settles it. */
  decimalMark(column: Column, stated?: DecimalMark): DecimalMark | undefined {
    if (column.doubtful.size === 0) return "point";
    if (column.proven.size === 1) return [...column.proven][0];
    return stated ?? this.#impliedMark(column);
  }

  /** What the rest of the file suggests, for a column that does not settle it. */
  #impliedMark(column: Column): DecimalMark | undefined {
    const { separator } = this.origin;
    const proven = column.proven.size > 0 ? column.proven : this.#proven;
    // Between commas, "1,2" in another column is as likely a list as a number.
    if (separator === "," && proven.has("comma")) return undefined;
    if (proven.size > 0) return proven.size === 1 ? [...proven][0] : undefined;
    if (column.doubtful.size > 1) return undefined;
    // Commas separate cells where the point is the decimal mark, and semicolons where the comma is.
    const mixed = column.wholeNumerals > 0;
    if (column.doubtful.has("point")) return separator === "," || !mixed ? "point" : undefined;
    if (separator === ";") return "comma";
    return separator === "," && mixed ? "point" : undefined;
  }
}
