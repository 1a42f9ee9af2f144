// Timing and printing, for all parts of the benchmark.

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]!;
}

export function rounded(value: number): string {
  return Number(value.toPrecision(3)).toLocaleString("en");
}

export function printTable(title: string, columns: string[], rows: (string | number)[][]): void {
  const line = (cells: (string | number)[]): string =>
    `| ${cells.map((cell) => (typeof cell === "number" ? rounded(cell) : cell)).join(" | ")} |`;
  console.log([`\n### ${title}\n`, line(columns), line(columns.map(() => "---")), ...rows.map(line)].join("\n"));
}
