// The library on inputs of many sizes and kinds. Ten times the rows should cost about ten times the time.
import { readTable } from "aucalc";
import { calc, sample, type Sample } from "./inputs.ts";
import { printTable, timed } from "./report.ts";

const kinds: Record<string, (values: Float64Array) => Float64Array> = {
  normal: (values) => values,
  "heavy ties": (values) => values.map((value) => Math.round(10 * value)),
  "five ratings": (values) => values.map((value) => Math.min(5, Math.max(1, Math.round(value + 3)))),
  skewed: (values) => values.map((value) => Math.exp(3 * value)),
  "last bits": (values) => values.map((value) => 1 + Number.EPSILON * Math.round(1000 * (value + 8))),
};

function sorted({ outcome, markers }: Sample): Sample {
  const order = Uint32Array.from(outcome.keys()).toSorted((a, b) => markers[0]![a]! - markers[0]![b]!);
  return {
    outcome: Uint8Array.from(order, (row) => outcome[row]!),
    markers: markers.map((values) => Float64Array.from(order, (row) => values[row]!)),
  };
}

async function timeAll(label: string, { outcome, markers: [a, b] }: Sample): Promise<(string | number)[]> {
  // Plain columns are converted on every call, so nothing is remembered between calls.
  const table = { y: outcome, a: a!, b: b! };
  const common = { outcome: "y", replicates: 0 };
  const works = [
    () => calc.auc({ outcome, score: a! }),
    () => calc.marker(table, { ...common, marker: "a" }),
    () => calc.cutoffs(table, { ...common, marker: "a" }).reduce((count) => count + 1, 0),
    () => calc.compare(table, { ...common, marker: "a", other: "b" }),
    () => calc.models(table, { ...common, models: [["a"], ["a", "b"]] }),
  ];
  const times = [];
  for (const work of works) times.push((await timed<unknown>(work, outcome.length < 1e6 ? 5 : 1)).ms);
  return [outcome.length.toLocaleString("en"), label, ...times];
}

export async function benchScaling(): Promise<void> {
  const rows = [];
  for (const size of [100, 1000, 1e4, 1e5, 5e6]) rows.push(await timeAll("normal", sample(size, 2)));
  const million = sample(1e6, 2);
  for (const [kind, change] of Object.entries(kinds))
    rows.push(await timeAll(kind, { ...million, markers: million.markers.map(change) }));
  rows.push(
    await timeAll("sorted", sorted(million)),
    await timeAll("1% cases", sample(1e6, 2, 0.01)),
    await timeAll("50% cases", sample(1e6, 2, 0.5)),
  );
  printTable(
    "The library without the bootstrap, ms",
    ["Rows", "Kind", "auc", "marker", "All cut-offs", "compare", "Two models"],
    rows,
  );

  const { outcome, markers } = million;
  const table = await readTable({ y: outcome, a: markers[0]!, b: markers[1]! });
  const formulas = ["a / b", "1 / (1 + exp(1.3 - 0.8 * a - 0.2 * b))", "a > 0 and b < 1"];
  const evaluations = [];
  let made = 0; // a new name each time, so that nothing is remembered
  for (const formula of formulas)
    evaluations.push((await timed(() => calc.withFormulas(table, { computed: { [`c${made++}`]: formula } }), 5)).ms);
  printTable(
    "A formula on a million rows, ms (goal: 50)",
    formulas.map((formula) => `\`${formula}\``),
    [evaluations],
  );

  const examples = {
    sensitivity: () => calc.sensitivity({ auc: 0.8, specificity: 0.9 }),
    accuracy: () => calc.accuracy({ auc: 0.85, aucLow: 0.8, aucHigh: 0.9 }),
    utility: () => calc.utility({ slope: 0.15, varianceRatio: 2 }),
    increment: () => calc.increment({ auc: 0.8, newAuc: 0.82 }),
    predictors: () => calc.predictors({ effects: Array.from({ length: 20 }, () => 0.2) }),
    counts: () => calc.counts({ tp: 45, fn: 5, fp: 20, tn: 80 }),
  };
  const calls = [];
  for (const work of Object.values(examples)) calls.push(1000 * (await timed<unknown>(work, 501)).ms);
  printTable("One call of a view of parameters, µs", Object.keys(examples), [calls]);
}
