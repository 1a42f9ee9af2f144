// Pooled studies, against lme4 and metafor (tests/reference/studies.R) and against figures worked by hand.
import { load, readTable, studyColumns } from "aucalc";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import reference from "../reference/studies.json" with { type: "json" };
import { answers, between, edgeNumber, fuzz, mostly } from "./fuzzing.mjs";

const calc = await load();
const logit = (p) => Math.log(p / (1 - p));
const expit = (x) => 1 / (1 + Math.exp(-x));
const near = (values, digits) => values.map((value) => expect.closeTo(value, digits));
const whole = ({ estimate, low, high }) => [estimate, low, high];
const tableOf = (...rows) =>
  Object.fromEntries(["tp", "fn", "fp", "tn"].map((name, i) => [name, rows.map((row) => row[i])]));
const read = async (text, parameters) => calc.studies(await readTable(text), parameters);
/** From tables of Student's t. */
const t = { 2: 4.302653, 4: 2.776445, 5: 2.570582, 8: 2.306004, 10: 2.228139, 28: 2.048407 };
const z = 1.959964;

describe.each(reference.reviews)("$name, against glmer", (expected) => {
  const { table, means, errors, taus } = expected;
  const result = calc.studies(table, { group: "half" });
  const k = table.tp.length;

  test("the fit and its intervals", () => {
    expect(result.model).toBe("bivariate");
    expect(result.logLikelihood).toBeCloseTo(expected.logLikelihood, 6);
    const found = [result.sensitivityTau, result.specificityTau, result.correlation];
    expect(found).toEqual(near([...taus, expected.correlation], 3));
    ["sensitivity", "specificity"].forEach((rate, i) => {
      const reach = (k < 10 ? t[k - 1] : z) * errors[i];
      expect(whole(result[rate])).toEqual(
        near(
          [0, -reach, reach].map((step) => expit(means[i] + step)),
          4,
        ),
      );
      const range = t[k - 2] * Math.hypot(taus[i], errors[i]);
      const { low, high } = result[`${rate}Prediction`];
      expect([low, high]).toEqual(near([expit(means[i] - range), expit(means[i] + range)], 3));
    });
  });

  test("leaving out a study, by itself or by name", () => {
    expected.without.forEach((rates, i) => {
      const { name, sensitivityWithout, specificityWithout } = result.studies[i];
      const rest = calc.studies(table, { omit: [name] });
      expect([sensitivityWithout, specificityWithout]).toEqual(near(rates, 3));
      expect([rest.sensitivity.estimate, rest.specificity.estimate]).toEqual(near(rates, 4));
    });
  });

  test("subgroups", () => {
    const rates = ["sensitivity", "specificity"].flatMap((rate) => result.subgroups.map((each) => each[rate].estimate));
    expect(rates).toEqual(near(expected.subgroups, 4));
    expect(result.subgroupChiSquareP).toBeCloseTo(expected.chiSquareP, 5);
    // For two groups, both tails have closed forms: exp(-x / 2), and Wilks's lambda to the power (k - 3) / 2.
    expect(result.subgroupP).toBeCloseTo(expected.chiSquareP ** ((k - 3) / k), 5);
  });

  test("the curve and the regions", () => {
    const { summaryCurve, confidenceRegion, predictionRegion } = result;
    const seen = table.fp.map((fp, i) => fp / (fp + table.tn[i]));
    expect([summaryCurve.x[0], summaryCurve.x.at(-1)]).toEqual(near([Math.min(...seen), Math.max(...seen)], 12));
    // Harbord 2007, in the parameters of Rutter and Gatsonis.
    const beta = Math.log(taus[1] / taus[0]);
    const lambda = Math.exp(beta / 2) * means[0] + Math.exp(-beta / 2) * means[1];
    const height = lambda * Math.exp(-beta / 2) + Math.exp(-beta) * logit(summaryCurve.x[40]);
    expect(summaryCurve.y[40]).toBeCloseTo(expit(height), 3);
    // 2 F(2, k - 2), from tables.
    const radius = Math.sqrt(2 * { 4: 6.944272, 8: 4.45897, 10: 4.102821, 28: 3.340386 }[k - 2]);
    expect(Math.max(...confidenceRegion.y)).toBeCloseTo(expit(means[0] + radius * errors[0]), 3);
    expect(Math.min(...predictionRegion.y)).toBeCloseTo(expit(means[0] - radius * Math.hypot(taus[0], errors[0])), 3);
  });
});

