// Every estimate lies in its interval: in every view, and in samples so small that the bootstrap is lopsided.
// The fuzz tests hold every result of theirs to the same rule.
import { load } from "aucalc";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { estimatesIn } from "./fields.mjs";
import { between } from "./fuzzing.mjs";
import { samples } from "./oracles.mjs";

const calc = await load();
const oneOf = fc.constantFrom;
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const share = between(0.01, 0.99);
const within = (estimate, ...limits) => ({ estimate, low: Math.min(...limits), high: Math.max(...limits) });

const aucWithLimits = fc
  .tuple(between(0.5, 1), between(0, 0.3), between(0, 0.3))
  .map(([auc, below, above]) => ({ auc, aucLow: auc - below, aucHigh: Math.min(1, auc + above) }));
const published = (more) => fc.tuple(aucWithLimits, fc.record(more)).map(([auc, rest]) => [{ ...auc, ...rest }]);
const model = oneOf("binormal", "constant-dor");
const varianceRatio = oneOf(0.25, 0.5, 1, 4);
const cell = fc.oneof(fc.nat(2), fc.nat(200));

const resampled = {
  outcome: fc.constant("y"),
  missingCodes: fc.constant([]),
  replicates: oneOf(20, 50),
  prevalence: maybe(share),
  seed: fc.nat(),
};
const ranking = { ...resampled, marker: fc.constant("x"), maxFpr: oneOf(0.05, 0.2, 1) };
const withGroups = samples.map((data) => ({ ...data, g: data.y.map((_, row) => (row >> 1) % 2) }));
const risk = fc.oneof(share, oneOf(0, 0.2, 0.5, 1));
const cohorts = fc
  .array(fc.tuple(fc.boolean(), risk, risk), { minLength: 6, maxLength: 50, size: "max" })
  .map((rows) => ({
    y: rows.map(([ill], row) => (row < 4 ? row % 2 : Number(ill))),
    x: rows.map((row) => row[1]),
    z: rows.map((row) => row[2]),
    g: rows.map((_, row) => (row >> 1) % 2),
  }));
const studied = { ...resampled, thresholds: maybe(fc.tuple(share)), harm: oneOf(0, 0.01), subgroup: fc.constant("g") };
const on = (table, settings) => fc.tuple(table, fc.record(settings));

/** The top of the ROC curve at a false-positive rate. */
function heightAt({ x, y }, rate) {
  const i = x.findLastIndex((each) => each <= rate + 1e-12);
  return rate <= x[i] ? y[i] : y[i] + ((rate - x[i]) * (y[i + 1] - y[i])) / (x[i + 1] - x[i]);
}

// Some intervals are held apart from their estimates, and each of these functions puts them together.
const atLimits = (result) =>
  Object.keys(result.atLimits[0]).flatMap((name) => {
    const values = [result, ...result.atLimits].map((point) => point[name]);
    return values.includes(undefined) ? [] : [within(...values)];
  });
const overInterval = (result) =>
  ["netBenefit", "relativeUtility"].map((name) => ({ ...result.overInterval[name], estimate: result[name] }));
const rocBand = ({ curves: { roc, band } }) =>
  Array.from(band.low.x, (rate, i) => within(heightAt(roc, rate), band.low.y[i] - 1e-12, band.high.y[i] + 1e-12));
const calibrationBands = ({ models }) =>
  models.map(({ curves: { calibration } }) => ({
    estimate: calibration.smooth.y,
    low: calibration.low.y,
    high: calibration.high.y,
  }));

const fitted = fc.constant([["x"], ["x", "z"], ["z", "g"]]);
const studies = [
  ["sensitivity", published({ specificity: share, model, varianceRatio }), atLimits],
  ["sensitivity", published({ sensitivity: share, model, varianceRatio }), atLimits],
  ["accuracy", published({ model, maxFpr: share })],
  ["utility", published({ prevalence: share, threshold: share, varianceRatio }), overInterval],
  [
    "counts",
    fc.tuple(fc.record({ tp: cell, fn: cell, fp: cell, tn: cell, prevalence: maybe(share), threshold: share })),
  ],
  ["marker", on(samples, ranking), rocBand],
  ["compare", on(samples, { ...ranking, other: fc.constant("z") })],
  ["compare", on(withGroups, { ...ranking, group: fc.constant("g") })],
  ["models", on(cohorts, { ...studied, models: fitted }), calibrationBands],
  [
    "models",
    on(cohorts, { ...studied, risks: fc.constant(["x", "z"]), riskScale: fc.constant("fraction") }),
    calibrationBands,
  ],
  [
    "power",
    fc.tuple(
      fc.record({
        auc: between(0.5, 0.99),
        otherAuc: between(0.5, 0.99),
        cases: fc.integer({ min: 2, max: 9 }),
        controls: fc.integer({ min: 2, max: 9 }),
        runs: fc.integer({ min: 1, max: 3 }),
        replicates: fc.constant(20),
      }),
    ),
  ],
];

test.each(studies.map(([view, inputs, apart = () => []]) => [view, inputs, apart]))(
  "%s, %#",
  async (view, inputs, apart) => {
    let checked = 0;
    const check = (given) => {
      let result;
      try {
        result = calc[view](...given);
      } catch (error) {
        if (error.name === "InputError") return;
        throw error;
      }
      const estimates = estimatesIn({ result, apart: apart(result) });
      checked += estimates.length;
      expect(estimates.filter(({ estimate, low, high }) => !(low <= estimate && estimate <= high))).toEqual([]);
    };
    await fc.assert(fc.property(inputs, check), { seed: 2, numRuns: Number(process.env.FUZZ_CASES ?? 20_000) / 200 });
    expect(checked).toBeGreaterThan(200);
  },
);
