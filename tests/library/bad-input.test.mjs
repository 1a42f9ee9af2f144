import { InputError, load } from "aucalc";
import { describe, expect, test } from "vitest";
import { endsOf, examplesOf } from "./described.mjs";

const calc = await load();

function expectRefusal(call, parameter, message) {
  expect(call).toThrow(InputError);
  expect(call).toThrow(expect.objectContaining({ parameter, message: expect.stringMatching(message) }));
}

describe.each(examplesOf(calc))("$view from $given", ({ view, values, parameters }) => {
  test.each(parameters)("refuses what cannot be $name, in its result and its curves", ({ name, kind }) => {
    const refuses = (answer, value) => expectRefusal(() => answer({ ...values, [name]: value }), name, /must be/);
    for (const value of ["0.8", null, NaN, true, {}, [null]]) {
      refuses(calc[view], value);
      refuses(calc.curves[view], value);
    }
    const mayBeNegative = kind.control === "number" && endsOf(kind)[0] < 0;
    // A perfect test has an infinite odds ratio, and likelihood ratio.
    for (const value of [mayBeNegative ? -Infinity : -1, ...(/^dor$|LikelihoodRatio/.test(name) ? [] : [Infinity])]) {
      refuses(calc[view], value);
      // The curves do not depend on these.
      if (!["aucLow", "aucHigh", "margin"].includes(name)) refuses(calc.curves[view], value);
    }
  });

  test("refuses an unknown name, and arguments that are not an object", () => {
    expectRefusal(() => calc[view]({ ...values, colour: 1 }), "colour", /no parameter.*Choose from/);
    for (const value of [undefined, null, 0.8, []]) expectRefusal(() => calc[view](value), "parameters", /an object/);
  });

  test("answers as before after many refusals", () => {
    const before = calc[view](values);
    const [[name, value]] = Object.entries(values);
    const outOfRange = { ...values, [name]: Array.isArray(value) ? [-Infinity] : -Infinity };
    for (let i = 0; i < 2000; i++) expect(() => calc[view](outOfRange)).toThrow(InputError);
    expect(calc[view](values)).toEqual(before);
  });
});

const valid = {
  sensitivity: {
    auc: 0.8,
    specificity: 0.9,
    prevalence: 0.1,
    varianceRatio: 1,
    model: "binormal",
    specificities: [0.8],
  },
  accuracy: { auc: 0.8, aucLow: 0.7, aucHigh: 0.9, maxFpr: 0.2, model: "binormal" },
  utility: { auc: 0.8, prevalence: 0.1, threshold: 0.2, varianceRatio: 1, margin: 0.01 },
  increment: { auc: 0.8, newAuc: 0.85, prevalence: 0.1, threshold: 0.2, specificity: 0.9, weakEffect: 0.2 },
  predictors: { effects: [0.5], correlations: [[1]] },
  counts: { tp: 8, fn: 2, fp: 3, tn: 7, prevalence: 0.1, threshold: 0.2 },
};

const matrix = (text) => text.split(";").map((row) => row.trim().split(" ").map(Number));
const two = { effects: [1, 1] };

test.each([
  ["sensitivity", { auc: 80 }, "auc", /from 0\.5 to 1.*enter 0\.8\./],
  ["sensitivity", { auc: 0.3 }, "auc", /lower values.*enter 0\.7\./],
  ["sensitivity", { specificity: 95 }, "specificity", /enter 0\.95\./],
  ["sensitivity", { specificity: undefined }, "specificity", /two of/],
  ["sensitivity", { sensitivity: 0.7 }, "sensitivity", /only two/],
  ["sensitivity", { auc: undefined, sensitivity: 0.6, specificity: 0.1 }, "sensitivity", /false-positive rate/],
  ["sensitivity", { prevalance: 0.1 }, "prevalance", /Did you mean “prevalence”/],
  ["sensitivity", { model: "normal" }, "model", /binormal or constant-dor/],
  ["sensitivity", { varianceRatio: 101 }, "varianceRatio", /0\.01 to 100/],
  ["accuracy", { dor: 9 }, "dor", /not both/],
  ["accuracy", { auc: undefined }, "auc", /either auc or dor/],
  ["accuracy", { auc: undefined, dor: 0.25 }, "dor", /1 or more.*enter 4\./],
  ["accuracy", { aucHigh: undefined }, "aucHigh", /both limits/],
  ["accuracy", { aucLow: 0.85 }, "aucLow", /at most the AUC/],
  ["accuracy", { aucHigh: 0.75 }, "aucHigh", /at least the AUC/],
  ["accuracy", { maxFpr: 0 }, "maxFpr", /above 0/],
  ["utility", { slope: 0.2 }, "slope", /not both/],
  ["utility", { auc: undefined, slope: 20 }, "slope", /enter 0\.2\./],
  ["utility", { costRatio: 0.25 }, "costRatio", /not both/],
  ["utility", { threshold: undefined, costRatio: 0 }, "costRatio", /must be from/],
  ["utility", { prevalence: 1 }, "prevalence", /For 1%, enter 0\.01/],
  ["utility", { prevalence: 1e-200 }, "prevalence", /at least 1e-100/],
  ["increment", { newAuc: 0.75 }, "newAuc", /at least the old one.*swap/],
  ["increment", { effect: 0.5 }, "effect", /not both/],
  ["increment", { newAuc: undefined, effect: -0.5 }, "effect", /0 to 10/],
  ["increment", { auc: undefined }, "auc", /missing/],
  ["predictors", { effects: [] }, "effects", /1 to 20/],
  ["predictors", { effects: Array(21).fill(0.1) }, "effects", /1 to 20/],
  ["predictors", two, "correlations", /each of the 2 effects/],
  ["predictors", { ...two, correlations: matrix("1 0.2; 0.3 1") }, "correlations", /must be equal/],
  ["predictors", { ...two, correlations: matrix("2 0; 0 1") }, "correlations", /diagonal/],
  ["predictors", { ...two, correlations: matrix("1 1; 1 1") }, "correlations", /distinct/],
  // r23 lies within r12 r13 ± sqrt((1 - r12²)(1 - r13²)) = 0.64 ± 0.36.
  [
    "predictors",
    { effects: [1, 1, 1], correlations: matrix("1 0.8 0.8; 0.8 1 -0.8; 0.8 -0.8 1") },
    "correlations",
    /predictors 2 and 3 must lie between 0\.28 and 1,/,
  ],
  ["counts", { fp: 2.5 }, "fp", /whole number/],
  ["counts", { tp: 0, fn: 0 }, "tp", /one person with the disease/],
  ["counts", { fp: 0, tn: 0 }, "tn", /one person without the disease/],
])("%s with %j blames %s and says what to do", (view, change, parameter, message) => {
  expectRefusal(() => calc[view]({ ...valid[view], ...change }), parameter, message);
});

test("minus zero counts as zero", () => {
  expect(calc.counts({ tp: 1, fn: -0, fp: 0, tn: 1 })).toEqual(calc.counts({ tp: 1, fn: 0, fp: 0, tn: 1 }));
});
