// How often each claim that a sentence can make is made in simulated studies in which it is false.
import { InputError, type Judgement, type ModelsResult } from "aucalc";
import { calc } from "./inputs.ts";
import { printTable } from "./report.ts";

/** A claim that would be true in this design is undefined. */
type Claims = Record<string, boolean | undefined>;
type Design = [label: string, trial: (seed: number) => Claims];

export function falseClaims(title: string, designs: Design[], runs: number): void {
  const columns = designs.map(([, trial]) => {
    const trials = Array.from({ length: runs }, (_, run) => {
      try {
        return [trial(run + 1)];
      } catch (error) {
        if (error instanceof InputError) return []; // separation gets a message, not a verdict
        throw error;
      }
    }).flat();
    return Object.entries(trials[0]!).map(([claim, made]) => ({
      claim,
      rate: made === undefined ? "–" : ((100 * trials.filter((each) => each[claim]).length) / trials.length).toFixed(1),
    }));
  });
  printTable(
    `${title}: false claims in %, over ${runs} studies each`,
    ["Claim", ...designs.map(([label]) => label)],
    columns[0]!.map(({ claim }, i) => [claim, ...columns.map((column) => column[i]!.rate)]),
  );
}

export const isClaim = (verdict: Judgement["verdict"]): boolean => verdict === "better" || verdict === "worse";

function markers(auc: number, cases: number, controls: number): Design {
  const trial = (seed: number): Claims => {
    const { outcomes: y, markers: drawn } = calc.simulate({ aucs: [auc, auc], cases, controls, seed });
    const [a, b] = drawn as [Float64Array, Float64Array];
    const common = { outcome: "y", marker: "a", direction: "higher", replicates: 500, seed } as const;
    const paired = calc.compare({ y, a, b }, { ...common, other: "b", otherDirection: "higher" });
    // The two markers are independent, so they also serve as two groups.
    const g = Array.from({ length: 2 * y.length }, (_, row) => Number(row < y.length));
    const groups = calc.compare({ y: [...y, ...y], a: [...a, ...b], g }, { ...common, group: "g" });
    return {
      "Better or worse, whole AUC, paired": isClaim(paired.tests.auc.verdict),
      "Better or worse, whole AUC, by group": isClaim(groups.tests.auc.verdict),
      "Better or worse, partial AUC, paired": isClaim(paired.tests.partial.verdict),
      "Better or worse, partial AUC, by group": isClaim(groups.tests.partial.verdict),
      "A curve is asymmetric": paired.first.fit?.asymmetric ?? false,
      "Above chance": auc === 0.5 ? paired.first.aboveChance : undefined,
      "Below chance": paired.first.belowChance,
    };
  };
  return [`${cases} + ${controls}, AUC ${auc}`, trial];
}

/** Independent standard normal columns. */
function noise(columns: number, people: number, seed: number): Float64Array[] {
  const aucs = Array.from({ length: columns }, () => 0.5);
  return calc.simulate({ aucs, cases: 1, controls: people - 1, seed }).markers;
}

/** Each person is a case with this chance. */
function outcomes(people: number, rate: number, seed: number): Uint8Array {
  const [u, v] = noise(2, people, seed + 1e6) as [Float64Array, Float64Array];
  // The angle of two normal numbers is uniform.
  return Uint8Array.from(u, (x, row) => Number(Math.abs(Math.atan2(v[row]!, x)) < rate * Math.PI));
}

// Where the outcome ignores the risks and the threshold is the event rate, every policy has a net benefit of zero.

