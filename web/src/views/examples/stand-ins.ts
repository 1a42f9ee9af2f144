// Simulated data in the place of Parodi's, which are not ours to ship. Each seed gives AUCs near the published ones.
import type { DataCalculator, Columns } from "aucalc";
import type { Example } from "./example.ts";

type Population = Parameters<DataCalculator["simulate"]>[0];

function tableOf(names: string[], outcomes: Uint8Array, markers: ArrayLike<number>[]): Columns {
  const rounded = names.map((name, i) => [name, Array.from(markers[i]!, (value) => Number(value.toFixed(4)))]);
  return {
    status: Array.from(outcomes, (outcome) => (outcome ? "case" : "control")),
    ...(Object.fromEntries(rounded) as Columns),
  };
}

function standIn(label: string, names: string[], population: Population): Example {
  return {
    label: `Simulated: ${label}`,
    credit: `Simulated data, of no real people: a stand-in for Parodi et al.’s ${label} data, with their group sizes and AUCs.`,
    table(calc) {
      const { outcomes, markers } = calc.simulate(population);
      return tableOf(names, outcomes, markers);
    },
    settings: { outcome: "status", event: "case", marker: names[0]!, ...(names[1] && { other: names[1] }) },
  };
}

const fourShapes: Example = {
  label: "Simulated: four shapes",
  credit: "Simulated data, of no real people: four markers whose ROC curves differ in shape.",
  table(calc) {
    const cases = 300;
    const { outcomes, markers } = calc.simulate({
      aucs: [0.8, 0.5, 0.7, 0.5],
      varianceRatios: [1, 1, 0.1, 1],
      cases,
      controls: 300,
      seed: 1,
    });
    const [symmetric, subgroup, crossing, wiggly] = markers as [Float64Array, Float64Array, Float64Array, Float64Array];
    // In the second, only some cases differ from controls. In the fourth, some are high and the others low.
    const shifted = (values: Float64Array, high: number, low: number): Float64Array =>
      values.map((value, row) => (row >= cases ? value : value + (row % 5 < 3 ? high : low)));
    return tableOf(["symmetric", "subgroup", "crossing", "wiggly"], outcomes, [
      symmetric,
      shifted(subgroup, 3, 0),
      crossing,
      shifted(wiggly, 2.5, -1.5),
    ]);
  },
  settings: { outcome: "status", event: "case", marker: "symmetric", other: "subgroup" },
};

export const standIns: [string, Example][] = [
  ["four-shapes", fourShapes],
  ["growth-hormone", standIn("growth hormone", ["score"], { aucs: [0.922], cases: 31, controls: 48, seed: 423 })],
  [
    "mesothelioma",
    standIn("mesothelioma", ["SMRP", "Cyfra"], {
      aucs: [0.842, 0.76],
      varianceRatios: [1, 0.35],
      correlation: 0.2,
      cases: 52,
      controls: 117,
      seed: 2671,
    }),
  ],
  [
    "ovarian",
    standIn("ovarian cancer", ["gene1", "gene2"], { aucs: [0.625, 0.839], cases: 30, controls: 23, seed: 1243 }),
  ],
];
