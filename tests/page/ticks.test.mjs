import * as fc from "fast-check";
import { expect, test } from "vitest";
import { ticksOf } from "../../web/src/ui/charts/ticks.ts";

test.each([
  [{ min: 0, max: 1 }, 6, [0, 0.2, 0.4, 0.6, 0.8, 1]],
  [{ min: 0.5, max: 1 }, 8, [0.5, 0.6, 0.7, 0.8, 0.9, 1]],
  [{ min: 0, max: 0.3 }, 7, [0, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3]],
  [{ min: -0.02, max: 0.1 }, 7, [-0.02, 0, 0.02, 0.04, 0.06, 0.08, 0.1]],
  [{ min: -3.5, max: 5 }, 8, [-2, 0, 2, 4]],
  [{ min: 0.5, max: 3.5, format: "whole" }, 8, [1, 2, 3]],
  [{ min: 1, max: 10_000, logarithmic: true }, 8, [1, 10, 100, 1000, 10_000]],
  [{ min: 1, max: 1e9, logarithmic: true }, 6, [1, 100, 1e4, 1e6, 1e8]],
  [{ min: 2, max: 9, logarithmic: true }, 6, [2, 4, 6, 8]],
  [{ min: 0, max: 1, format: "none" }, 6, []],
  [{ min: 3, max: 3 }, 6, []],
  [{ min: 0, max: Infinity }, 6, []],
])("the axis %o has at most %i round ticks", (axis, most, ticks) => expect(ticksOf(axis, most)).toEqual(ticks));

test("any axis has two ticks or more, and no more than it has room for", () => {
  const numbers = fc.tuple(
    fc.integer({ min: -1e6, max: 1e6 }),
    fc.integer({ min: 1, max: 1e6 }),
    fc.integer({ min: -30, max: 30 }),
  );
  fc.assert(
    fc.property(numbers, ([start, span, power]) => {
      const [min, max] = [start * 10 ** power, (start + span) * 10 ** power];
      const ticks = ticksOf({ min, max }, 6);
      expect(ticks.length).toBeGreaterThanOrEqual(2);
      expect(ticks.length).toBeLessThanOrEqual(6);
      for (const tick of ticks) expect(Math.abs(tick - (min + max) / 2) / (max - min)).toBeLessThan(0.5 + 1e-6);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
