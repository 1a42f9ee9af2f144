// Expected values come from pROC and R's optim: see tests/reference/data_views.R.
import { readFileSync } from "node:fs";
import { load } from "aucalc";
import { describe, expect, test } from "vitest";
import reference from "../reference/data-views.json" with { type: "json" };
import { relativeError } from "./fields.mjs";

const calc = await load();
const [names, ...rows] = readFileSync("web/src/views/examples/wisconsin.csv", "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split(","));
const wisconsin = {
  ...Object.fromEntries(names.map((name, i) => [name, rows.map((row) => Number(row[i]))])),
  y: rows.map(([diagnosis]) => Number(diagnosis === "malignant")),
  site: rows.map((_, row) => row % 2),
};

function expectClose(actual, expected, tolerance = 1e-9) {
  for (const [name, value] of Object.entries(expected))
    expect(relativeError(actual[name], value), `${name} is ${actual[name]}, not ${value}`).toBeLessThan(tolerance);
}

describe.each([
  ["Wisconsin", wisconsin, reference.wisconsin],
  ["seeded", reference.seeded.columns, reference.seeded],
])("%s data", (_title, data, { markers, paired, unpaired, bootstrap, shape }) => {
  const common = { outcome: "y", replicates: 0 };
  const [first, second] = markers.map(({ marker }) => marker);

  test.each(markers)("the areas of $marker", ({ marker, auc, partial }) => {
    for (const { range, raw, standardised } of partial) {
      const result = calc.marker(data, { ...common, marker, ...range });
      expectClose(result.auc, auc);
      expectClose(result.partialAuc, { estimate: raw });
      // pROC gives no standardised area below chance.
      if (typeof standardised === "number") expectClose(result.standardisedPartialAuc, { estimate: standardised });
      expect(result.partialBelowChance).toBe(typeof standardised !== "number");
    }
  });

  test("DeLong's paired test", () => {
    const { difference, p } = calc.compare(data, { ...common, marker: first, other: second });
    expectClose({ ...difference, p }, paired);
  });

  test("DeLong's unpaired test", () => {
    const { difference, p } = calc.compare(data, { ...common, marker: second, group: "site" });
    const { estimate, high, se } = difference;
    expectClose({ t: estimate / se, p, quantile: (high - estimate) / se }, unpaired);
  });

  test("the bootstrap, within four Monte Carlo standard errors", () => {
    const replicates = 20_000;
    const error = 4 * Math.sqrt(1 / replicates + 1 / bootstrap.replicates);
    const pair = calc.compare(data, { ...common, marker: first, other: second, replicates });
    for (const area of [
      pair.first.partialAuc,
      calc.marker(data, { ...common, marker: first, replicates }).partialAuc,
      calc.partialAuc({ outcome: data.y, score: data[first], replicates }),
    ]) {
      // The standard error of a normal 2.5th percentile is 2.67 SD / sqrt(n), and that of an SD is SD / sqrt(2n).
      for (const end of ["low", "high"])
        expect(Math.abs(area[end] - bootstrap[end])).toBeLessThan(2.67 * area.se * error);
    }
    const { estimate, se } = pair.partialDifference;
    expectClose({ z: estimate / se }, { z: bootstrap.z }, error / Math.SQRT2);
  });

  test("the binormal fits, and Metz and Kronman's test", () => {
    const result = calc.compare(data, { ...common, marker: shape.marker, group: "site" });
    // R differentiates numerically: once for the maximum, and twice for the variances.
    for (const [i, { fit }] of [result.first, result.second].entries()) {
      const { a, b, p, ...variances } = shape.fits[i];
      expectClose(fit, { a, b, p }, 1e-5);
      expectClose(fit, variances, 1e-3);
    }
    expectClose(result.metzKronman, { chiSquare: shape.chiSquare, p: shape.p }, 1e-3);
  });
});
