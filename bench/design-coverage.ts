// Coverage and false claims where rows have clusters or sampling weights.
import { type DataParameters, InputError } from "aucalc";
import { falseClaims, isClaim } from "./claims.ts";
import { coverage, type Trial } from "./coverage.ts";
import { calc, normals } from "./inputs.ts";

const prevalence = 0.3;
/** R: qnorm(0.7), and qnorm(0.8), the cut-off with that specificity. */
const [illAbove, cutoff] = [0.5244005127080407, 0.8416212335729143];

/** An outcome, and four markers that are standard normal in controls. `shift` is added to each marker's cases. */
interface Study {
  y: number[];
  noise: number[][];
  design: Record<string, number[]>;
}
type Design = [label: string, parameters: Partial<DataParameters>, draw: (seed: number) => Study];

/** A patient accounts for 70% of each marker's variance, and for `shared` of that of the liability to the outcome. */
function visits(sizes: number[], shared: number): Design[2] {
  const id = sizes.flatMap((size, patient) => Array.from({ length: size }, () => patient));
  return (seed) => {
    const [own, each] = [normals(sizes.length, 6, 2 * seed), normals(id.length, 6, 2 * seed + 1)];
    const column = (i: number, share: number): number[] =>
      id.map((patient, row) => Math.sqrt(share) * own[i]![patient]! + Math.sqrt(1 - share) * each[i]![row]!);
    return {
      y: column(4, shared).map((value) => Number(value > illAbove)),
      noise: [0, 1, 2, 3].map((i) => column(i, 0.7)),
      design: { id },
    };
  };
}

/** Of a cohort, a third of the controls, and a quarter as many again of anyone whose first marker's own part is low. */
function survey(cohort: number): Design[2] {
  return (seed) => {
    const columns = normals(cohort, 6, seed);
    const chance = (row: number): number =>
      (columns[4]![row]! > illAbove ? 1 : 1 / 3) * (columns[0]![row]! > 0 ? 1 : 1 / 4);
    // R: qnorm(c(1 / 12, 1 / 4, 1 / 3))
    const limits = new Map([
      [1 / 12, -1.382994127100638],
      [1 / 4, -0.6744897501960817],
      [1 / 3, -0.4307272992954576],
      [1, Infinity],
    ]);
    const rows = [...columns[0]!.keys()].filter((row) => columns[5]![row]! < limits.get(chance(row))!);
    return {
      y: rows.map((row) => Number(columns[4]![row]! > illAbove)),
      noise: [0, 1, 2, 3].map((i) => rows.map((row) => columns[i]![row]!)),
      design: { w: rows.map((row) => 1 / chance(row)) },
    };
  };
}

const equal = (clusters: number, size: number): number[] => Array.from({ length: clusters }, () => size);
const clustered = { cluster: "id" };
const designs: Design[] = [
  ["60 × 4, each patient ill or not", clustered, visits(equal(60, 4), 1)],
  ["60 × 4, by visit", clustered, visits(equal(60, 4), 0.5)],
  ["200 × 2", clustered, visits(equal(200, 2), 0.5)],
  [
    "15 sites of 5 to 75",
    clustered,
    visits(
      equal(15, 5).map((size, site) => size * (site + 1)),
      0.1,
    ),
  ],
  ["Weights, about 270 rows", { weight: "w" }, survey(800)],
  ["60 × 4, clusters ignored", {}, visits(equal(60, 4), 1)],
];

/** The first marker has the AUC `auc`, and the others `other`, `0.5` and `0.5`. `risk` is the first one's true risk. */
function tableOf({ y, noise, design }: Study, auc: number, other: number): Record<string, number[]> {
  const shiftOf = (area: number): number => (area === 0.5 ? 0 : calc.increment({ auc: 0.5, newAuc: area }).effect);
  const marker = (i: number, shift: number): number[] => noise[i]!.map((value, row) => value + shift * y[row]!);
  const riskOf = (values: number[], shift: number): number[] =>
    values.map((value) => 1 / (1 + (1 / prevalence - 1) * Math.exp(-shift * (value - shift / 2))));
  const [first, second] = [shiftOf(auc), shiftOf(other)];
  const [a, b] = [marker(0, first), marker(1, second)];
  return { y, a, b, c: noise[2]!, d: noise[3]!, risk: riskOf(a, first), otherRisk: riskOf(b, second), ...design };
}

