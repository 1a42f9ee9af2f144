// Riley's sample sizes against pmsampsize and R's quadrature: see tests/reference/model_sizes.R.
import { load } from "aucalc";
import { expect, test } from "vitest";
import reference from "../reference/model-sizes.json" with { type: "json" };

const calc = await load();
const study = { auc: 0.8, otherAuc: 0.85, cases: 100, controls: 100 };
const planned = (more) => calc.power({ ...study, ...more });
const criteria = {
  development: ["shrinkage", "optimism", "overallRisk"],
  validation: ["observedToExpected", "calibrationSlope", "auc"],
};

test.each(reference)("each criterion, at $given", ({ given, ...expected }) => {
  const { coxSnell, sampleSize } = planned(given);
  expect(coxSnell).toBeCloseTo(expected.coxSnell, 11);
  for (const [stage, names] of Object.entries(criteria)) {
    const most = Math.max(...expected[stage]);
    expect(sampleSize[stage]).toMatchObject({
      people: most,
      cases: Math.ceil(most * given.prevalence),
      binding: names[expected[stage].indexOf(most)],
      criteria: names.map((criterion, i) => ({ criterion, people: expected[stage][i] })),
    });
  }
  // From an AUC, pmsampsize simulates its R squared.
  expect(Math.abs(sampleSize.development.people / expected.simulated - 1)).toBeLessThan(0.03);
});

test("the curves pass through the sizes", () => {
  const { curves, sampleSize } = planned({ prevalence: 0.2, terms: 15 });
  for (const stage of Object.keys(criteria)) {
    const { x, y } = curves[stage];
    expect(y[x.findIndex((auc) => Math.abs(auc - 0.8) < 1e-9)]).toBe(sampleSize[stage].people);
  }
});

test("each size waits for what it needs, and nothing is simulated unless that is asked for", () => {
  expect(planned({ runs: 0 }).sampleSize).toMatchObject({ development: undefined, validation: undefined });
  const { sampleSize, aucTest } = planned({ prevalence: 0.1 });
  expect([sampleSize.development, sampleSize.validation.binding, aucTest]).toEqual([
    undefined,
    "calibrationSlope",
    undefined,
  ]);
  expect(planned({ prevalence: 0.1, runs: 5, sizes: [] }).aucTest).toBeDefined();
});

test("no study is large enough for a useless model", () => {
  const { sampleSize, coxSnell, notes } = planned({ auc: 0.5, prevalence: 0.1, terms: 5 });
  expect([coxSnell, sampleSize.development, sampleSize.validation]).toEqual([0, undefined, undefined]);
  expect(notes.join()).toContain("A risk model this weak");
});

test.each([
  [{ terms: 5 }, "prevalence"],
  [{ terms: 5, prevalence: 1 }, "prevalence"],
  [{ terms: 0, prevalence: 0.1 }, "terms"],
  [{ terms: 2.5, prevalence: 0.1 }, "terms"],
])("%j is refused", (given, parameter) => {
  expect(() => planned({ runs: 0, ...given })).toThrow(expect.objectContaining({ name: "InputError", parameter }));
});
