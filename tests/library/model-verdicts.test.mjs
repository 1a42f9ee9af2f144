// What the core concludes of risk models, and how given risks are read.
import { load } from "aucalc";
import { describe, expect, test } from "vitest";
import { generator, mean } from "./oracles.mjs";

const calc = await load();
const times = (length, make) => Array.from({ length }, (_, i) => make(i));
const expit = (x) => 1 / (1 + Math.exp(-x));
const run = (data, more) => calc.models(data, { outcome: "y", replicates: 0, ...more });
const names = [..."abcdefghijk"];

/** The outcome follows a alone, with these log odds. The other columns are noise. */
function cohort(seed, size, effect, intercept = 0) {
  const { normal, uniform } = generator(seed * 7919);
  const columns = Object.fromEntries(names.map((name) => [name, times(size, normal)]));
  const logOdds = columns.a.map((value) => intercept + effect * value);
  return { ...columns, logOdds, y: logOdds.map((value) => Number(uniform() < expit(value))) };
}

function refusal(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  throw new Error("It was accepted.");
}

describe("fitted models", () => {
  const data = cohort(1, 400, 1.2);

  test("nested ones are judged by likelihood ratio, as the new against the old", () => {
    const { steps } = run(data, { models: [["b"], ["b", "a"], ["b", "a", "c"], ["c"]] });
    expect(steps.map(({ verdict }) => verdict)).toEqual(["better", "unclear", "worse"]);
    for (const { p, evidence, byFit } of steps) expect([evidence.p, byFit !== "unclear"]).toEqual([p, p < 0.05]);
  });

  test("others have no p-value, and their verdict waits for the corrected interval", () => {
    const models = [["b", "c"], ["a"], ["d"], ["e"]];
    const { steps, notes } = run(data, { models });
    expect(steps.map(({ test: kind, p }) => [kind, p])).toEqual(times(3, () => [undefined, undefined]));
    expect(steps.map(({ verdict }) => verdict)).toEqual([undefined, undefined, "unclear"]);
    expect(steps[0].decisions.verdict).toBeUndefined();
    expect(notes.join()).toMatch(/model 2 has no p-value.*not nested/);
    const corrected = run(data, { models, replicates: 100 }).steps;
    expect(corrected.map(({ verdict }) => verdict)).toEqual(["better", "worse", "unclear"]);
    expect(corrected[0].decisions.verdict).toBe("better");
  });

  test("a total is tested against its parts on the one term that they add", () => {
    const total = data.a.map((value, row) => value + 3 * data.b[row]);
    const { steps } = run({ ...data, total }, { models: [["total"], ["a", "b"]], replicates: 100 });
    expect(steps[0].verdict).toBe("better");
  });

  test("ten terms of noise seldom beat one, though their corrected interval often says so", () => {
    const results = times(150, (seed) =>
      run(cohort(seed + 1, 200, 0), { models: [["a"], names.slice(1)], replicates: 40, specificities: [] }),
    );
    const count = (claim) => results.filter(claim).length;
    expect(count(({ steps }) => steps[0].mayBeOverfitting)).toBeGreaterThan(9);
    expect(count(({ steps }) => steps[0].verdict !== "unclear")).toBeLessThanOrEqual(9);
    expect(count(({ steps }) => steps[0].decisions.verdict !== "unclear")).toBeLessThanOrEqual(9);
    expect(count(({ models }) => models[1].aboveChance)).toBeLessThanOrEqual(9);
    for (const { verdict, evidence, decisions } of results.map(({ steps }) => steps[0])) {
      expect(evidence.difference.low > 0).toBe(verdict === "better");
      expect(decisions.gain.low > 0).toBe(decisions.verdict === "better");
    }
  });

  test("in a small sample the likelihood ratio is scaled down, and R's p-value stands beside it", () => {
    const y = [0, 0, 1, 0, 0, 0, 1, 0, 1, 0, 1, 1, 0, 1, 1, 1];
    const a = [3, 1, 4, 1, 5, 9, 2, 6, 5, 3, 5, 8, 9, 7, 9, 3];
    const [step] = run({ y, a, b: times(16, (row) => row) }, { models: [["a"], ["a", "b"]] }).steps;
    // anova of two glm fits, and pchisq of its deviance over 1 + 3.5 / 16.
    expect([step.p, step.evidence.p]).toEqual([expect.closeTo(0.025198163373, 7), expect.closeTo(0.042606512813, 7)]);
  });

  test("the harm of testing counts against the model that needs the test", () => {
    const settings = { models: [["b"], ["b", "a"]], replicates: 100 };
    const [free, costly] = [0, 0.5].map((harm) => run(data, { ...settings, harm }));
    expect([free, costly].map(({ steps }) => steps[0].decisions.verdict)).toEqual(["better", "worse"]);
    expect([free, costly].map(({ models }) => models[1].usefulness.verdict)).toEqual(["better", "worse"]);
    expect(costly.steps[0].decisions.gain.estimate).toBeCloseTo(free.steps[0].decisions.gain.estimate - 0.5, 12);
  });

  test("near copies are named, and neither a rare category nor a narrow overlap is taken for one", () => {
    const kg = data.a.map((value) => Math.round(750 + 150 * value) / 10);
    const lb = kg.map((value) => Math.round(22.0462 * value) / 10);
    const { models, notes } = run({ ...data, kg, lb }, { models: [["kg", "b", "lb"]] });
    expect(models[0].terms.map(({ nearCopy }) => nearCopy)).toEqual([true, false, true]);
    expect(notes.join()).toContain("“kg” and “lb” are near copies");

    const large = cohort(2, 5000, 0);
    const site = large.y.map((_, row) => (row < 8 ? "a" : "bc"[row % 2]));
    const sharp = large.a.map((value, row) => Number(value + large.b[row] + large.c[row] / 100 > 0));
    const others = [
      run({ ...large, site }, { models: [["site"]] }),
      run({ ...large, y: sharp }, { models: [["a", "b"]] }),
    ];
    expect(others.flatMap((result) => result.models[0].terms.filter(({ nearCopy }) => nearCopy))).toEqual([]);
  });
});