function intervals([label, parameters, draw]: Design): [string, (seed: number) => Trial | undefined] {
  const [auc, other] = [0.8, 0.7];
  const point = calc.sensitivity({ auc, specificity: 0.8, prevalence });
  const [partial, otherPartial] = [auc, other].map(
    (each) => calc.accuracy({ auc: each, model: "binormal" }).partialAuc.estimate,
  );
  const model = calc.utility({ auc, prevalence, threshold: 0.3 });
  const { effect } = calc.increment({ auc: 0.5, newAuc: auc });
  const trial = (seed: number): Trial | undefined => {
    const table = tableOf(draw(seed), auc, other);
    const common = { outcome: "y", replicates: 400, seed, missingCodes: [], ...parameters };
    try {
      const one = calc.marker(table, { ...common, marker: "a", cutoff, threshold: 0.3 });
      const two = calc.compare(table, { ...common, marker: "a", other: "b" });
      const [given] = calc.models(table, {
        ...common,
        risks: ["risk"],
        riskScale: "fraction",
        thresholds: [0.3],
      }).models;
      const [fit] = calc.models(table, { ...common, models: [["a"]], replicates: 0 }).models;
      return {
        "AUC, DeLong": [one.auc, auc],
        "AUC, logit": [one.logit.auc, auc],
        "A useless marker’s AUC, logit": [calc.marker(table, { ...common, marker: "c", replicates: 0 }).logit.auc, 0.5],
        "Partial AUC, logit": [one.logit.partialAuc, partial!],
        "Paired difference in AUC": [two.tests.auc.difference, auc - other],
        "Difference in partial AUC": [two.tests.partial.difference, partial! - otherPartial!],
        Sensitivity: [one.atCutoff.sensitivity, point.sensitivity],
        Specificity: [one.atCutoff.specificity, 0.8],
        PPV: [one.atCutoff.ppv, point.ppv!],
        "Odds ratio at the cut-off": [one.atCutoff.dor, point.dor!],
        "Net benefit of given risks": [given!.atThreshold[0]!.netBenefit, model.netBenefit],
        "Their calibration slope": [given!.calibrationSlope, 1],
        "Their observed over expected": [given!.observedToExpected, 1],
        "A fitted coefficient": [fit!.terms[0]!.coefficient, effect],
      };
    } catch (error) {
      if (error instanceof InputError) return undefined; // no cases, or separation
      throw error;
    }
  };
  return [label, trial];
}

function claims([label, parameters, draw]: Design): [string, (seed: number) => Record<string, boolean>] {
  const trial = (seed: number): Record<string, boolean> => {
    const table = tableOf(draw(seed), 0.75, 0.75);
    const common = { outcome: "y", replicates: 200, seed, missingCodes: [], ...parameters };
    const { tests } = calc.compare(table, { ...common, marker: "a", other: "b" });
    const useless = calc.marker(table, { ...common, marker: "c", replicates: 0 });
    const noise = calc.models(table, { ...common, models: [["a"], ["a", "c"], ["a"], ["a", "c", "d"]], replicates: 0 });
    const given = calc.models(table, { ...common, risks: ["risk", "otherRisk"], riskScale: "fraction" });
    return {
      "A useless marker beats chance, or loses to it": useless.aboveChance || useless.belowChance,
      "Better or worse, whole AUC": isClaim(tests.auc.verdict),
      "Better or worse, partial AUC": isClaim(tests.partial.verdict),
      "One term of noise fits better": noise.steps[0]!.byFit === "better",
      "Two do": noise.steps[2]!.byFit === "better",
      "Either of two true risks is miscalibrated": given.models.some(({ miscalibration }) => miscalibration),
      "Their decisions differ": isClaim(given.steps[0]!.decisions?.verdict),
    };
  };
  return [label, trial];
}

export function benchDesignCoverage(): void {
  coverage("Clusters and weights", designs.map(intervals), 2000);
  falseClaims("Clusters and weights", designs.map(claims), 2000);
}
