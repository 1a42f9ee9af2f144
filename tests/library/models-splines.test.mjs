// Splines and Firth's fit. R's figures are from tests/reference/models_splines.R.
import { load } from "aucalc";
import { describe, expect, test } from "vitest";
import reference from "../reference/models-splines.json" with { type: "json" };
import { expectAlike, expectAll, refusal } from "./expected.mjs";
import { estimatesIn } from "./fields.mjs";
import { byRow, repeated } from "./rows.mjs";

const calc = await load();
const { table } = reference;
const plain = { outcome: "y", replicates: 0 };
const near = (values, digits) => values.map((value) => expect.closeTo(value, digits));
const three = ({ estimate, low, high }) => [estimate, low, high];
const firstRows = (count) => byRow(table, [...Array(count).keys()]);

describe("a spline", () => {
  test.each([
    ["logistic", { models: [["site", "b", "a"]], log: ["b"], splines: ["a", "b"] }, "likelihood-ratio"],
    ["sampled", { models: [["b", "a"]], splines: ["a"], weight: "w", cluster: "id" }, "wald"],
    ["cox", { models: [["b", "a"]], splines: ["a"], time: "time", horizon: 5 }, "likelihood-ratio"],
  ])("has R's knots, ratios and tests: %s", (name, given, kind) => {
    const spline = calc.models(table, { ...plain, ...given }).models[0].splines.at(-1);
    const { highest, quartileRatio, ...expected } = reference[name];
    expectAll(spline, expected);
    expect(three(spline.quartileRatio).map(Math.log)).toEqual(near(three(quartileRatio).map(Math.log), 6));
    const drawn = [spline.ratio, spline.low, spline.high].map(({ y }) => Math.log(y.at(-1)));
    expect(drawn).toEqual(near(three(highest).map(Math.log), 6));
    expect([spline.nonlinearity.kind, spline.nonlinearity.added, spline.association.added]).toEqual([kind, 2, 3]);
  });

  test("bends only where the truth does, and its terms have no ratios", () => {
    const [model] = calc.models(table, { ...plain, models: [["b", "a"]], log: ["b"], splines: ["a", "b"] }).models;
    expect(model.splines.map(({ bends }) => bends)).toEqual([false, true]);
    expect(model.terms.map(({ splineTerm, oddsRatio, nearCopy }) => [splineTerm, oddsRatio, nearCopy])).toEqual(
      [1, 2, 3, 1, 2, 3].map((term) => [term, undefined, false]),
    );
    expect([...model.splines[0].knotValues].map(Math.log2)).toEqual(near([...model.splines[0].knots], 12));
  });

  test("loses a knot that ties, and says so", () => {
    const floored = { ...table, a: table.a.map((value) => Math.max(value, 48)) };
    const { models, notes } = calc.models(floored, { ...plain, models: [["a"]], splines: ["a"] });
    expect([models[0].splines[0].knots.length, models[0].terms.length]).toEqual([3, 2]);
    expect(notes.join()).toMatch(/three knots/);
  });

  test.each([
    ["site", table.site, /holds categories/],
    ["few", table.a.map((value) => Math.round(value) % 4), /under five/],
    ["tied", table.a.map((value) => Math.max(value, 60)), /under three knots/],
  ])("is refused for %s, with a way out", (name, values, words) => {
    const fit = () =>
      calc.models({ ...table, [name]: values }, { ...plain, models: [["a", name]], splines: ["a", name] });
    expect(fit).toThrow(refusal("splines", words));
    expect(fit).toThrow(expect.objectContaining({ remedies: [expect.objectContaining({ set: { splines: ["a"] } })] }));
  });
});

describe("Firth's fit", () => {
  const some = firstRows(40);
  const few = { ...some, z: some.y.map((y, row) => Number(y === 1 && some.b[row] > 1)) };
  const given = { ...plain, models: [["a"], ["a", "site", "z"]] };
  const firth = { ...given, penalty: "firth" };
  const remediesOf = (parameters) => {
    try {
      return calc.models(few, parameters);
    } catch ({ remedies }) {
      return remedies.map(({ set }) => set);
    }
  };

  test("has logistf's coefficients, profile intervals and tests, and risks that are right on average", () => {
    const { models, steps, penalty } = calc.models(few, firth);
    const figures = ({ intercept, terms }) => [
      intercept,
      ...terms.flatMap(({ coefficient, p }) => [...three(coefficient), p]),
    ];
    expect(figures(models[1])).toEqual(near(figures(reference.firth), 6));
    expectAll(steps[0], reference.firthStep);
    expect([penalty, steps[0].test]).toEqual(["firth", "penalised-likelihood-ratio"]);
    expect(models[1].observedToExpected.estimate).toBeCloseTo(1, 10);
    // Shrunken risks are too moderate in their own rows.
    expect(models[1].calibrationSlope.estimate).toBeGreaterThan(1.05);
  });

  test("adds a half to each cell of a 2x2 table (Firth 1993)", () => {
    const cells = { y: [1, 0, 1, 0], x: [1, 1, 0, 0], n: [7, 0, 3, 11] };
    const [{ oddsRatio }] = calc.models(cells, { ...plain, models: [["x"]], count: "n", penalty: "firth" }).models[0]
      .terms;
    expect(oddsRatio.estimate).toBeCloseTo((7.5 * 11.5) / (0.5 * 3.5), 6);
  });

  test("is the remedy for separation, wherever it can be used", () => {
    expect(remediesOf(given)).toEqual([{ penalty: "firth" }]);
    expect(remediesOf({ ...given, weight: "w" })).toEqual([]);
  });

  test.each([
    [{ weight: "w" }, /sampling weights/],
    [{ cluster: "id" }, /clusters/],
    [{ time: "time", horizon: 5 }, /follow-up/],
  ])("refuses %j by name", (design, words) => {
    expect(() => calc.models(few, { ...firth, ...design })).toThrow(refusal("penalty", words));
    expect(remediesOf({ ...firth, ...design })).toEqual([{ penalty: "none" }]);
  });

  test("still names collinear predictors", () => {
    const twice = { ...few, again: few.z.map((z) => 2 * z) };
    expect(() => calc.models(twice, { ...firth, models: [["z", "again"]] })).toThrow(refusal("models", /collinear/));
  });

  test("under complete separation, fits every resample, and its intervals agree with its tests", () => {
    const parted = { ...few, y: few.a.map((value) => Number(value > 50)) };
    const result = calc.models(parted, { ...firth, models: [["b"], ["a", "b"]], replicates: 100 });
    expect(result.failedReplicates).toBe(0);
    const { terms } = result.models[1];
    expect(terms.map(({ coefficient: { low, high }, p }) => [low > 0 || high < 0, p < 0.05])).toEqual([
      [true, true],
      [false, false],
    ]);
    expect(estimatesIn(terms).every(({ low, high }) => Number.isFinite(low + high))).toBe(true);
  });
});

test.each([{}, { penalty: "firth" }, { time: "time", horizon: 5 }])("counts equal their repeated rows: %j", (more) => {
  const some = firstRows(90);
  const n = some.y.map((_, row) => row % 4);
  const given = { ...plain, ...more, models: [["b"], ["b", "a"]], splines: ["a"], replicates: 20 };
  expectAlike(
    calc.models({ ...some, n }, { ...given, count: "n" }),
    calc.models(
      repeated(some, (row) => n[row]),
      given,
    ),
  );
});