test("the references hold a zero cell and a correlation of −1", () => {
  expect(reference.reviews[1].table.fn).toContain(0);
  expect(calc.studies(reference.reviews[2].table).correlation).toBe(-1);
});

test("AUCs, against metafor", () => {
  const { table, auc, tau, iSquared, prediction, weights, without, subgroupP } = reference.aucs;
  const result = calc.studies(table, { group: "half" });
  expect(whole(result.auc)).toEqual(near(auc, 8));
  expect([result.tau, result.iSquared, result.subgroupP]).toEqual(near([tau, iSquared, subgroupP], 7));
  expect([result.prediction.low, result.prediction.high]).toEqual(near(prediction, 8));
  expect(result.studies.map(({ weight }) => weight)).toEqual(near(weights, 8));
  expect(result.studies.map(({ aucWithout }) => aucWithout)).toEqual(near(without, 8));
});

test("an AUC's error comes from its standard error, else its interval, else its counts", async () => {
  const { studies } = await read(
    "auc,se,low,high,n,events\n.8,.04,.5,.9,100,20\n.8,,.5,.9,100,20\n.8,,,,100,20\n.8,,.5,1,,",
  );
  const errors = studies.map(({ auc }) => (logit(auc.high) - logit(0.8)) / z);
  const byCounts = Math.sqrt((1 + 49 * (0.2 / 1.2 + 0.8 / 1.8)) / (20 * 80 * 0.16));
  expect(errors).toEqual(near([0.25, Math.log(9) / 2 / z, byCounts, Math.log(4) / z], 6));
});

test.each(["AUC (95% CI)\tstudy\n0.8 (0.7–0.9)\tA\n0,7 [0,6; 0,75]\tB", "AUC\t95% CI\n0.8\t0.7 to 0.9\n0.7\t(.6-.75)"])(
  "an interval may share one cell: %j",
  async (text) => {
    const { studies } = await read(text);
    expect(studies.map(({ figures }) => figures.slice(0, 4))).toEqual([
      [0.8, undefined, 0.7, 0.9],
      [0.7, undefined, 0.6, 0.75],
    ]);
  },
);

describe("studies that do not differ", () => {
  test("give the logistic interval of their summed counts, and the findings that follow", () => {
    const result = calc.studies(tableOf(...Array.from({ length: 10 }, () => [40, 10, 10, 90])), { prevalences: [0.1] });
    expect([result.sensitivityTau, result.specificityTau, result.correlation]).toEqual([0, 0, undefined]);
    const low = expit(Math.log(4) - z * Math.sqrt(1 / 400 + 1 / 100));
    expect(result.sensitivity.low).toBeCloseTo(low, 6);
    // Simel's interval.
    expect(result.positiveLikelihoodRatio.high).toBeCloseTo(8 * Math.exp(z * Math.sqrt(0.2 / 400 + 0.9 / 100)), 4);
    const [{ tp, fn, fp, tn, afterPositive }] = result.findings;
    expect([tp, fn, fp, tn, afterPositive].map(({ estimate }) => estimate)).toEqual(near([80, 20, 90, 810, 8 / 17], 3));
    expect(fn.high).toBeCloseTo(100 - 100 * low, 4);
  });

  test("keep an interval around their AUC", () => {
    const { auc } = calc.studies({ auc: [0.8, 0.8, 0.8, 0.8], se: [0.04, 0.04, 0.04, 0.04] });
    expect(auc.low).toBeCloseTo(expit(Math.log(4) - z * 0.125), 6);
  });
});

describe("a simpler model is named", () => {
  const rows = [
    [30, 10, 5, 95],
    [45, 2, 30, 70],
    [20, 15, 12, 88],
    [50, 8, 3, 60],
  ];
  test.each([
    [rows.slice(0, 3), "independent", /under four studies/],
    [rows.slice(0, 1), "common", /only one study/],
    [rows.map((row) => row.with(1, 0)), "independent", /empty in every study/],
  ])("for %j", (given, model, note) => {
    expect(calc.studies(tableOf(...given))).toMatchObject({
      model,
      notes: expect.arrayContaining([expect.stringMatching(note)]),
    });
  });

  test("and one study is its own 2×2 table", () => {
    const own = calc.counts({ tp: 30, fn: 10, fp: 5, tn: 95 });
    expect(whole(calc.studies(tableOf(rows[0])).sensitivity)).toEqual(whole(own.sensitivity));
  });
});

