// What follows from a published AUC and its interval. The oracle is a scan of single AUCs, which reference.test checks.
import { load } from "aucalc";
import { describe, expect, test } from "vitest";
import { combinations } from "./fields.mjs";

const calc = await load();

const intervals = [
  { aucLow: 0.65, auc: 0.75, aucHigh: 0.85 },
  { aucLow: 0.42, auc: 0.55, aucHigh: 0.68 },
  { aucLow: 0.7, auc: 0.7, aucHigh: 1 },
];

/** Closer together near the lower limit, where a weak model changes fastest. */
function scan({ aucLow, aucHigh }, steps = 150) {
  const low = Math.max(0.5, aucLow);
  return Array.from({ length: steps + 1 }, (_, i) => low + (aucHigh - low) * (i / steps) ** 2);
}

describe.each(intervals)("over AUCs from $aucLow to $aucHigh", (interval) => {
  const settings = combinations({ varianceRatio: [0.25, 0.5, 1, 4], threshold: [0.03, 0.102, 0.3] });

  test.each(settings)("utility is bounded, at variance ratio $varianceRatio and threshold $threshold", (setting) => {
    const { verdict, netBenefit, treatAllNetBenefit, overInterval } = calc.utility({ ...interval, ...setting });
    const each = scan(interval).map((auc) => calc.utility({ auc, ...setting }));
    const nets = [netBenefit, ...each.map((result) => result.netBenefit)];
    const { low, high } = overInterval.netBenefit;
    // The scan can only fall short of an extreme, and by little.
    for (const gap of [Math.min(...nets) - low, high - Math.max(...nets)]) {
      expect(gap).toBeGreaterThan(-1e-15);
      expect(gap).toBeLessThan(1e-5);
    }
    expect(verdict.endsWith("helps")).toBe(each.every(({ bestStrategy }) => bestStrategy === "model"));
    if (verdict === "harms") expect(high).toBeLessThan(Math.max(0, treatAllNetBenefit));

    const ranges = each.map(({ usefulRange }) => usefulRange ?? { low: 1, high: 0 });
    const common = {
      low: Math.max(...ranges.map((range) => range.low)),
      high: Math.min(...ranges.map((range) => range.high)),
    };
    expect(overInterval.usefulRange).toEqual(
      common.low < common.high
        ? { low: expect.closeTo(common.low, 5), high: expect.closeTo(common.high, 5) }
        : undefined,
    );
  });

  test.each([0.25, 1, 4])("the band holds each decision curve, at variance ratio %f", (varianceRatio) => {
    const [least, greatest] = calc.curves.utility({ ...interval, varianceRatio }).band;
    const outside = (auc) =>
      Math.max(
        ...calc.curves
          .utility({ auc, varianceRatio })
          .netBenefit.y.map((net, i) => Math.max(least.y[i] - net, net - greatest.y[i])),
      );
    expect(outside(interval.auc)).toBeLessThanOrEqual(0);
    // Less than a pixel of a chart that runs to 0.1.
    expect(Math.max(...scan(interval, 12).map(outside))).toBeLessThan(2e-4);
  });

  test.each(["binormal", "constant-dor"])("sensitivity and accuracy are bounded, on the %s curve", (model) => {
    const within = (value, ...limits) =>
      expect(value >= Math.min(...limits) - 1e-15 && value <= Math.max(...limits) + 1e-15).toBe(true);
    const accuracy = calc.accuracy({ ...interval, model });
    for (const auc of scan(interval, 40)) {
      for (const [name, figure] of Object.entries(calc.accuracy({ auc, model })))
        if (figure.estimate !== undefined) within(figure.estimate, accuracy[name].low, accuracy[name].high);
      for (const cutoff of [
        { specificity: 0.9, varianceRatio: 0.25 },
        { sensitivity: 0.9, varianceRatio: 4 },
      ]) {
        const { atLimits } = calc.sensitivity({ ...interval, ...cutoff, model });
        const result = calc.sensitivity({ auc, ...cutoff, model });
        for (const name of ["sensitivity", "specificity", "ppv", "npv", "dor"])
          within(result[name], ...atLimits.map((point) => point[name]));
      }
    }
  });
});

test.each([
  ["may-harm", { auc: 0.75, aucLow: 0.65, aucHigh: 0.85, threshold: 0.3, varianceRatio: 0.5 }],
  ["harms", { auc: 0.7, aucLow: 0.65, aucHigh: 0.85, threshold: 0.3, varianceRatio: 0.25 }],
  ["may-help", { auc: 0.75, aucLow: 0.55, aucHigh: 0.85 }],
  // It spares 4.4% of people a treatment, and a perfect test would spare 20%.
  ["helps", { sensitivity: 1, specificity: 0.22, prevalence: 0.8, threshold: 0.5 }],
])("the verdict is %s for %j", (verdict, parameters) => {
  expect(calc.utility(parameters).verdict).toBe(verdict);
});

test("a slope takes the AUC's interval as its AUC does", () => {
  const interval = { aucLow: 0.65, aucHigh: 0.85, threshold: 0.3, varianceRatio: 0.5 };
  const { slope, overInterval } = calc.utility({ auc: 0.7, ...interval });
  expect(calc.utility({ slope, ...interval }).overInterval.netBenefit.low).toBeCloseTo(overInterval.netBenefit.low, 12);
});

test.each([
  ["specificity", { sensitivity: 0.9 }],
  ["sensitivity", { auc: 0.8, sensitivity: 0.9, specificity: 0.8 }],
  ["aucLow", { sensitivity: 0.9, specificity: 0.8, aucLow: 0.7, aucHigh: 0.9 }],
  ["specificity", { sensitivity: 0.9, specificity: 80 }],
])("a fixed cut-off is refused for its %s in %j", (parameter, parameters) => {
  expect(() => calc.utility(parameters)).toThrow(expect.objectContaining({ parameter }));
});