describe("given risks", () => {
  const data = cohort(3, 2000, 1, -1.5);
  const judged = (change, more) =>
    run({ y: data.y, r: data.logOdds.map((x) => expit(change(x))) }, { risks: ["r"], ...more }).models[0];

  test.each([
    [[], (x) => x],
    [["tooLow"], (x) => x - 0.5],
    [["tooHigh"], (x) => x + 0.5],
    [["tooExtreme"], (x) => 1.6 * x + 0.6],
    [["tooModerate"], (x) => 0.5 * x - 0.55],
  ])("miscalibration: %j", (faults, change) => {
    for (const more of [{}, { replicates: 50 }, { prevalence: mean(data.y) }]) {
      const { miscalibration = {} } = judged(change, more);
      expect(Object.keys(miscalibration).filter((fault) => miscalibration[fault])).toEqual(faults);
    }
  });

  test("a model is weighed against the better of treating all and treating none", () => {
    for (const threshold of [0.1, 0.4]) {
      const { usefulness, atThreshold } = judged((x) => x, { thresholds: [threshold] });
      const treatAll = (mean(data.y) - threshold) / (1 - threshold);
      expect(usefulness.gain.estimate).toBeCloseTo(atThreshold[0].netBenefit.estimate - Math.max(0, treatAll), 12);
      expect(usefulness.verdict).toBe("better");
    }
    expect(judged((x) => -3 - x, { thresholds: [0.4] }).usefulness.verdict).toBe("worse");
  });

  test("sparing 20 people, of whom none happens to be a case, does not show that decisions improve", () => {
    const table = {
      y: times(200, (row) => Number(row < 10)),
      old: times(200, () => 0.1),
      next: times(200, (row) => (row < 180 ? 0.1 : 0.01)),
    };
    const [step] = run(table, { risks: ["old", "next"], thresholds: [0.05], replicates: 200 }).steps;
    expect(step.decisions.verdict).toBe("unclear");
    // R's prop.test without correction, for 0 of 10; and Zou and Donner's sum of its limits for 0 and 20 of 200.
    expect(step.atThreshold[0].eventNri.low).toBeCloseTo(-0.277532799863, 10);
    expect(step.decisions.gain.low).toBeCloseTo(-0.01369455041, 10);
  });
});

describe("the scale of given risks", () => {
  const data = cohort(4, 5000, 0.2, -5.5);
  const fractions = data.logOdds.map(expit);
  const small = fractions.map((risk) => 100 * risk);
  const table = { y: data.y, fractions, small, large: small.map((risk) => 3 * risk) };
  const brier = (risks) => expect.closeTo(mean(risks.map((risk, row) => (data.y[row] - risk) ** 2)), 12);
  const briers = (risks, more) => run(table, { risks, ...more }).models.map((model) => model.brier.estimate);
  const tripled = brier(fractions.map((risk) => 3 * risk));

  test("percentages that are all under 1 are asked about, and the user's word settles it either way", () => {
    expect(Math.max(...small)).toBeLessThan(1);
    const { parameter, remedies } = refusal(() => briers(["small"]));
    expect(parameter).toBe("riskScale");
    expect(remedies.map(({ set }) => briers(["small"], set))).toEqual([[brier(fractions)], [brier(small)]]);
  });

  test("so are they beside fractions", () => {
    const { remedies } = refusal(() => briers(["fractions", "small"]));
    expect(briers(["fractions", "small"], remedies[0].set)).toEqual([brier(fractions), brier(fractions)]);
  });

  test.each([undefined, "fraction", "percent"])("values over 1 in one column alone, with the scale %s", (riskScale) => {
    const [mixed, alike] = refusal(() => briers(["fractions", "large"], { riskScale })).remedies;
    expect(briers(["fractions", "large"], mixed.set)).toEqual([brier(fractions), tripled]);
    expect(briers(["fractions", "large"], alike.set)).toEqual([brier(fractions.map((risk) => risk / 100)), tripled]);
  });

  test("a cell with a per cent sign is not divided twice", () => {
    const { models } = run({ y: [1, 0], r: ["80%", "0.5%"] }, { risks: ["r"], riskScale: "percent" });
    expect(models[0].brier.estimate).toBeCloseTo((0.2 ** 2 + 0.005 ** 2) / 2, 12);
  });

  test.each([
    [undefined, [1 + 1e-6, -1e-6, 0.5]],
    ["percent", [100.00001, -1e-9, 50]],
  ])("rounding just outside the range is taken off, with the scale %s", (riskScale, r) => {
    expect(run({ y: [1, 0, 0], r }, { risks: ["r"], riskScale }).models[0].brier.estimate).toBeCloseTo(0.25 / 3, 14);
    const further = r.with(0, r[0] * (1 + 1e-5));
    expect(refusal(() => run({ y: [1, 0, 0], r: further }, { risks: ["r"], riskScale })).parameter).toBe("risks");
  });
});
