// Timing and printing, for all parts of the benchmark.

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]!;
}

/** The median time of `times` calls after one to warm up, in milliseconds, and the last answer. */
export async function timed<T>(work: () => T | Promise<T>, times = 5): Promise<{ ms: number; answer: T }> {
  let answer = await work();
  const durations: number[] = [];
  while (durations.length < times) {
    const start = performance.now();
    answer = await work();
    durations.push(performance.now() - start);
  }
  return { ms: median(durations), answer };
}

export function rounded(value: number): string {
  return Number(value.toPrecision(3)).toLocaleString("en");
}

const line = (cells: (string | number)[]): string =>
  `| ${cells.map((cell) => (typeof cell === "number" ? rounded(cell) : cell)).join(" | ")} |`;

export function printTable(title: string, columns: string[], rows: (string | number)[][]): void {
  console.log([`\n### ${title}\n`, line(columns), line(columns.map(() => "---")), ...rows.map(line)].join("\n"));
}
