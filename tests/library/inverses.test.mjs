import { load } from "aucalc";
import { expect, test } from "vitest";
import { combinations, relativeError } from "./fields.mjs";

const calc = await load();

const aucs = [0.5001, 0.64, 0.87, 0.995];
const models = ["binormal", "constant-dor"];
const expectSame = (actual, expected) => expect(relativeError(actual, expected)).toBeLessThan(1e-9);

test.each(combinations({ auc: aucs, specificity: [0.6, 0.999], model: models, varianceRatio: [0.7, 1, 5] }))(
  "any two of AUC, sensitivity and specificity return the third: %j",
  ({ auc, specificity, ...shape }) => {
    const { sensitivity } = calc.sensitivity({ auc, specificity, ...shape });
    expectSame(calc.sensitivity({ sensitivity, specificity, ...shape }).auc, auc);
    expectSame(calc.sensitivity({ auc, sensitivity, ...shape }).falsePositiveRate, 1 - specificity);
  },
);

test.each(combinations({ auc: aucs, model: models }))("AUC to DOR and back: %j", ({ auc, model }) => {
  const dor = calc.accuracy({ auc, model }).dor.estimate;
  expectSame(calc.accuracy({ dor, model }).auc.estimate - 0.5, auc - 0.5);
});

test.each(combinations({ auc: aucs, prevalence: [1e-5, 0.4, 0.98], varianceRatio: [0.01, 1, 100] }))(
  "AUC to slope and back: %j",
  ({ auc, ...setting }) => {
    const { slope } = calc.utility({ auc, ...setting });
    expectSame(calc.utility({ slope, ...setting }).auc - 0.5, auc - 0.5);
  },
);

test.each([1e-7, 0.3, 0.999])("threshold %f to cost ratio and back", (threshold) => {
  const { costRatio } = calc.utility({ auc: 0.8, threshold });
  expectSame(calc.utility({ auc: 0.8, costRatio }).threshold, threshold);
});

test.each(combinations({ auc: aucs, effect: [0.05, 2] }))("effect to new AUC and back: %j", ({ auc, effect }) => {
  const { newAuc } = calc.increment({ auc, effect });
  expectSame(calc.increment({ auc, newAuc }).effect, effect);
});

test("the curves that a table implies pass through its point", () => {
  const { binormalAuc, constantDorAuc } = calc.counts({ tp: 36, fn: 12, fp: 10, tn: 90 });
  const at = (auc, model) => calc.sensitivity({ auc: auc.estimate, specificity: 0.9, model }).sensitivity;
  expectSame(at(binormalAuc, "binormal"), 0.75);
  expectSame(at(constantDorAuc, "constant-dor"), 0.75);
});

test("each limit of an AUC's interval gives what that AUC would by itself, and one under 0.5 what 0.5 would", () => {
  const interval = { auc: 0.6, aucLow: 0.45, aucHigh: 0.75 };
  const [point, decision] = [{ specificity: 0.9 }, { prevalence: 0.04, threshold: 0.05 }];
  const curves = calc.curves.utility({ ...interval, ...decision }).band;
  [0.5, 0.75].forEach((auc, i) => {
    expect(calc.sensitivity({ auc, ...point })).toMatchObject(calc.sensitivity({ ...interval, ...point }).atLimits[i]);
    const { netBenefit, usefulRange, bestStrategy } = calc.utility({ auc, ...decision });
    expect(calc.utility({ ...interval, ...decision }).atLimits[i]).toMatchObject({
      netBenefit,
      usefulRange,
      bestStrategy,
    });
    calc.curves
      .utility({ auc, ...decision })
      .netBenefit.y.forEach((net, j) => expect(curves[i].y[j]).toBeCloseTo(net, 15));
  });
});

test("at a marker's default threshold, the prevalence, relative utility is Youden's index", () => {
  const table = { y: [1, 1, 1, 0, 0, 0, 0, 0], x: [9, 7, 2, 8, 4, 3, 1, 0] };
  for (const [prevalence, threshold] of [
    [undefined, 3 / 8],
    [0.02, 0.02],
  ]) {
    const result = calc.marker(table, { outcome: "y", marker: "x", cutoff: 7, prevalence, replicates: 0 });
    expect(result.threshold).toBe(threshold);
    expectSame(result.atCutoff.relativeUtility.estimate, 2 / 3 - 1 / 5);
  }
});
