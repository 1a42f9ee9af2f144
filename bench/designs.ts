// What counts, weights, clusters and subgroups cost, against the same rows without them.
import { type DataParameters, readTable } from "aucalc";
import { calc, columnsOf, sample } from "./inputs.ts";
import { printTable } from "./report.ts";

function columns(rows: number): Record<string, ArrayLike<number>> {
  const data = sample(rows, 3);
  const by = (cell: (row: number) => number): Float64Array => Float64Array.from(data.outcome, (_, row) => cell(row));
  const risk = (i: number): Float64Array => data.markers[i]!.map((value) => 1 / (1 + Math.exp(1.3 - value)));
  return {
    ...columnsOf(data),
    old: risk(1),
    new: risk(0),
    n: by((row) => 1 + (row % 2)),
    w: by((row) => 1.5 + Math.sin(row)),
    id: by((row) => row >> 2),
    site: by((row) => row % 8),
  };
}

const fitted = { models: [["x1"], ["x1", "x2", "x3"]] };
const works = [
  ["marker", 1e6, { marker: "x1", replicates: 0 }],
  ["marker", 20_000, { marker: "x1" }],
  ["compare", 1e6, { marker: "x1", other: "x2", replicates: 0 }],
  ["compare", 20_000, { marker: "x1", other: "x2" }],
  ["models", 1000, fitted],
  ["models", 20_000, fitted],
  ["models", 20_000, { risks: ["old", "new"] }],
] as const;

export async function benchDesigns(): Promise<void> {
  const rows = [];
  for (const [view, size, given] of works) {
    const data = columns(size);
    const designs: Partial<DataParameters & { subgroup: string }>[] = [
      {},
      { count: "n" },
      { weight: "w" },
      { cluster: "id" },
    ];
    if (view === "models") designs.push({ subgroup: "site" });
    const lowest = designs.map(() => Infinity);
    for (let run = 0; run < 3; run++) {
      for (const [i, design] of designs.entries()) {
        // A new table, so that nothing is remembered.
        const table = await readTable(data);
        const start = performance.now();
        calc[view](table, { outcome: "y", ...given, ...design } as never);
        lowest[i] = Math.min(lowest[i]!, performance.now() - start);
      }
    }
    const [plain, ...others] = lowest as [number, ...number[]];
    const kind = "replicates" in given ? ", no bootstrap" : "risks" in given ? ", given risks" : "";
    rows.push([
      `\`${view}\`, ${size.toLocaleString("en")} rows${kind}`,
      plain,
      ...others.map((ms) => `${(ms / plain).toFixed(2)}×`),
      ...(view === "models" ? [] : ["–"]),
    ]);
  }
  printTable(
    "Designs against plain rows",
    ["Work", "Plain, ms", "Counts", "Weights", "Clusters", "Eight subgroups"],
    rows,
  );
}
