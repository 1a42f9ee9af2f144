// How often each kind of 95% interval holds the true value, in simulated studies. A study with no interval is a miss.
import { type Estimate, InputError, type ModelPerformance, type StepPerformance } from "aucalc";
import { benchClaims } from "./claims.ts";
import { calc } from "./inputs.ts";
import { printTable } from "./report.ts";

export type Trial = Record<string, [interval: Estimate | undefined, truth: number]>;

export function coverage(
  title: string,
  designs: [label: string, trial: (seed: number) => Trial | undefined][],
  runs: number,
): void {
  const columns = designs.map(([, trial]) => {
    const trials = Array.from({ length: runs }, (_, run) => trial(run + 1)).filter((each) => each !== undefined);
    const covers = ([interval, truth]: Trial[string]): boolean =>
      interval?.low !== undefined && interval.low <= truth && truth <= interval.high!;
    return Object.keys(trials[0]!).map(
      (kind) =>
        [kind, Math.round((100 * trials.filter((each) => covers(each[kind]!)).length) / trials.length)] as const,
    );
  });
  const rows = columns[0]!.map(([kind], i) => [kind, ...columns.map((column) => column[i]![1])]);
  printTable(
    `${title}: coverage in %, over ${runs} studies each`,
    ["Interval", ...designs.map(([label]) => label)],
    rows,
  );
}

function markers(auc: number, cases: number, controls: number): [string, (seed: number) => Trial] {
  const otherAuc = auc - 0.07;
  const [curve, otherCurve] = [auc, otherAuc].map((each) =>
    calc.accuracy({ auc: each, model: "binormal", maxFpr: 0.2 }),
  );
  const implied = calc.accuracy({ auc });
  const partial = curve!.partialAuc.estimate;
  // A fixed cut-off: controls are standard normal, so this one has a specificity of 0.8.
  const cutoff = 0.8416212335729143;
  const at = (prevalence: number): ReturnType<typeof calc.sensitivity> =>
    calc.sensitivity({ auc, specificity: 0.8, prevalence });
  const stated = at(0.1);
  const netBenefit = 0.1 * stated.sensitivity - 0.9 * stated.falsePositiveRate * 0.25;
  const band = calc.sensitivity({ auc, specificity: 0.91 }).sensitivity;
  const trial = (seed: number): Trial => {
    const draw = (each: number): { y: Uint8Array; a: Float64Array; b: Float64Array } => {
      const {
        outcomes,
        markers: [a, b],
      } = calc.simulate({ aucs: [auc, otherAuc], correlation: 0.5, cases, controls, seed: each });
      return { y: outcomes, a: a!, b: b! };
    };
    const [table, apart] = [draw(seed), draw(seed + 1e6)];
    const common = { outcome: "y", marker: "a", replicates: 500, seed };
    const one = calc.marker(table, { ...common, cutoff, prevalence: 0.1, threshold: 0.2 });
    const two = calc.compare(table, { ...common, other: "b" });
    const groups = calc.compare(
      {
        y: [...table.y, ...apart.y],
        a: [...table.a, ...apart.b],
        g: [...table.y].map(() => 1).concat([...apart.y].map(() => 2)),
      },
      { ...common, group: "g", replicates: 0 },
    );
    const [low, high] = [one.curves.band!.low.y[12]!, one.curves.band!.high.y[12]!];
    const { atCutoff } = one;
    return {
      "AUC, DeLong": [one.auc, auc],
      "AUC, logit": [one.logit.auc, auc],
      "Constant DOR, from DeLong": [one.dor, implied.dor.estimate],
      "Constant DOR, from logit": [one.logit.dor, implied.dor.estimate],
      "Bias, from DeLong": [one.bias, implied.bias.estimate],
      "Bias, from logit": [one.logit.bias, implied.bias.estimate],
      "Partial AUC, percentile": [one.partialAuc, partial],
      "Partial AUC, logit": [one.logit.partialAuc, partial],
      "ROC band, at specificity 0.91": [{ ...one.auc, low, high }, band],
      "Paired difference in AUC": [two.difference, auc - otherAuc],
      "Unpaired difference in AUC": [groups.difference, auc - otherAuc],
      "Difference in partial AUC": [two.partialDifference, partial - otherCurve!.partialAuc.estimate],
      "The same, allowing for a small sample": [
        two.tests.partial.difference,
        partial - otherCurve!.partialAuc.estimate,
      ],
      "Sensitivity, Wilson": [atCutoff.sensitivity, stated.sensitivity],
      "Youden index": [atCutoff.youden, stated.youden],
      "Odds ratio": [atCutoff.dor, stated.dor!],
      "Positive likelihood ratio": [atCutoff.positiveLikelihoodRatio, stated.positiveLikelihoodRatio!],
      "NPV at a stated prevalence": [atCutoff.npv, stated.npv!],
      "Net benefit": [atCutoff.netBenefit, netBenefit],
    };
  };
  return [`${cases} + ${controls}, AUC ${auc}`, trial];
}

