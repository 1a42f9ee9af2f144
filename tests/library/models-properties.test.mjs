// What must hold for risk models on any data, and what is refused.
import { InputError, load } from "aucalc";
import { describe, expect, test } from "vitest";
import { leaves } from "./fields.mjs";
import { generator, mean } from "./oracles.mjs";

const calc = await load();
const times = (length, make) => Array.from({ length }, (_, i) => make(i));
const run = (data, models, more) => calc.models(data, { outcome: "y", models, replicates: 0, ...more });
const expit = (x) => 1 / (1 + Math.exp(-x));

/** The outcome follows x, and not z. */
function cohort(seed, size = 300, effect = 1) {
  const { normal, uniform } = generator(seed * 7919);
  const [x, z] = [times(size, normal), times(size, normal)];
  return {
    x,
    z,
    y: x.map((value) => Number(uniform() < expit(effect * value - 1))),
    site: times(size, (row) => "abc"[row % 3]),
  };
}
const data = cohort(1);
const firstCase = data.y.indexOf(1);
const firstControl = data.y.indexOf(0);

function refusal(call) {
  try {
    call();
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return error;
  }
  throw new Error("It was accepted.");
}

describe("the bootstrap and the tests", () => {
  test("pure noise gets a corrected AUC nearer 0.5", () => {
    const names = ["a", "b", "c", "d", "e", "f"];
    const found = times(20, (seed) => {
      const { normal } = generator(seed + 1);
      const noise = Object.fromEntries(names.map((name) => [name, times(150, normal)]));
      return run({ ...noise, y: times(150, (row) => Number(row < 50)) }, [names], { replicates: 60 }).models[0];
    });
    const excess = (models) => Math.abs(mean(models.map(({ auc }) => auc.estimate)) - 0.5);
    expect(excess(found)).toBeGreaterThan(0.08);
    expect(excess(found.map(({ corrected }) => corrected))).toBeLessThan(0.6 * excess(found));
  });

  test("the corrected AUC is unbiased for the fitted model's true AUC, and covers it about 92% of the time", () => {
    const aucs = [0.7, 0.6, 0.5, 0.5, 0.5];
    const names = ["a", "b", "c", "d", "e"];
    const effects = [0.7416, 0.3583, 0, 0, 0]; // sqrt(2) qnorm(auc)
    const studies = times(600, (seed) => {
      const { outcomes, markers } = calc.simulate({ aucs, cases: 60, controls: 240, seed: 1000 + seed });
      const table = { y: outcomes, ...Object.fromEntries(names.map((name, i) => [name, markers[i]])) };
      const [{ terms, corrected }] = run(table, [names], { replicates: 30, seed }).models;
      // A weighted sum of independent normal markers is one normal marker.
      const weights = terms.map(({ coefficient }) => coefficient.estimate);
      const effect = weights.reduce((sum, weight, i) => sum + weight * effects[i], 0) / Math.hypot(...weights);
      return { ...corrected.auc, truth: calc.predictors({ effects: [effect] }).auc };
    });
    expect(mean(studies.map(({ estimate, truth }) => estimate - truth))).toBeCloseTo(0, 2);
    expect(mean(studies.map(({ low, high, truth }) => Number(low <= truth && truth <= high)))).toBeGreaterThan(0.91);
  });

  test("the nested test rejects about 5% of the time", () => {
    const runs = 800;
    const ps = times(runs, (seed) => run(cohort(seed + 1, 200), [["x"], ["x", "z", "site"]]).steps[0].p);
    expect(Math.abs(mean(ps.map((p) => Number(p < 0.05))) - 0.05)).toBeLessThan(3 * Math.sqrt((0.05 * 0.95) / runs));
  });

  test("draws are the same however they are split, and must all be there", () => {
    const { work, result } = calc.plan.models(data, {
      outcome: "y",
      models: [["x"], ["x", "z"]],
      subgroup: "site",
      replicates: 30,
    });
    const later = calc.draw(structuredClone(work), 11, 19);
    expect(Float64Array.from([...calc.draw(work, 0, 11), ...later])).toEqual(calc.draw(work, 0, 30));
    for (const draws of [later, new Float64Array(3)]) expect(() => result(draws)).toThrow(/all the replicates/);
  });

  test("resamples that cannot be fitted are counted", () => {
    // A level with one case and one control has both in (1 - 1/e)^2, or 40%, of resamples.
    const rare = data.y.map((_, row) => Number(row === firstCase || row === firstControl));
    const result = run({ ...data, rare }, [["x", "rare"]], { replicates: 400 });
    expect(Math.abs(result.failedReplicates - 240)).toBeLessThan(30);
    expect(result.models[0].corrected).toBeUndefined();
    expect(result.notes.join()).toContain(`${result.failedReplicates} of 400 resamples could not be fitted`);
  });

  test("fewer than 10 events for each parameter get a caution", () => {
    const few = { ...data, y: times(300, (row) => Number(row < 19)) };
    const cautions = run(few, [["x"], ["x", "z"]]).notes.filter((note) => note.includes("each parameter"));
    expect(cautions).toEqual([expect.stringContaining("Model 2 has only 9.5 cases")]);
  });

  test("no result holds NaN, however small or tied the sample", () => {
    let answered = 0;
    for (let seed = 1; seed <= 150; seed++) {
      const { uniform } = generator(seed * 104729);
      const size = 2 + (seed % 25);
      const pick = (values) => times(size, () => values[Math.floor(uniform() * values.length)]);
      const risks = [0, 1, 0.5, 1e-300, 1 - 1e-16, 0.2].slice(seed % 2, 2 + (seed % 5));
      const small = { y: [0, 1, ...pick([0, 1]).slice(2)], a: pick(risks), b: pick(risks), g: pick(["u", "v"]) };
      for (const choice of [{ risks: ["a", "b"], riskScale: "fraction" }, { models: [["a"], ["b"], ["a", "b"]] }]) {
        let result;
        try {
          result = run(small, undefined, {
            ...choice,
            subgroup: "g",
            replicates: 20,
            prevalence: seed % 3 ? undefined : 0.01,
          });
        } catch (error) {
          if (error.parameter === "models" && choice.models) continue;
          throw error;
        }
        answered++;
        expect(
          leaves(result).filter(([, value]) => Number.isNaN(value)),
          `seed ${seed}`,
        ).toEqual([]);
      }
    }
    expect(answered).toBeGreaterThan(180);
  });
});

