// Where an axis has its ticks.
import type { Axis } from "../../figure/charts.ts";

/** The whole numbers from `low` to `high`, with those that rounding has left just outside. */
function wholeNumbers(low: number, high: number): number[] {
  const first = Math.ceil(low - 1e-9);
  return Array.from({ length: Math.floor(high + 1e-9) - first + 1 }, (_, i) => first + i);
}

/** At most `most` round values: powers of ten on a logarithmic axis that spans some, else steps of 1, 2 or 5. */
export function ticksOf({ min, max, format, logarithmic }: Axis, most: number): number[] {
  if (format === "none" || !(max > min) || !Number.isFinite(max - min)) return [];
  const powers = logarithmic && min > 0 ? wholeNumbers(Math.log10(min), Math.log10(max)) : [];
  if (powers.length > 1)
    return powers.filter((_, i) => i % Math.ceil(powers.length / most) === 0).map((power) => 10 ** power);
  const least = Math.max((max - min) / (most - 1), format === "whole" ? 1 : 0);
  const decade = 10 ** Math.floor(Math.log10(least));
  const step = decade * ([1, 2, 5].find((each) => each * decade >= least * (1 - 1e-9)) ?? 10);
  return wholeNumbers(min / step, max / step).map((count) => Number((count * step).toPrecision(15)));
}
