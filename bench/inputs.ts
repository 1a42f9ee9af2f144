// Seeded inputs, and the built library that is timed on them.
import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { load } from "aucalc";
import writeXlsx from "write-excel-file/node";

export const calc = await load();
export const folder = resolve("build/bench");
mkdirSync(folder, { recursive: true });

export interface Sample {
  outcome: Uint8Array;
  markers: Float64Array[];
}

/** Correlated normal markers, with cases and controls mixed as in a real file. */
export function sample(rows: number, markers: number, prevalence = 0.3): Sample {
  const cases = Math.max(2, Math.round(rows * prevalence));
  const aucs = Array.from({ length: markers }, (_, i) => 0.78 - (0.25 * i) / markers);
  const half = (share: number, seed: number): ReturnType<typeof calc.simulate> =>
    calc.simulate({
      aucs,
      correlation: 0.3,
      cases: Math.round(share * cases),
      controls: Math.round(share * (rows - cases)),
      seed,
    });
  const parts = [half(0.5, 1), half(0.5, 2)];
  const size = parts[0]!.outcomes.length;
  const order = Uint32Array.from({ length: 2 * size }, (_, i) => i);
  for (let i = order.length - 1, state = 1; i > 0; i--) {
    state = (state * 48271) % 2147483647;
    const j = state % (i + 1);
    [order[i], order[j]] = [order[j]!, order[i]!];
  }
  const used = order.subarray(0, rows);
  return {
    outcome: Uint8Array.from(used, (row) => parts[row < size ? 0 : 1]!.outcomes[row % size]!),
    markers: aucs.map((_, i) => Float64Array.from(used, (row) => parts[row < size ? 0 : 1]!.markers[i]![row % size]!)),
  };
}

export function columnsOf({ outcome, markers }: Sample): Record<string, ArrayLike<number>> {
  return { y: outcome, ...Object.fromEntries(markers.map((values, i) => [`x${i + 1}`, values])) };
}

/** As a laboratory would export it, with six significant digits. */
export function writeCsv(name: string, data: Sample): string {
  const lines = Array.from(data.outcome, (outcome, row) =>
    [outcome, ...data.markers.map((values) => values[row]!.toPrecision(6))].join(),
  );
  writeFileSync(`${folder}/${name}.csv`, `${Object.keys(columnsOf(data)).join()}\n${lines.join("\n")}\n`);
  return `${folder}/${name}.csv`;
}

/** With six significant digits too. */
export async function writeWorkbook(name: string, data: Sample): Promise<string> {
  const rows = Array.from(data.outcome, (outcome, row) => [
    outcome,
    ...data.markers.map((values) => Number(values[row]!.toPrecision(6))),
  ]);
  writeFileSync(`${folder}/${name}.xlsx`, await writeXlsx([Object.keys(columnsOf(data)), ...rows]).toBuffer());
  return `${folder}/${name}.xlsx`;
}

/** Twenty markers, each shifted in several ways, since simulating thousands would take long. */
export function wideSample(rows: number, columns: number): Sample {
  const { outcome, markers } = sample(rows, 20);
  const shifted = (i: number): Float64Array => markers[i % 20]!.map((value, row) => value + Math.sin(i * row));
  return { outcome, markers: Array.from({ length: columns }, (_, i) => shifted(i)) };
}

/** Columns of doubles, one after another, for the peers to read. */
export function writeDoubles(name: string, { outcome, markers }: Sample): Sample {
  writeFileSync(
    `${folder}/${name}.bin`,
    Buffer.concat([Float64Array.from(outcome), ...markers].map(({ buffer }) => Buffer.from(buffer))),
  );
  return { outcome, markers };
}

/** Standard normal columns. */
export const normals = (rows: number, columns: number, seed: number): Float64Array[] =>
  calc.simulate({ aucs: Array.from({ length: columns }, () => 0.5), cases: 1, controls: rows - 1, seed }).markers;

/** Half the sum of two squared normals is a unit exponential. */
export function exponentials(rows: number, seed: number): Float64Array {
  const [first, second] = normals(rows, 2, seed);
  return first!.map((z, row) => (z ** 2 + second![row]! ** 2) / 2);
}

export interface Followed {
  /** 0 for a censoring, 1 for the event and 2 for a competing one. */
  outcome: Uint8Array;
  time: Float64Array;
}

/** Each row ends at the first of its times, which are listed by ending. */
export function firstOf(times: Float64Array[]): Followed {
  const time = times[0]!.map((_, row) => Math.min(...times.map((each) => each[row]!)));
  return { time, outcome: Uint8Array.from(time, (first, row) => times.findIndex((each) => each[row] === first)) };
}

/** About two fifths have the event, and a fifth a competing one. The first marker of the result is the time. */
export function followedSample(rows: number, markers: number): Sample {
  const columns = normals(rows, markers, 1);
  const hazard = (row: number): number =>
    0.08 * Math.exp(columns.reduce((sum, x, i) => sum + (0.7 * x[row]!) / (1 + i), 0));
  const { outcome, time } = firstOf([
    exponentials(rows, 2).map((unit) => unit / 0.07),
    exponentials(rows, 3).map((unit, row) => unit / hazard(row)),
    exponentials(rows, 4).map((unit) => unit / 0.04),
  ]);
  return { outcome, markers: [time, ...columns] };
}