describe("what changes nothing", () => {
  const assess = (table) => run(table, [["x"], ["x", "z", "site"]], { replicates: 40 });
  const expected = assess(data);

  test("row order", () => {
    expect(
      assess(Object.fromEntries(Object.entries(data).map(([name, values]) => [name, values.toReversed()]))),
    ).toEqual(expected);
  });

  test.each([
    [1e-200, 0],
    [1e200, 0],
    [1e-8, 0],
    [1, 1e7],
    [1e3, 1.7e9],
  ])("units of %s from %s", (unit, offset) => {
    const result = assess({ ...data, x: data.x.map((x) => offset + unit * x) });
    const found = new Map(leaves(result));
    const changed = leaves(expected).filter(
      ([path, value]) =>
        typeof value === "number" &&
        !/\.(intercept|coefficient|oddsRatio)\b/.test(path) &&
        !(Math.abs(found.get(path) - value) < 1e-6),
    );
    expect(changed).toEqual([]);
    expect(result.models[0].terms[0].coefficient.estimate * unit).toBeCloseTo(
      expected.models[0].terms[0].coefficient.estimate,
      7,
    );
  });

  test("a category whose rate is the threshold reaches it, whichever way the fit rounds", () => {
    for (let cases = 2; cases < 20; cases++) {
      const table = {
        y: times(100, (row) => Number(row < 50 ? row < cases : row < 80)),
        x: times(100, (row) => Number(row >= 50)),
      };
      const [at] = run(table, [["x"]], { thresholds: [cases / 50] }).models[0].atThreshold;
      expect(at.sensitivity.estimate).toBe(1);
    }
  });

  test("the order of predictors reclassifies nobody", () => {
    const [step] = run(data, [
      ["x", "z", "site"],
      ["site", "z", "x"],
    ]).steps;
    expect([step.continuousEventNri.estimate, step.continuousNoneventNri.estimate, step.p]).toEqual([0, 0, 1]);
  });
});

