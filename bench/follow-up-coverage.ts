// Coverage and false claims where follow-up is censored.
import { falseClaims, isClaim } from "./claims.ts";
import { coverage, type Trial } from "./coverage.ts";
import { calc, exponentials, firstOf, normals } from "./inputs.ts";

/** The people, and the hazards of censoring and of a competing event. */
type Design = [label: string, rows: number, censoring: number, competing: number];
const designs: Design[] = [
  ["100 events, 40% censored", 450, 0.14, 0],
  ["The same, with competing events", 500, 0.16, 0.06],
  ["30 events, 40% censored", 135, 0.14, 0],
];
const [horizon, baseline, effect] = [5, 0.055, 0.6];

/** `a` and `b` are equally good, `c` and `d` are noise, and `risk` is the true risk. */
function draw([, rows, censoring, competing]: Design, seed: number): Record<string, Float64Array | Uint8Array> {
  const [a, b, c, d] = normals(rows, 4, 4 * seed) as [Float64Array, Float64Array, Float64Array, Float64Array];
  const hazard = (score: number): number => baseline * Math.exp(effect * score);
  const riskAt = (score: number): number =>
    (hazard(score) / (hazard(score) + competing)) * -Math.expm1(-horizon * (hazard(score) + competing));
  const { outcome: y, time } = firstOf([
    exponentials(rows, 4 * seed + 1).map((unit) => unit / censoring),
    exponentials(rows, 4 * seed + 2).map((unit, row) => unit / hazard(a[row]! + b[row]!)),
    exponentials(rows, 4 * seed + 3).map((unit) => unit / competing),
  ]);
  return { y, time, a, b, c, d, risk: a.map((value, row) => riskAt(value + b[row]!)) };
}

const common = ([, , , competing]: Design, seed: number) =>
  ({
    outcome: "y",
    event: 1,
    competing: competing > 0 ? [2] : [],
    time: "time",
    horizon,
    replicates: 200,
    seed,
    missingCodes: [],
  }) as const;

function figures(
  table: ReturnType<typeof draw>,
  settings: ReturnType<typeof common> | object,
): Record<string, Trial[string][0]> {
  const given = settings as ReturnType<typeof common>;
  const { logit, atCutoff } = calc.marker(table, { ...given, marker: "a", cutoff: 0.5 });
  const { tests } = calc.compare(table, { ...given, marker: "risk", other: "a" });
  const [model] = calc.models(table, { ...given, risks: ["risk"], riskScale: "fraction", thresholds: [0.3] }).models;
  const [fit] = calc.models(table, { ...given, models: [["a", "b"]], replicates: 0 }).models;
  return {
    "AUC, logit": logit.auc,
    "Partial AUC, logit": logit.partialAuc,
    "Paired difference in AUC": tests.auc.difference,
    Sensitivity: atCutoff.sensitivity,
    Specificity: atCutoff.specificity,
    PPV: atCutoff.ppv,
    NPV: atCutoff.npv,
    "Net benefit of given risks": model!.atThreshold[0]!.netBenefit,
    "Their Brier score": model!.brier,
    "Their calibration slope": model!.calibrationSlope,
    "Their observed over expected": model!.observedToExpected,
    "Their Harrell’s C": model!.concordance,
    "A fitted coefficient": fit!.terms[0]!.coefficient,
  };
}

/** The truth is the figure in a million such people. */
function intervals(design: Design): [string, (seed: number) => Trial] {
  const [label, , ...hazards] = design;
  const truth = figures(draw([label, 1e6, ...hazards], 1e6), { ...common(design, 1), replicates: 0 });
  const trial = (seed: number): Trial => {
    const found = Object.entries(figures(draw(design, seed), common(design, seed)));
    return Object.fromEntries(found.map(([name, interval]) => [name, [interval, truth[name]!.estimate]]));
  };
  return [label, trial];
}

function claims(design: Design): Parameters<typeof falseClaims>[1][number] {
  const trial = (seed: number): Record<string, boolean | undefined> => {
    const [table, given] = [draw(design, seed), { ...common(design, seed), replicates: 0 }];
    const useless = calc.marker(table, { ...given, marker: "c" });
    const noise = calc.models(table, { ...given, models: [["c"], ["c", "d"]] });
    const [{ hazardChecks }] = calc.models(table, { ...given, models: [["a", "b", "c"]] }).models as [
      (typeof noise.models)[0],
    ];
    return {
      "A useless marker beats chance, or loses to it": useless.aboveChance || useless.belowChance,
      "Better or worse, whole AUC": isClaim(calc.compare(table, { ...given, marker: "a", other: "b" }).verdict),
      "One term of noise fits better": noise.steps[0]!.byFit === "better",
      "The hazard ratio of noise varies": noise.models.some((model) => model.hazardChecks.some(({ varies }) => varies)),
      // With a competing event, these hazards are proportional and those of the subdistribution are not.
      "A true, constant hazard ratio varies": design[3] > 0 ? undefined : hazardChecks.some(({ varies }) => varies),
      "True risks are miscalibrated": Boolean(
        calc.models(table, { ...given, risks: ["risk"], riskScale: "fraction" }).models[0]!.miscalibration,
      ),
    };
  };
  return [design[0], trial];
}

export function benchFollowUpCoverage(): void {
  coverage("Follow-up", designs.map(intervals), 2000);
  falseClaims("Follow-up", designs.map(claims), 2000);
}
