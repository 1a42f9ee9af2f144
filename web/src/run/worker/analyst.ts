// What the lead worker does: it holds the tables, and answers for the views of data and of simulation.
import {
  type DataCalculator,
  type Columns,
  type CutoffRow,
  excerpt,
  type MarkerParameters,
  outline,
  type Participants,
  type ParticipantsParameters,
  type Plan,
  readTable,
  rowsOf,
  type ScreenedColumn,
  studyCells,
  type Table,
  type TableSource,
} from "aucalc";
import { csvRow } from "../../figure/spreadsheet.ts";
import { examples } from "../../views/examples/index.ts";
import type { Profile } from "../../views/view.ts";
import type { Reading } from "../reading.ts";
import type { Call } from "./channel.ts";
import { pause, type Resampler, settleMs } from "./resampling.ts";

interface Progress {
  share: number;
  /** The point estimates, which come first. */
  result?: object;
  /** With those: what the resampling should take on one processor. */
  seconds?: number;
}

type About<T> = { dataset: number } & T;

export interface AnalystApi {
  /** An example's table, which may have to be simulated. */
  example(request: { name: string }): string | Columns;
  /** Undefined if the browser would not let this worker read the file. */
  read(
    request: About<{ source: TableSource | Columns; reading: Reading; second: TableSource | undefined }>,
    call: Call<Progress>,
  ): Promise<Profile | undefined>;
  derive(request: About<{ values: object }>): Profile;
  drop(request: About<object>): void;
  analyse(
    request: { dataset: number | undefined; view: keyof DataCalculator["plan"]; values: object },
    call: Call<Progress>,
  ): Promise<object>;
  screen(request: About<{ values: object }>, call: Call): Promise<ScreenedColumn[]>;
  cutoffs(request: About<{ values: object }>): CutoffRow[];
  cutoffsCsv(request: About<{ values: object; predictive: boolean }>, call: Call): Promise<Blob>;
  rowsCsv(request: About<{ values: object }>, call: Call): Promise<Blob>;
  participants(request: About<{ values: ParticipantsParameters }>): Participants;
  excerpt(request: About<{ names: string[]; decimalMark: "point" | "comma" | undefined }>): string;
}

const cutoffColumns = ["tp", "fn", "fp", "tn", "sensitivity", "specificity", "youden"] as const;

/** Goes through a long list, and lets other requests in as it does. */
async function inTurns<T>(items: Iterable<T>, signal: AbortSignal, take: (item: T) => void): Promise<void> {
  let turnEnds = performance.now() + 25;
  for (const item of items) {
    take(item);
    if (performance.now() < turnEnds) continue;
    await pause();
    signal.throwIfAborted();
    turnEnds = performance.now() + 25;
  }
}

async function csvOf(rows: Iterable<(string | number)[]>, signal: AbortSignal): Promise<Blob> {
  const parts: Blob[] = [];
  let lines: string[] = [];
  await inTurns(rows, signal, (cells) => {
    if (lines.push(csvRow(cells)) < 10_000) return;
    parts.push(new Blob([lines.join("")]));
    lines = [];
  });
  return new Blob([...parts, lines.join("")]);
}

function* cutoffCells(rows: Iterable<CutoffRow>, predictive: boolean): Generator<(string | number)[]> {
  const columns = [...cutoffColumns, ...(predictive ? (["ppv", "npv"] as const) : [])];
  yield ["cutoff", ...columns];
  for (const row of rows) yield [row.label ?? row.cutoff, ...columns.map((name) => row[name] ?? "")];
}

function throttled(report: (progress: Progress) => void): (share: number) => void {
  let last = performance.now();
  return (share) => {
    if (performance.now() - last < 100) return;
    last = performance.now();
    report({ share });
  };
}

export function analystApi(calc: DataCalculator, resampler: Resampler): AnalystApi {
  const tables = new Map<number, Table>();
  const decoded = new WeakSet<Table>();
  const profile = (table: Table, read: Table): Profile => ({
    ...outline(table),
    skewed: calc.skewedColumns(table),
    decoded: decoded.has(read),
  });
  return {
    example: ({ name }) => examples.get(name)!.table(calc),
    async read({ dataset, source, reading, second }, { report }) {
      const table = await readTable(source, { ...reading, second, onProgress: throttled(report) }).catch(
        (error: unknown) => {
          if (!(source instanceof Blob && error instanceof DOMException)) throw error;
        },
      );
      if (!table) return undefined;
      tables.set(dataset, table);
      const isBytes = source instanceof Blob || source instanceof ArrayBuffer || ArrayBuffer.isView(source);
      if (isBytes && table.sheet === undefined) decoded.add(table);
      return { ...profile(table, table), cells: studyCells(table) };
    },
    derive: ({ dataset, values }) => profile(calc.withFormulas(tables.get(dataset)!, values), tables.get(dataset)!),
    drop: ({ dataset }) => void tables.delete(dataset),
    async analyse({ dataset, view, values }, { report, signal }) {
      const inputs = dataset === undefined ? [values] : [tables.get(dataset), values];
      const { work, result } = (calc.plan[view] as (...all: unknown[]) => Plan<object>)(...inputs);
      const draws = work && resampler.now(work);
      if (!work || draws) return result(draws);
      report({ share: 0, result: result(), seconds: (work.cost * work.replicates) / 1e9 });
      return result(await resampler.later(work, throttled(report), signal));
    },
    async screen({ dataset, values }, { signal }) {
      const columns: ScreenedColumn[] = [];
      const { rowCount, names } = tables.get(dataset)!;
      if (rowCount * names.length > 100_000) await pause(settleMs);
      await inTurns(calc.screen(tables.get(dataset)!, values as MarkerParameters), signal, (column) =>
        columns.push(column),
      );
      return columns;
    },
    cutoffs: ({ dataset, values }) => [...calc.cutoffs(tables.get(dataset)!, values as MarkerParameters)],
    cutoffsCsv: ({ dataset, values, predictive }, { signal }) =>
      csvOf(cutoffCells(calc.cutoffs(tables.get(dataset)!, values as MarkerParameters), predictive), signal),
    rowsCsv: ({ dataset, values }, { signal }) =>
      csvOf(rowsOf(calc.withFormulas(tables.get(dataset)!, values)), signal),
    participants: ({ dataset, values }) => calc.participants(tables.get(dataset)!, values),
    excerpt: ({ dataset, names, decimalMark }) => excerpt(tables.get(dataset)!, names, decimalMark),
  };
}
