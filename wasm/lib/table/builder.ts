// Turns rows of cells, from any kind of file, into a table.
import { InputError } from "../errors.js";
import { cellText, isEmpty, type RawCell } from "./cell.js";
import { ColumnBuilder } from "./column.js";
import { findHeader, rowsToInspect } from "./header.js";
import { checkSize, grouped, limits } from "./limits.js";
import { RowWidths } from "./row-widths.js";
import { SummaryLabels } from "./summaries/labels.js";
import { summaryRowsOf } from "./summaries/rows.js";
import { type Origin, Table } from "./table.js";

const previewRows = 5;

/** Every column gets a name of its own. */
function namesFrom(cells: RawCell[]): string[] {
  const taken = new Set<string>();
  const repeats = new Map<string, number>();
  return cells.map((cell, index) => {
    const base = cellText(cell) || `Column ${index + 1}`;
    let name = base;
    while (taken.has(name)) {
      repeats.set(base, (repeats.get(base) ?? 1) + 1);
      name = `${base} (${repeats.get(base)})`;
    }
    taken.add(name);
    return name;
  });
}

export interface RowSource {
  /** An upper bound, so that each column is allocated once. */
  mostRows: number;
  /** What the file's size can account for. */
  mostCells?: number;
  origin: Pick<Origin, "separator" | "rowNames" | "sheet" | "sheets" | "merges">;
  /** Hands over each row with its number in the file. It may be called twice. */
  each(add: (cells: RawCell[], line: number) => void): void;
}

class TableBuilder {
  readonly #labels = new SummaryLabels();
  readonly #mostRows: number;
  readonly #mostCells: number;
  readonly #summaryRows: Set<number>;
  /** The first rows, held until the header can be told from titles. */
  #waiting: { line: number; cells: RawCell[] }[] | undefined = [];
  #header: RawCell[] = [];
  #named = true;
  #columns: ColumnBuilder[] = [];
  #widths = new RowWidths(0);
  #rows = 0;
  readonly #dataRows: Origin["dataRows"] = [];
  readonly #preview: string[][] = [];

  constructor({ mostRows, mostCells = Infinity }: RowSource, summaryRows: number[]) {
    this.#mostCells = mostCells;
    this.#mostRows = Math.min(mostRows, limits.rows);
    this.#summaryRows = new Set(summaryRows);
  }

  add(cells: RawCell[], line: number): void {
    // A table copied from a chat or a notebook may end in its code fence.
    if (cells.every(isEmpty) || (cells.length === 1 && cells[0] === "```")) return;
    if (!this.#waiting) return this.#addRow(cells, line);
    if (this.#waiting.push({ line, cells }) === rowsToInspect) this.#start();
  }

  #start(): void {
    const waiting = this.#waiting!;
    this.#waiting = undefined;
    // One empty row stands for each gap, since a gap sets a title apart.
    const spaced = waiting.flatMap((row, i) =>
      row.line > (waiting[i - 1]?.line ?? Infinity) + 1 ? [{ line: 0, cells: [] }, row] : [row],
    );
    const header = findHeader(spaced.map(({ cells }) => cells));
    if (!header) {
      const found = waiting.length === 0 ? "This file is empty." : "Only one column was found.";
      throw new InputError(
        "data",
        `${found} A table needs a column for the outcome and one for the marker, separated by commas, semicolons or tabs.`,
      );
    }
    const top = spaced[header.index]!.cells;
    this.#named = header.named;
    this.#widths = new RowWidths(top.length);
    this.#header = header.named ? top : top.map(() => "");
    checkSize(Math.max(0, this.#mostRows - rowsToInspect), top.length);
    if (this.#mostRows * top.length > this.#mostCells)
      throw new InputError(
        "data",
        `The header has ${grouped(top.length)} columns, but most rows have far fewer cells. Remove the empty columns.`,
      );
    this.#columns = namesFrom(this.#header).map((name) => new ColumnBuilder(name, this.#mostRows));
    for (const { cells, line } of spaced.slice(header.firstData)) if (line > 0) this.#addRow(cells, line);
  }

  #addRow(cells: RawCell[], line: number): void {
    const columns = this.#columns;
    if (
      this.#named &&
      cells[0] === this.#header[0] &&
      this.#header.every((name, i) => name === cells[i]) &&
      Number.isNaN(Number(this.#header.join("")))
    )
      return;
    if (this.#summaryRows.has(line)) return;
    this.#widths.add(cells, line);
    const row = this.#rows++;
    if (row === limits.rows) checkSize(this.#rows, 0);
    for (let i = 0; i < columns.length; i++) columns[i]!.set(row, cells[i]);
    if (this.#summaryRows.size === 0) this.#labels.inspect(row, cells);
    const run = this.#dataRows.at(-1);
    if (run?.[1] === line - 1) run[1] = line;
    else this.#dataRows.push([line, line]);
    if (row < previewRows) this.#preview.push(columns.map((_, i) => cellText(cells[i])));
  }

  /** The table or, if some of its rows prove to be summaries, their numbers. */
  finish(origin: RowSource["origin"]): Table | number[] {
    if (this.#waiting) this.#start();
    if (this.#rows === 0 && this.#summaryRows.size > 0)
      throw new InputError("data", "This table holds only summaries, such as means. It needs each person’s result.");
    if (this.#rows === 0) throw new InputError("data", "This table has a header, but no rows under it.");
    const columns = this.#columns.map((column) => column.finish(this.#rows));
    // A column with neither a name nor a value is only a margin.
    const kept = columns.map(
      ({ numerals, codes }, i) => numerals > 0 || codes !== undefined || !isEmpty(this.#header[i]),
    );
    const keep = <T>(items: T[]): T[] => items.filter((_, i) => kept[i]);
    const table = Table.ofColumns(keep(columns), {
      ...origin,
      positions: keep([...columns.keys()]),
      dataRows: this.#dataRows,
      summaryRows: [...this.#summaryRows],
      preview: this.#preview.map(keep),
    });
    const found = summaryRowsOf(columns, this.#labels.kinds);
    if (found.length > 0) return found.map((row) => table.rowNumber(row));
    this.#widths.check();
    return table;
  }
}

function attempt(source: RowSource, summaryRows: number[]): Table | number[] {
  const builder = new TableBuilder(source, summaryRows);
  source.each((cells, line) => builder.add(cells, line));
  return builder.finish(source.origin);
}

/** Only whole columns tell summaries from people, so a table that has any is built again without them. */
export function buildTable(source: RowSource): Table {
  for (let summaryRows: number[] = []; ;) {
    const built = attempt(source, summaryRows);
    if (!Array.isArray(built)) return built;
    summaryRows = built;
  }
}
