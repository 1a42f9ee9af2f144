// The values that a slider stops at.

/** A slider runs from `min` to `max`. With `stops`, its position is an index into them. */
export interface Scale {
  min: number;
  max: number;
  step: number;
  stops?: number[];
}

/** Rounds to a few significant digits, counted from 1 for a fraction just below it. */
export function tidy(value: number, digits = 2): number {
  const rounded = (each: number): number => Number(each.toPrecision(digits));
  return value > 0.5 && value < 1 ? Number((1 - rounded(1 - value)).toPrecision(15)) : rounded(value);
}

export function linear(min: number, max: number, step: number): Scale {
  return { min, max, step };
}

export function through(values: number[]): Scale {
  const stops = [...new Set(values)];
  return { min: 0, max: stops.length - 1, step: 1, stops };
}

function spaced(from: number, to: number, steps: number): number[] {
  return Array.from({ length: steps + 1 }, (_, i) => from * (to / from) ** (i / steps));
}

export function logarithmic(min: number, max: number): Scale {
  return through(spaced(min, max, 240).map((value) => Number(value.toPrecision(2))));
}

/** Evenly spaced in the logarithm of the odds. */
export function logit(min: number, max: number): Scale {
  return through(spaced(min / (1 - min), max / (1 - max), 480).map((odds) => tidy(odds / (1 + odds))));
}

/** Every whole number at first, then growing steps. */
export function wholeNumbers(min: number, max: number): Scale {
  const values = spaced(min + 10, max + 10, 400).map((value) => Math.round(value - 10));
  return through(values.map((value) => Number(value.toPrecision(2))));
}

/** The index of the entry nearest to `value`. */
export function nearest(entries: ArrayLike<number>, value: number): number {
  let best = value === Infinity ? entries.length - 1 : 0;
  for (let i = 0; i < entries.length; i++) {
    if (Math.abs(entries[i]! - value) < Math.abs(entries[best]! - value)) best = i;
  }
  return best;
}
