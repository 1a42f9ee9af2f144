// Expected values come from R's glm, pROC, rms and plain arithmetic: see tests/reference/models.R.
import { load } from "aucalc";
import { expect, test } from "vitest";
import reference from "../reference/models.json" with { type: "json" };
import { simulatedCohort } from "../../web/src/views/examples/cohort.ts";
import { expectAll } from "./expected.mjs";

const calc = await load();
const { columns, thresholds } = reference;
const common = { outcome: "y", thresholds, replicates: 0 };
const fitted = {
  models: [
    ["age", "sex"],
    ["age", "sex", "site", "level"],
    ["level", "ward"],
  ],
  log: ["level"],
};

test.each(reference.studies)("every measure, with fitted $fitted and prevalence $prevalence", (study) => {
  const result = calc.models(columns, {
    ...common,
    ...(study.fitted ? fitted : { risks: ["old", "new"] }),
    prevalence: study.prevalence ?? undefined,
    subgroup: "ward",
  });
  expectAll(result, study.expected);
  expect(result.steps.map((step) => step.test)).toEqual(study.fitted ? ["likelihood-ratio", undefined] : ["delong"]);
  expect(result.subgroups.map(({ name }) => name)).toEqual(["east", "west"]);
  expect(result.notes.some((note) => /Model 2 gives \d+ of the people a risk of exactly 0 or 1/.test(note))).toBe(
    !study.fitted,
  );
});

test("terms name their level and transform", () => {
  expect(calc.models(columns, { ...common, ...fitted }).models[1].terms).toMatchObject([
    { column: "age" },
    { column: "sex", level: "m", reference: "f" },
    { column: "site", level: "b", reference: "a" },
    { column: "site", level: "c", reference: "a" },
    { column: "level", transform: "log2(x)" },
  ]);
});

test("logistic gives glm's fit", () => {
  const { intercept, terms } = reference.studies[0].expected.models[0];
  const predictors = [columns.age, columns.sex.map((sex) => Number(sex === "m"))];
  expectAll(calc.logistic({ outcome: columns.y, predictors }), { intercept, terms });
});

test("the calibration spline, its band and the tenths", () => {
  expectAll(calc.models(columns, { ...common, ...fitted }).models[1].curves.calibration, reference.calibration);
});

test("decision curves count treated people, less the harm from the model that needs the test", () => {
  const risks = ["old", "new"];
  for (const [harmFrom, harms] of [
    [undefined, [0, 0.01]],
    [1, [0.01, 0.01]],
  ]) {
    const { decisionThresholds, models, treatAll } = calc.models(columns, { ...common, risks, harm: 0.01, harmFrom });
    expect(decisionThresholds.length).toBeGreaterThan(20);
    decisionThresholds.forEach((t, j) => {
      // Vickers and Elkin's definition, in whole counts so that a high threshold loses no digits.
      const benefit = (treated) => {
        const count = (outcome) => columns.y.filter((y, row) => y === outcome && treated(row)).length;
        return (count(1) - (count(0) * t) / (1 - t)) / columns.y.length;
      };
      expect(treatAll.netBenefit.estimate[j]).toBeCloseTo(
        benefit(() => true),
        12,
      );
      risks.forEach((name, i) =>
        expect(models[i].decision.netBenefit.estimate[j]).toBeCloseTo(
          benefit((row) => columns[name][row] >= t) - harms[i],
          12,
        ),
      );
    });
  }
});

test("corrected values are within Monte Carlo error of rms::validate's", () => {
  const replicates = 2000;
  const [model] = calc.models(columns, { ...common, ...fitted, models: [fitted.models[1]], replicates }).models;
  for (const [name, { estimate, se }] of Object.entries(reference.corrected)) {
    const error = 3 * Math.hypot(se, model.corrected[name].se / Math.sqrt(replicates));
    expect(Math.abs(model.corrected[name].estimate - estimate), name).toBeLessThan(error);
    expect(Math.abs(model[name].estimate - estimate), `uncorrected ${name}`).toBeGreaterThan(2 * error);
  }
});

test("the simulated cohort is shaped like that of Pencina's table 1", () => {
  const models = [2, 3, 4, 5].map((count) => ["sex", "bmi", "systolic", "age", "bnp"].slice(0, count));
  const result = calc.models(simulatedCohort(calc), { outcome: "fibrillation", models, log: ["bnp"], replicates: 0 });
  expect(result.cases + result.controls).toBe(3120);
  expect(result.prevalence).toBeCloseTo(0.065, 3);
  [0.625, 0.663, 0.767, 0.804].forEach((auc, i) => expect(result.models[i].auc.estimate).toBeCloseTo(auc, 2));
  expect(result.models[0].atThreshold.map(({ threshold }) => threshold)).toEqual(
    [1, 2, 3].map((k) => k * (203 / 3120)),
  );
});
