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

test("utility at the limits of an AUC's interval is utility at those AUCs", () => {
  const setting = { prevalence: 0.04, threshold: 0.2 };
  const { atLimits } = calc.utility({ auc: 0.78, aucLow: 0.72, aucHigh: 0.84, ...setting });
  const alone = [0.72, 0.84].map((auc) => calc.utility({ auc, ...setting }));
  expect(atLimits).toEqual(alone.map(({ auc, netBenefit, bestStrategy }) => ({ auc, netBenefit, bestStrategy })));
  expect(atLimits.map(({ bestStrategy }) => bestStrategy)).toEqual(["none", "model"]);
  expect(() => calc.utility({ auc: 0.78, aucLow: 0.8, aucHigh: 0.84 })).toThrow("at most the AUC");
});
