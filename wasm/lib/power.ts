// Planning a study: sample sizes by formula, and power by simulation.
import type { Core } from "./core.js";
import type { Memory } from "./data/memory.js";
import type { Plan, Work } from "./data/plan.js";
import { defaults } from "./defaults.js";
import type * as C from "./generated/core.js";
import { check, number, numbers } from "./schema.js";

export interface PowerParameters {
  auc: number;
  otherAuc: number;
  /** Of the two markers, within groups. */
  correlation?: number;
  cases: number;
  controls: number;
  /** Each marker's variance in cases over that in controls. Unequal ratios make the curves cross. */
  varianceRatio?: number;
  otherVarianceRatio?: number;
  maxFpr?: number;
  /** The two-sided significance level. */
  alpha?: number;
  /** Studies to simulate at each size. 0 gives the formulas alone. */
  runs?: number;
  /** Bootstrap replicates for the partial test, within each study. */
  replicates?: number;
  seed?: number;
  /** Further study sizes to simulate, as multiples of this one. */
  sizes?: readonly number[];
  /** The power that the sample sizes aim for. */
  power?: number;
  /** The value that `auc` alone is tested against. */
  referenceAuc?: number;
  /** The full width of a 95% interval to aim for, of `auc` or of this sensitivity or specificity. */
  width?: number;
  sensitivity?: number;
  specificity?: number;
}

const schema = {
  auc: number,
  otherAuc: number,
  correlation: number,
  cases: number,
  controls: number,
  varianceRatio: number,
  otherVarianceRatio: number,
  maxFpr: number,
  alpha: number,
  runs: number,
  replicates: number,
  seed: number,
  sizes: numbers,
  power: number,
  referenceAuc: number,
  width: number,
  sensitivity: number,
  specificity: number,
};

export interface PowerResult extends Omit<C.StudyPlan, "effort"> {
  /** The shares of simulated studies that reject, with their Monte Carlo error. */
  aucTest: C.Estimate | undefined;
  partialTest: C.Estimate | undefined;
  referenceTest: C.Estimate | undefined;
  /** Of the whole AUC's test against the partial one. */
  verdict: C.SimulatedPower["verdict"] | undefined;
  /** The same at every size, from the smallest. */
  bySize: C.SimulatedPower[];
}

export function planPower(core: Core, memory: Memory, given: PowerParameters): Plan<PowerResult> {
  const query = check(schema, given, defaults.power);
  const { effort, ...formulas } = core.studyPlan(query);
  // The targets of the formulas play no part in the simulation.
  const simulated = { ...query, power: 0, width: 0, sensitivity: 0, specificity: 0 };
  const work = memory.recall(core, "power", [simulated], (): Work => ({
    drawer: "powerDraws",
    inputs: [query],
    seed: query.seed,
    replicates: query.runs,
    cost: 4 * effort,
    rows: (query.cases + query.controls) * Math.max(1, ...query.sizes),
    bytesPerRow: 100,
  }));
  return {
    work: query.runs > 0 ? work : undefined,
    result(draws) {
      const sizes = draws ? core.simulatedPower(query, draws) : [];
      const [own] = sizes;
      return {
        aucTest: own?.aucTest,
        partialTest: own?.partialTest,
        referenceTest: own?.referenceTest,
        verdict: own?.verdict,
        bySize: sizes.toSorted((a, b) => a.cases + a.controls - b.cases - b.controls),
        ...formulas,
      };
    },
  };
}