describe("awkward data are fitted", () => {
  /** At the maximum of the likelihood, the residuals are uncorrelated with each predictor. */
  function expectMaximum(outcome, predictors, tolerance = 1e-8) {
    const { intercept, terms } = calc.logistic({ outcome, predictors });
    const residuals = outcome.map((y, row) => {
      const logOdds = terms.reduce(
        (sum, term, j) => sum + term.coefficient.estimate * predictors[j][row],
        intercept.estimate,
      );
      return y ? expit(-logOdds) : -expit(logOdds);
    });
    for (const values of [outcome.map(() => 1), ...predictors]) {
      const scores = residuals.map((residual, row) => residual * values[row]);
      expect(Math.abs(mean(scores)) / mean(scores.map(Math.abs))).toBeLessThan(tolerance);
    }
  }

  test.each([1e4, 999999999, 1e15, 1e20])("one value of %s", (wild) => {
    for (const row of [firstCase, firstControl]) expectMaximum(data.y, [data.x.with(row, wild), data.z]);
    // A case that far out is certain, and so adds nothing to the likelihood.
    const [model] = run({ ...data, x: data.x.with(firstCase, wild) }, [["x"]], {
      replicates: 20,
      missingCodes: [],
    }).models;
    const without = calc.logistic({
      outcome: data.y.toSpliced(firstCase, 1),
      predictors: [data.x.toSpliced(firstCase, 1)],
    });
    expect(model.terms[0].coefficient.estimate).toBeCloseTo(without.terms[0].coefficient.estimate, 8);
    expect(model.corrected.calibrationSlope.estimate).toBeCloseTo(1, 0);
    expect(model.curves.calibration.smooth.x.length).toBeGreaterThan(0);
  });

  test.each([2, 5, 10])("a log-normal predictor with a spread of %s", (spread) => {
    for (let seed = 1; seed <= 20; seed++) {
      const { x, y, z } = cohort(seed);
      expectMaximum(y, [x.map((value) => Math.exp(spread * value)), z.map((value) => Math.exp(spread * value))]);
    }
  });

  test("groups that overlap in one pair only", () => {
    const x = times(2000, (row) => row);
    expectMaximum(
      x.map((row) => Number(row === 999 || row > 1000)),
      [x],
    );
  });

  test("a cubic in the calendar year is never called separated", () => {
    const outcomes = new Set();
    for (let span = 4; span <= 30; span += 0.25) {
      const year = data.x.map((x) => 2000 + (span * x) / 4);
      try {
        calc.logistic({ outcome: data.y, predictors: [1, 2, 3].map((power) => year.map((value) => value ** power)) });
        outcomes.add("fitted");
      } catch (error) {
        outcomes.add(error.message.includes("collinear") ? "collinear" : error.message);
      }
    }
    expect([...outcomes]).toEqual(["collinear", "fitted"]);
  });
});