describe("a table", () => {
  test.each([
    [["Author", "TN", "fp", "F.N.", "tp"], { label: "Author", tp: "tp", fn: "F.N.", fp: "fp", tn: "TN" }],
    [
      ["True positives (TP)", "False-negative", "n FP", "TP %"],
      { tp: "True positives (TP)", fn: "False-negative", fp: "n FP" },
    ],
    [
      ["C-statistic", "95% CI lower", "AUC_upper", "N"],
      { auc: "C-statistic", aucLow: "95% CI lower", aucHigh: "AUC_upper", people: "N" },
    ],
    [["AUC", "Se", "Sp"], { auc: "AUC" }],
    [["AUC", "c index", "false positive rate"], {}],
  ])("with the headings %j", (names, columns) => expect(studyColumns(names)).toEqual(columns));

  test("leaves out, by name, rows that lack a figure and its own total", async () => {
    const { studies } = await read(
      "author;year;TP;FN;FP;TN\nLi;2019;9;1;3;1.250\nLi;2019;8;NR;5;41\nNg;2020;7;4;8;52\nPooled;;1;1;1;1",
    );
    expect(studies.map(({ name, leftOut }) => [name, leftOut])).toEqual([
      ["Li 2019", undefined],
      ["Li 2019 (2)", "incomplete"],
      ["Ng 2020", undefined],
      ["Pooled", "total"],
    ]);
    expect(studies[0].figures).toEqual([9, 1, 3, 1250]);
  });

  test.each([
    ["study,tp,fn,fp,tn\nA,9,1,3,30\nB,8,-2,5,41", "fn", /^Row 3 \(B\).*not [-−]2/],
    ["study,tp,fn,fp,tn\nA,9,1,3,30\nB,8,2,5.5,41", "fp", /^Row 3 \(B\).*not 5.5/],
    ["study,tp,fn,fp,tn\nA,9,1,3,30\nB,8,2,5,4l", "tn", /^Row 3 \(B\).*“4l”/],
    ["study,auc,low,high\nA,.8,.7,.9\nB,.8,.82,.9", "aucLow", /^Row 3 \(B\).*not 0.82/],
    ["study,auc,se\nA,.8,.02\nB,81,.02", "auc", /^Row 3 \(B\).*not 81/],
  ])("names the row at fault in %j, and offers to leave it out", async (text, parameter, message) => {
    const error = await read(text).catch((thrown) => thrown);
    expect(error).toMatchObject({ parameter, message: expect.stringMatching(message) });
    expect((await read(text, error.remedies[0].set)).used).toBe(1);
  });

  test("holds at most 1,000 studies", () => {
    const { table } = reference.reviews[0];
    const rows = (length) =>
      tableOf(...Array.from({ length }, (_, i) => Object.values(table).map((cells) => cells[i % 30])));
    expect(() => calc.studies(rows(1001))).toThrow(/limit is 1,000/);
  });
});

const count = mostly(fc.oneof(fc.nat(3), fc.nat(200), fc.constantFrom(0, 1e5, 1e9)), edgeNumber, 150);
const share = mostly(between(0, 1), edgeNumber, 40);
const maybe = (value) => fc.option(value, { freq: 2 });
const half = fc.constantFrom("a", "b");
const options = fc.record(
  { group: fc.constant("half"), omit: fc.constant(["Study 1"]), prevalences: fc.array(share, { maxLength: 3 }) },
  { requiredKeys: [] },
);
const kinds = {
  counts: { tp: count, fn: count, fp: count, tn: count, half },
  AUCs: {
    auc: share,
    se: maybe(between(0, 0.2)),
    low: maybe(between(0, 0.1)),
    high: maybe(between(0.9, 1.01)),
    n: between(0, 1000),
    cases: fc.nat(9),
    half,
  },
};
for (const [kind, row] of Object.entries(kinds)) {
  fuzz(
    `studies, from ${kind}`,
    3,
    fc.tuple(fc.array(fc.record(row), { minLength: 1, maxLength: 9 }), options),
    ([rows, given]) =>
      answers(() =>
        calc.studies(Object.fromEntries(Object.keys(row).map((name) => [name, rows.map((each) => each[name])])), given),
      ),
  );
}