function figures(model: ModelPerformance, step: StepPerformance): Record<string, Estimate | undefined> {
  return {
    "AUC, DeLong": model.auc,
    "AUC, logit": model.aucLogit,
    "Discrimination slope": model.slope,
    "Brier score": model.brier,
    "Calibration intercept": model.calibrationIntercept,
    "Calibration slope": model.calibrationSlope,
    "Net benefit": model.atThreshold[0]!.netBenefit,
    "Sensitivity at specificity 0.85": model.atSpecificity[0]!.sensitivity,
    "Sensitivity at the threshold": model.atThreshold[0]!.sensitivity,
    "PPV at the threshold": model.atThreshold[0]!.ppv,
    "Change in AUC": step.deltaAuc,
    IDI: step.idi,
    "Change in net benefit": step.atThreshold[0]!.deltaNetBenefit,
    "Change in relative utility": step.atThreshold[0]!.deltaRelativeUtility,
    "Change in sensitivity at specificity 0.85": step.atSpecificity[0]!.deltaSensitivity,
    "Event NRI": step.atThreshold[0]!.eventNri,
    "Continuous NRI": step.continuousNri,
  };
}

/**
 * Cohorts are drawn from one large population, and the truth is how the same risks do in all of it. With a
 * `prevalence`, half the people are drawn as cases.
 */
function models(size: number, fitted: boolean, prevalence?: number): [string, (seed: number) => Trial | undefined] {
  const { outcomes, markers: all } = calc.simulate({ aucs: [0.7, 0.62, 0.55, 0.66], cases: 6000, controls: 24_000 });
  const lists = [
    ["x0", "x1", "x2"],
    ["x0", "x1", "x2", "x3"],
  ];
  const common = { outcome: "y", prevalence, thresholds: [prevalence ?? 0.2], specificities: [0.85] };
  const population: Record<string, Uint8Array | Float64Array> = {
    y: outcomes,
    ...Object.fromEntries(all.map((values, i) => [`x${i}`, values])),
  };
  const risksOf = ({ models: fits }: ReturnType<typeof calc.models>): Record<string, Float64Array> =>
    Object.fromEntries(
      fits.map(({ intercept, terms }, i) => [
        `r${i}`,
        all[0]!.map(
          (_, row) =>
            1 /
            (1 +
              Math.exp(-terms.reduce((sum, term, j) => sum + term.coefficient.estimate * all[j]![row]!, intercept!))),
        ),
      ]),
    );
  const truthOf = (risks: Record<string, Float64Array>): ReturnType<typeof figures> => {
    const truth = calc.models({ y: outcomes, ...risks }, { ...common, risks: ["r0", "r1"], replicates: 0 });
    return figures(truth.models[1]!, truth.steps[0]!);
  };
  const best = calc.models(population, { ...common, models: lists, replicates: 0 });
  const given = risksOf(best);
  const givenTruth = truthOf(given);
  const trial = (seed: number): Trial | undefined => {
    let state = seed * 7919;
    const drawn = (first: number, end: number): number =>
      first + ((state = (state * 48271) % 2147483647) % (end - first));
    const rows = Array.from({ length: size }, (_, i) =>
      prevalence === undefined ? drawn(0, outcomes.length) : i % 2 ? drawn(0, 6000) : drawn(6000, outcomes.length),
    );
    const cohort = Object.fromEntries(
      Object.entries({ ...population, ...given }).map(([name, values]) => [name, rows.map((row) => values[row]!)]),
    );
    try {
      const result = calc.models(cohort, {
        ...common,
        ...(fitted ? { models: lists } : { risks: ["r0", "r1"] }),
        replicates: fitted ? 200 : undefined,
        seed,
      });
      const [model, step] = [result.models[1]!, result.steps[0]!];
      const truth = fitted ? truthOf(risksOf(result)) : givenTruth;
      const found = Object.entries(figures(model.corrected ?? model, step.corrected ?? step)).map(
        ([kind, interval]) => [kind, [interval, truth[kind]!.estimate]],
      );
      const odds = ["Odds ratio, Wald", [model.terms[3]?.oddsRatio, best.models[1]!.terms[3]!.oddsRatio!.estimate]];
      return Object.fromEntries(fitted ? [...found, odds] : found) as Trial;
    } catch (error) {
      if (error instanceof InputError) return undefined; // separation gets a message, not an interval
      throw error;
    }
  };
  return [prevalence === undefined ? `${size} people` : `${size / 2} + ${size / 2}, prevalence ${prevalence}`, trial];
}

export function benchCoverage(): void {
  const sizes: [number, number][] = [
    [15, 15],
    [50, 50],
    [200, 200],
  ];
  coverage(
    "Markers",
    [0.75, 0.9, 0.97].flatMap((auc) => sizes.map(([cases, controls]) => markers(auc, cases, controls))),
    1000,
  );
  coverage("Given risks", [...[100, 300, 1000].map((size) => models(size, false)), models(300, false, 0.02)], 2000);
  coverage(
    "Fitted models, corrected for optimism",
    [...[100, 300, 1000].map((size) => models(size, true)), models(300, true, 0.02)],
    500,
  );
  benchClaims();
}
