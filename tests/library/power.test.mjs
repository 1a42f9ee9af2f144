// Formulas against simulation, and against mvtnorm and pROC: see tests/reference/models.R.
import { load } from "aucalc";
import { describe, expect, test } from "vitest";
import reference from "../reference/models.json" with { type: "json" };
import { leaves } from "./fields.mjs";
import { groups, mean, variance } from "./oracles.mjs";

const calc = await load();
const study = { auc: 0.8, otherAuc: 0.85, cases: 100, controls: 100, sizes: [] };
const formulas = (more) => calc.power({ ...study, runs: 0, ...more });
/** The partial test's bootstrap is most of the work, so it is as small as can be where it is not looked at. */
const simulated = (more) => calc.power({ ...study, runs: 2000, replicates: 20, ...more });

function expectShare({ estimate }, share, runs = 2000) {
  expect(Math.abs(estimate - share), `${estimate} for ${share}`).toBeLessThan(
    3 * Math.sqrt((share * (1 - share)) / runs),
  );
}

describe("simulation", () => {
  test("each test rejects about 5% of the time for equal curves", () => {
    const result = simulated({ auc: 0.75, otherAuc: 0.75, referenceAuc: 0.75, replicates: 200 });
    for (const name of ["aucTest", "partialTest", "referenceTest"]) expectShare(result[name], 0.05);
    expect(result.formulaPower).toBeCloseTo(0.05, 12);
  });

  test("Parodi's claim holds for moderate proper curves", () => {
    const { aucTest, partialTest } = simulated({ auc: 0.7, otherAuc: 0.8, runs: 1000, replicates: 200 });
    expect(aucTest.low).toBeGreaterThan(partialTest.high);
  });

  test("it fails for crossing curves", () => {
    const result = simulated({ otherAuc: 0.8, varianceRatio: 4, otherVarianceRatio: 0.25, runs: 500, replicates: 200 });
    expectShare(result.aucTest, 0.05, 500);
    expect(result.partialTest.low).toBeGreaterThan(0.5);
    // Equal AUCs with reciprocal ratios mirror each other, so they cross where Se = Sp: at 1 - Phi(sqrt(5) qnorm(0.8) / 3).
    expect(result.crossing).toBeCloseTo(0.2652, 3);
  });

  test("it fails for high AUCs with many controls", () => {
    const { aucTest, partialTest } = simulated({
      auc: 0.9,
      otherAuc: 0.95,
      cases: 50,
      controls: 500,
      runs: 3000,
      replicates: 200,
    });
    expect(partialTest.low).toBeGreaterThan(aucTest.high);
  });

  test("draws are the same however they are split, and must all be there", () => {
    const { work, result } = calc.plan.power({ ...study, sizes: [2, 0.01], runs: 30, replicates: 20 });
    const later = calc.draw(structuredClone(work), 11, 19);
    const joined = Float64Array.from([...calc.draw(work, 0, 11), ...later]);
    expect(joined).toEqual(calc.draw(work, 0, 30));
    expect(result(joined).bySize.map(({ cases }) => cases)).toEqual([2, 100, 200]);
    expect(() => result(later)).toThrow(/all the replicates/);
  });

  test("simulate has the stated AUCs, variances and correlation", () => {
    const [aucs, varianceRatios, size] = [[0.6, 0.9, 0.3], [1, 4, 0.25], 40000];
    const { outcomes, markers } = calc.simulate({
      aucs,
      varianceRatios,
      correlation: -0.3,
      cases: size,
      controls: size,
    });
    const parts = markers.map((marker) => groups(outcomes, [...marker]));
    markers.forEach((score, i) => {
      const { estimate, se } = calc.auc({ outcome: outcomes, score });
      expect(Math.abs(estimate - aucs[i])).toBeLessThan(3.5 * se);
      [varianceRatios[i], 1].forEach((expected, group) => {
        const [a, b] = [parts[i][group], parts[(i + 1) % 3][group]];
        expect(Math.abs(variance(a) / expected - 1)).toBeLessThan(3.5 * Math.sqrt(2 / size));
        const covariance = mean(a.map((value, row) => value * b[row])) - mean(a) * mean(b);
        expect(Math.abs(covariance / Math.sqrt(variance(a) * variance(b)) + 0.3)).toBeLessThan(3.5 / Math.sqrt(size));
      });
    });
  });
});

