// What the core concludes of markers. Expected values come from R 4 and pROC 1.19.1, as named beside them.
import { load } from "aucalc";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { forAll, samples } from "./oracles.mjs";

const calc = await load();
const common = { outcome: "y", marker: "a", replicates: 0, missingCodes: [] };
const compare = (data, more) => calc.compare(data, { ...common, other: "b", ...more });
const directed = { direction: "higher", otherDirection: "higher" };

function study(aucs, cases, controls, more) {
  const { outcomes, markers } = calc.simulate({ aucs, cases, controls, ...more });
  return { y: outcomes, a: markers[0], b: markers[1] };
}

describe("compare", () => {
  test("the verdict is of the first marker against the second", () => {
    const data = study([0.9, 0.7], 100, 100);
    expect(compare(data)).toMatchObject({ primary: "auc", verdict: "better", tooSmall: false });
    expect(compare(data, { marker: "b", other: "a" }).verdict).toBe("worse");
  });

  test("the curves' shapes advise, and the test that was chosen decides", () => {
    const crossing = study([0.8, 0.8], 300, 300, { varianceRatios: [4, 0.25], correlation: 0.5 });
    expect(compare(crossing, { replicates: 200 })).toMatchObject({ recommended: "partial", verdict: "unclear" });
    expect(compare(crossing, { replicates: 200, primary: "partial" }).verdict).toBe("better");
    expect(compare(crossing, { primary: "partial" })).toMatchObject({
      verdict: undefined,
      notes: [expect.stringContaining("Without the bootstrap")],
    });
  });

  test("each verdict agrees with its p-value and its interval, and so do the plain tests", async () => {
    const ranges = fc.constantFrom({ maxFpr: 0.2 }, { minSensitivity: 0.6 }, { maxFpr: 1 });
    const seen = new Set();
    await forAll([samples, samples, ranges], ({ y, x, z }, more, range) => {
      const settings = { ...directed, ...range, replicates: 30 };
      const groups = { y: [...y, ...more.y], a: [...x, ...more.x], g: [...y.map(() => 1), ...more.y.map(() => 2)] };
      for (const result of [
        compare({ y, a: x, b: z }, settings),
        compare(groups, { ...settings, other: undefined, group: "g" }),
      ]) {
        const partial = { difference: result.partialDifference, p: result.partialP };
        for (const { difference, p } of [result, partial, ...Object.values(result.tests)])
          expect(p < 0.05).toBe(difference.low > 0 || difference.high < 0);
        for (const { verdict, difference, p } of Object.values(result.tests)) {
          const side = difference.estimate > 0 ? "better" : "worse";
          expect(verdict).toBe(p === undefined ? undefined : p < 0.05 ? side : "unclear");
          seen.add(verdict);
        }
      }
    });
    expect(seen.size).toBe(4);
  });

  test("a small sample takes Student's t, and pROC's test stands beside it", () => {
    const result = compare({
      y: Array.from({ length: 24 }, (_, row) => Number(row < 8)),
      a: [24, 23, 22, 20, 18, 17, 13, 9, 21, 19, 16, 15, 14, 12, 11, 10, 8, 7, 6, 5, 4, 3, 2, 1],
      b: [20, 6, 17, 9, 23, 3, 14, 12, 24, 22, 21, 19, 18, 16, 15, 13, 11, 10, 8, 7, 5, 4, 2, 1],
    });
    // roc.test, and its z through pt and qt.
    const [p, degreesOfFreedom, studentP, low, high] = [
      0.007935623234331, 14.10447761194, 0.018758409144618, 0.063219821040954, 0.593030178959046,
    ].map((value) => expect.closeTo(value, 9));
    expect(result).toMatchObject({ p, tests: { auc: { degreesOfFreedom, p: studentP, difference: { low, high } } } });
  });

  test("with 10 cases, pure noise is called different in about 5% of studies, where DeLong's test says 8%", () => {
    const results = Array.from({ length: 2000 }, (_, seed) => compare(study([0.5, 0.5], 10, 90, { seed }), directed));
    expect(results.filter(({ p }) => p < 0.05).length).toBeGreaterThan(140);
    expect(results.filter(({ verdict }) => verdict !== "unclear").length).toBeLessThanOrEqual(120);
    const curves = results.flatMap(({ first, second }) => [first.fit, second.fit]);
    expect(curves.filter(({ p }) => p < 0.05).length).toBeGreaterThan(280);
    expect(curves.filter(({ asymmetric }) => asymmetric).length).toBeLessThanOrEqual(240);
  });

  test("an unclear verdict is put down to the study's size only if a difference of 0.05 is not ruled out", () => {
    expect(compare(study([0.8, 0.8], 30, 30))).toMatchObject({ verdict: "unclear", tooSmall: true });
    expect(compare(study([0.8, 0.8], 3000, 3000))).toMatchObject({ verdict: "unclear", tooSmall: false });
  });
});

describe("direction", () => {
  const reversed = study([0.1, 0.65], 40, 40);
  const apart = { y: [1, 1, 1, 0, 0, 0], a: [1, 2, 3, 4, 5, 6], b: [1, 5, 6, 2, 3, 4] };

  test.each([
    ["clearly under 0.5", reversed, true],
    ["0, with no interval", apart, true],
    ["under 0.5 by chance", study([0.45, 0.65], 20, 20), false],
  ])("an AUC that is %s", (_title, data, belowChance) => {
    const one = calc.marker(data, common);
    expect(one.auc.estimate).toBeLessThan(0.5);
    expect(one).toMatchObject({ belowChance, aboveChance: false });
    const { first, second, verdict, notes } = compare(data);
    expect([first.belowChance, second.belowChance]).toEqual([belowChance, false]);
    expect(verdict === undefined).toBe(belowChance);
    expect(/no verdict.*“a”.*Give direction/.test(notes.join())).toBe(belowChance);
  });

  test("the caller's word for that marker settles it", () => {
    expect(compare(reversed, { direction: "higher" }).verdict).toBe("worse");
    expect(compare(reversed, { direction: "lower" }).verdict).toBe("better");
    expect(compare(reversed, { otherDirection: "higher" }).verdict).toBeUndefined();
    expect(compare(reversed, { marker: "b", other: "a", direction: "higher" }).verdict).toBeUndefined();
  });
});

test.each([
  [[0.75], 15, true],
  [[0.75], 200, false],
  [[1 - 1e-9], 16, true],
  [[1 - 1e-9], 17, false],
])("a marker with an AUC of %s, in two groups of %d", (aucs, size, tooSmall) => {
  const { y, a } = study(aucs, size, size);
  expect(calc.marker({ y, a }, common).tooSmall).toBe(tooSmall);
});

test("a count of zero implies no AUC, and an infinite ratio is its own upper limit", () => {
  const table = { tp: 2, fn: 28, fp: 0, tn: 158, prevalence: 0.1 };
  expect(calc.counts(table)).toMatchObject({
    binormalAuc: undefined,
    constantDorAuc: undefined,
    // Woolf's lower limit with 0.5 added, in R.
    dor: { estimate: Infinity, low: expect.closeTo(1.30063236029555, 10), high: Infinity },
    ppv: { estimate: 1, high: 1 },
    notes: [expect.stringContaining("implies no AUC")],
  });
  expect(calc.curves.counts(table).binormalRoc.x).toHaveLength(0);
});
