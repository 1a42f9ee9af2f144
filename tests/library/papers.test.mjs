// Figures printed in the two papers that docs/methods.md cites, to the digits printed.
import { load } from "aucalc";
import { describe, expect, test } from "vitest";

const calc = await load();

describe("Pencina", () => {
  test.each([
    [0.65, 0.95, "5.9"],
    [0.7, 0.95, "6.3"],
    [0.65, 0.75, "27.0"],
    [0.7, 0.75, "27.8"],
    [0.85, 0.95, "8.8"],
    [0.9, 0.95, "10.2"],
    [0.85, 0.75, "30.4"],
    [0.9, 0.75, "31.2"],
  ])("section 3.1: AUC %f at specificity %f calls %s per cent high risk", (auc, specificity, percent) => {
    expect((100 * calc.sensitivity({ auc, specificity, prevalence: 0.1 }).positiveFraction).toFixed(1)).toBe(percent);
  });

  test.each([0.5, 1, 2])(
    "section 3.1, corrected: curvature changes sign at the inflection (c = %f)",
    (varianceRatio) => {
      const at = (auc) => calc.sensitivity({ auc, specificity: 0.75, varianceRatio });
      const curvature = (auc) => at(auc - 1e-3).sensitivity - 2 * at(auc).sensitivity + at(auc + 1e-3).sensitivity;
      const { inflectionAuc } = at(0.8);
      expect(curvature(inflectionAuc - 0.002)).toBeGreaterThan(0);
      expect(curvature(inflectionAuc + 0.002)).toBeLessThan(0);
    },
  );

  test("section 3.2 and eq. 20: at the event rate, Youden's index is relative utility and half the NRI", () => {
    const setting = { prevalence: 0.065, threshold: 0.065 };
    const model = calc.utility({ auc: 0.767, ...setting });
    expect(model.sensitivity).toBeCloseTo(model.specificity, 12);
    expect(model.youden).toBeCloseTo(model.relativeUtility, 12);
    expect(calc.increment({ auc: 0.5, newAuc: 0.767, ...setting }).continuousNri).toBeCloseTo(2 * model.youden, 12);
  });

  test("section 3.3 and figure 5: with less variance in cases, relative utility first falls as the AUC rises", () => {
    const at = (auc) => calc.utility({ auc, prevalence: 0.1, threshold: 0.3, varianceRatio: 0.5 }).relativeUtility;
    expect(at(0.75)).toBeLessThan(Math.min(at(0.6), 0));
    expect(at(0.9)).toBeGreaterThan(0);
  });

  test("section 4: like gains in AUC buy alike at the event rate, but not at three times it", () => {
    const gains = (threshold) => [
      calc.increment({ auc: 0.625, newAuc: 0.663, prevalence: 0.065, threshold }),
      calc.increment({ auc: 0.767, newAuc: 0.804, prevalence: 0.065, threshold }),
    ];
    const [weak, strong] = gains(0.065);
    // Table 1 is real data with 203 events, which the normal model follows only roughly.
    expect(weak.idi).toBeCloseTo(0.012, 2);
    expect(strong.idi).toBeCloseTo(0.033, 2);
    expect(strong.nri).toBeCloseTo(0.459 - 0.397, 2);
    expect(strong.nri / weak.nri).toBeLessThan(1.2);
    const [weakHigh, strongHigh] = gains(0.195);
    expect(strongHigh.deltaRelativeUtility).toBeGreaterThan(5 * weakHigh.deltaRelativeUtility);
  });
});

describe("Parodi", () => {
  test("Relationship between b and DOR: the bias peaks at 0.07, at DOR 17.3 and AUC 0.876", () => {
    const result = calc.accuracy({ dor: 17.3 });
    expect(result.auc.estimate).toBeCloseTo(0.876, 3);
    expect(result.greatestBias).toBeCloseTo(0.07, 2);
    expect(result.dorAtGreatestBias).toBeCloseTo(17.3, 1);
    expect(result.aucAtGreatestBias).toBeCloseTo(0.876, 3);
  });

  test("Results, figure 5: DOR 35.1 goes with AUC 0.922 and a bias of 0.066", () => {
    const { auc, bias } = calc.accuracy({ dor: 35.1 });
    expect(auc.estimate).toBeCloseTo(0.922, 3);
    expect(bias.estimate).toBeCloseTo(0.066, 3);
  });

  test("Results, figure 5, corrected: the interval for the bias holds its peak", () => {
    const { bias, greatestBias } = calc.accuracy({ auc: 0.922, aucLow: 0.855, aucHigh: 0.99 });
    // The paper prints the bias at the two limits: 0.032 and 0.069.
    expect(bias.low).toBeCloseTo(0.032, 3);
    expect(calc.accuracy({ auc: 0.855 }).bias.estimate).toBeCloseTo(0.069, 3);
    expect(bias.high).toBe(greatestBias);
  });
});