describe("refusals name the column", () => {
  const { x, y, z, site } = data;
  const sparse = y.map((_, row) => Number(row === firstCase));
  const pure = (level) => site.map((each, row) => (y[row] === 0 && row % 10 === 0 ? level : each));

  test.each([
    ["complete separation", { w: y.map((ill, row) => 10 * ill + z[row]) }, /has complete separation: “w” tells/],
    [
      "complete separation beside a sparse column",
      { v: sparse, w: y.map((ill, row) => 10 * ill + z[row]) },
      /has complete separation: “w” tells/,
    ],
    [
      "complete separation by a sum",
      { w: y.map((ill, row) => ill - x[row]) },
      /has complete separation: “x” with “w” tells/,
    ],
    ["quasi-complete separation", { w: y.map((ill, row) => ill * (row % 2)) }, /quasi-complete.* of “w”,/],
    [
      "quasi-complete separation by a sum",
      { w: y.map((ill, row) => ill * (row % 2) - x[row]) },
      /quasi-complete.* of “x” with “w”,/,
    ],
    ["a level with no cases", { w: pure("d") }, /quasi-complete.* of “w” \(level “d”\),/],
    [
      "a reference level with no cases",
      { w: pure("A0").map((level) => (level === "A0" ? level : `b${level}`)) },
      /quasi-complete.* of “w”/,
    ],
    ["a constant", { w: y.map(() => 0.1) }, /constant predictor: “w”/],
    ["one category", { w: y.map(() => "same") }, /constant predictor: “w”/],
    ["a copy in other units", { w: x.map((value) => 1.8 * value + 32) }, /collinear predictors: “w” .* from “x”/],
    ["a sum", { z, w: x.map((value, row) => value + z[row]) }, /collinear predictors: “w” .* from “z”/],
    ["a value beyond any fit", { w: z.with(firstCase, 1e99) }, /cannot be fitted: “w” has values/],
    [
      "one code in two columns",
      { v: z.with(0, 999999999), w: z.toReversed().with(0, 999999999) },
      /cannot be fitted: “w” has values/,
    ],
  ])("%s", (_title, extra, message) => {
    const error = refusal(() =>
      run({ ...data, ...extra }, [["x"], ["x", ...Object.keys(extra)]], { missingCodes: [] }),
    );
    expect(error.parameter).toBe("models");
    expect(error.message).toMatch(/^Model 2/);
    expect(error.message).toMatch(message);
  });

  test("risks outside 0 to 1, with percentages as the way forward", () => {
    const risk = x.map((value) => Math.round(100 * expit(value)));
    const brier = (w, more) => run({ y, w }, undefined, { risks: ["w"], ...more }).models[0].brier.estimate;
    const { message, remedies } = refusal(() => brier(risk));
    expect(message).toMatch(/“w”.*from 0 to 1\./);
    expect(brier(risk, remedies[0].set)).toBeCloseTo(mean(y.map((ill, row) => (ill - risk[row] / 100) ** 2)), 12);
    expect(refusal(() => brier(x))).toMatchObject({ parameter: "risks", remedies: [] });
  });

  const level = x.map(Math.exp);
  const slope = (w, more) => run({ y, w }, [["w"]], more).models[0].terms[0].coefficient.estimate;

  test("zero under a logarithm", () => {
    const w = level.with(3, 0);
    const { message, remedies } = refusal(() => slope(w, { log: ["w"] }));
    expect(message).toMatch(/“w”.*logarithm/);
    const expected = [w.map((value) => Math.log2(value + 1)), w.map((value) => (value ? Math.log2(value) : null)), w];
    expected.forEach((values, i) =>
      expect(slope(w, { log: ["w"], ...remedies[i].set })).toBeCloseTo(slope(values), 10),
    );
  });

  test("a detection limit", () => {
    const below = (stand) => level.map((value) => (value < 0.4 ? stand : value));
    const { message, remedies } = refusal(() => slope(below("<0.4")));
    expect(message).toMatch(/“w”.*detection limit/);
    [0.2, 0.4, null, 0].forEach((stand, i) =>
      expect(slope(below("<0.4"), remedies[i].set)).toBeCloseTo(slope(below(stand)), 10),
    );
  });

  test.each([NaN, Infinity])("%s in logistic", (bad) => {
    expect(refusal(() => calc.logistic({ outcome: y, predictors: [z, x.with(0, bad)] }))).toMatchObject({
      parameter: "predictors",
      message: expect.stringContaining("predictor 2"),
    });
  });
});

test("a column calls for its logarithm once it is more skewed than a log-normal with an SD of 0.85", () => {
  // For a log-normal, (q95 - median) / (median - q5) is exp(1.645 SD): 2.7 at 0.6, and 7.2 at 1.2.
  const { x, y } = cohort(3, 5000);
  const logNormal = (sd) => x.map((value) => Math.exp(sd * value));
  const table = {
    y,
    x,
    mild: logNormal(0.6),
    strong: logNormal(1.2),
    shifted: logNormal(1.2).map((value) => value - 1),
  };
  expect(calc.skewedColumns(table)).toEqual(["strong"]);
  const cautions = (more) => run(table, [["mild", "strong"]], more).notes.filter((note) => /skewed/.test(note));
  expect(cautions()).toEqual([expect.stringContaining("“strong”")]);
  expect(cautions({ log: ["strong"] })).toEqual([]);
});

test.each([0.001, 0.02, 0.06, 0.4])("the bands of risk hold everyone, at a prevalence of %f", (prevalence) => {
  const fitted = run(cohort(2, 300, 3), [["x"]], { prevalence }).models[0].curves;
  for (const curves of [fitted, calc.curves.utility({ auc: 0.95, prevalence, threshold: prevalence })]) {
    for (const { y } of [curves.caseRisks, curves.controlRisks])
      expect(y.slice(0, -1).reduce((sum, share) => sum + share)).toBeCloseTo(1, 12);
  }
});

test("rows that are left out are counted for cases and for controls", () => {
  const x = data.x.map((value, row) => (row < 30 ? null : value));
  const lostCases = data.y.slice(1, 30).filter(Boolean).length;
  expect(run({ x, y: data.y.with(0, null) }, [["x"]])).toMatchObject({
    excluded: 30,
    excludedCases: lostCases,
    excludedControls: 29 - lostCases,
  });
});