function fitted(terms: number, people: number, rate: number, replicates: number): Design {
  const names = Array.from({ length: terms + 1 }, (_, i) => `x${i}`);
  const models = [["x1"], names.slice(1), ["x0"]];
  const trial = (seed: number): Claims => {
    const columns = noise(names.length, people, seed).map((values, i) => [names[i], values]);
    const table = { y: outcomes(people, rate, seed), ...Object.fromEntries(columns) };
    const result = calc.models(table, { outcome: "y", models, thresholds: [rate], replicates, seed });
    const [nested, apart] = result.steps;
    if (replicates === 0) {
      return {
        "Nested: fits better": isClaim(nested!.byFit),
        "Nested: better or worse, by AUC": isClaim(nested!.verdict),
        "The larger model is above chance": result.models[1]!.aboveChance,
      };
    }
    return {
      "Nested: decisions improve or worsen": isClaim(nested!.decisions!.verdict),
      "Not nested: better or worse, by AUC": isClaim(apart!.verdict),
      "Not nested: decisions improve or worsen": isClaim(apart!.decisions!.verdict),
      "The larger model beats, or loses to, treating all or none": isClaim(result.models[1]!.usefulness!.verdict),
    };
  };
  return [`${terms} terms, ${people} people, rate ${rate}`, trial];
}

/** With `stated`, half the people are cases, and the rate is given as the prevalence. */
function given(people: number, rate: number, stated = false): Design {
  const riskOf = (shift: number): number => 1 / (1 + ((1 - rate) / rate) * Math.exp(-shift));
  const trial = (seed: number): Claims => {
    const y = stated ? Uint8Array.from({ length: people }, (_, row) => row % 2) : outcomes(people, rate, seed);
    const [u, v] = noise(2, people, seed) as [Float64Array, Float64Array];
    // The log likelihood ratio of a normal marker that is one SD higher in cases.
    const evidence = (x: number, row: number): number => x + y[row]! - 0.5;
    const table = {
      y,
      a: u.map(riskOf),
      b: v.map(riskOf),
      sparing: v.map((x, row) => riskOf(Math.min(x, u[row]! + 1.5))),
      one: u.map((x, row) => riskOf(evidence(x, row))),
      both: u.map((x, row) => riskOf(evidence(x, row) + evidence(v[row]!, row))),
    };
    // The bootstrap can only withdraw one of these claims.
    const common = { outcome: "y", riskScale: "fraction", thresholds: [rate], replicates: 0 } as const;
    const run = (risks: string[]): ModelsResult =>
      calc.models(table, { ...common, risks, prevalence: stated ? rate : undefined });
    const useless = run(["a", "b", "sparing"]);
    const faulted = run(["one", "both"]).models.map(({ miscalibration }) => miscalibration !== undefined);
    return {
      "Better or worse, by AUC": isClaim(useless.steps[0]!.verdict),
      "Decisions improve or worsen": isClaim(useless.steps[0]!.decisions!.verdict),
      "The same, where few people cross the threshold": isClaim(useless.steps[1]!.decisions!.verdict),
      "Beats, or loses to, treating all or none": isClaim(useless.models[0]!.usefulness!.verdict),
      "A model is miscalibrated": faulted[1],
      "Either of two is": faulted.includes(true),
    };
  };
  return [stated ? `${people / 2} + ${people / 2}, prevalence ${rate}` : `${people} people, rate ${rate}`, trial];
}

export function benchClaims(): void {
  const sizes = [
    [10, 10],
    [10, 90],
    [90, 10],
    [50, 50],
    [200, 200],
  ] as const;
  falseClaims(
    "Markers",
    [0.5, 0.8].flatMap((auc) => sizes.map(([cases, controls]) => markers(auc, cases, controls))),
    5000,
  );
  const studies = [
    [2, 40, 0.5],
    [2, 200, 0.1],
    [5, 250, 0.2],
    [10, 200, 0.5],
    [10, 500, 0.2],
  ] as const;
  const fits = (replicates: number): Design[] =>
    studies.map(([terms, people, rate]) => fitted(terms, people, rate, replicates));
  falseClaims("Fitted models, by their tests", fits(0), 5000);
  falseClaims("Fitted models, by their corrected intervals", fits(200), 1000);
  falseClaims(
    "Given risks",
    [given(40, 0.5), given(100, 0.1), given(400, 0.05), given(500, 0.2), given(40, 0.1, true), given(300, 0.02, true)],
    5000,
  );
}