describe("formulas", () => {
  test.each(reference.power.paired)("the variance is mvtnorm's at $query.auc", ({ query, power, widthCases }) => {
    const result = formulas(query);
    expect(result.formulaPower).toBeCloseTo(power, 9);
    expect(result.sampleSize.aucWidth.cases).toBe(widthCases);
  });

  test.each([{}, { auc: 0.7, otherAuc: 0.78, varianceRatio: 3, correlation: 0.2, controls: 200 }])(
    "the paired size has its power in simulation: %o",
    (more) => {
      const { paired } = formulas(more).sampleSize;
      expectShare(simulated({ ...more, ...paired }).aucTest, 0.8);
    },
  );

  test.each([{ auc: 0.6 }, { auc: 0.85, referenceAuc: 0.75 }, { auc: 0.7, referenceAuc: 0.8 }])(
    "so has the size against a reference: %o",
    (more) => {
      expectShare(simulated({ ...more, ...formulas(more).sampleSize.reference }).referenceTest, 0.8);
    },
  );

  test("the sizes for a width give it", () => {
    const { aucWidth, sensitivityWidth, specificityWidth } = formulas({ controls: 300 }).sampleSize;
    const widths = Array.from({ length: 300 }, (_, seed) => {
      const { outcomes, markers } = calc.simulate({ aucs: [0.8], ...aucWidth, seed });
      const { low, high } = calc.auc({ outcome: outcomes, score: markers[0] });
      return high - low;
    });
    expect(mean(widths)).toBeCloseTo(0.1, 2.5);
    // Wilson's interval.
    const z = 1.959963984540054;
    const width = (p, n) => (2 * z * Math.sqrt(n * p * (1 - p) + (z * z) / 4)) / (n + z * z);
    for (const [p, n] of [
      [0.85, sensitivityWidth.cases],
      [0.9, specificityWidth.controls],
    ]) {
      expect(width(p, n)).toBeLessThanOrEqual(0.1);
      expect(width(p, n - 1)).toBeGreaterThan(0.1);
    }
  });

  // Under the null hypothesis pROC gives both curves the first one's variance, so its answer depends on their order.
  // The two errors cancel to first order, and a pilot of 100,000 cases fixes the variances to about 1%.
  test.each(reference.power.pilots)(
    "the paired size is midway between pROC's two at $auc",
    ({ lowerFirst, higherFirst, ...pair }) => {
      const { cases } = formulas(pair).sampleSize.paired;
      expect(Math.abs(cases / mean([lowerFirst, higherFirst]) - 1)).toBeLessThan(0.03);
    },
  );

  // pROC takes Obuchowski's approximate variance, under the null hypothesis. DeLong's interval takes the variance at
  // the observed AUC. The bound is the one that docs/methods-power.md states.
  test.each(reference.power.single)("pROC is within 3 cases for $auc against chance", ({ auc, cases }) => {
    expect(Math.abs(Math.ceil(cases) - formulas({ auc }).sampleSize.reference.cases)).toBeLessThanOrEqual(3);
  });

  test("a size too small for the formulas gets a caution", () => {
    expect(formulas({ auc: 0.9 }).notes.join()).toContain("assume large samples");
    expect(formulas({ auc: 0.6, otherAuc: 0.65 }).notes.join()).not.toContain("assume large samples");
  });

  test("targets that no study reaches have no size, and a reason", () => {
    const { sampleSize, notes } = formulas({ otherAuc: 0.8, referenceAuc: 0.8, width: 1e-6 });
    expect(Object.values(sampleSize).filter(Boolean)).toEqual([]);
    expect(notes.join()).toMatch(/two AUCs are equal.*from the reference.*that narrow/);
  });

  test("extremes give no NaN", () => {
    for (const auc of [0.5, 0.9999])
      for (const correlation of [-0.999, 0.999])
        for (const [cases, controls] of [
          [2, 2],
          [2, 1e6],
          [1e6, 2],
        ]) {
          const result = formulas({
            auc,
            otherAuc: 0.9999,
            correlation,
            cases,
            controls,
            runs: cases === controls ? 20 : 0,
          });
          expect(leaves(result).filter(([, value]) => Number.isNaN(value))).toEqual([]);
        }
  });
});

test.each([
  [{ power: 1 }, "power", /1/],
  [{ power: 0.04 }, "power", /above the significance level/],
  [{ width: 0 }, "width", /width/],
  [{ auc: 1 }, "auc", /perfect marker/],
  [{ correlation: 1 }, "correlation", /0\.999/],
  [{ cases: 1e5, runs: 1e5 }, "runs", /too long.*at most \d+/],
  [{ cases: 1e6, sizes: [10], runs: 1 }, "sizes", /5 million/],
  [{ cases: 1e6, controls: 1e6, replicates: 1e4, runs: 1 }, "replicates", /Even one study/],
])("%o is refused with the reason", (more, parameter, reason) => {
  expect(() => formulas(more)).toThrow(expect.objectContaining({ parameter, message: expect.stringMatching(reason) }));
});
