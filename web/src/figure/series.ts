// Builders for the marks and axes of a plot.
import type { Axis, Band, Colour, Dash, Points, Series, Values } from "./charts.ts";

type Range = [from: number, to: number];

export function line(label: string, colour: Colour, { x, y }: Points, dash: Dash = "solid"): Values {
  return { label, mark: "line", colour, dash, x, y };
}

/** A thin line to measure others against. */
export function guide(label: string, x: number[], y: number[], dash: Dash = "dotted"): Values {
  return { label, mark: "guide", colour: "reference", dash, x, y };
}

export function point(label: string, x: number, y: number | undefined, colour: Colour = "ink"): Values {
  const drawn = y !== undefined && Number.isFinite(x) && Number.isFinite(y);
  return { label, mark: "points", colour, x: drawn ? [x] : [], y: drawn ? [y] : [] };
}

/** The region between a curve and zero. */
export function shade(label: string, colour: Colour, { x, y }: Points): Values {
  return { label, mark: "shade", colour, x, y };
}

/** `x` holds the edges of the bins. */
export function histogram(label: string, colour: Colour, { x, y }: Points, dash: Dash = "solid"): Values {
  return { label, mark: "histogram", colour, dash, x, y };
}

export function bars(label: string, colour: Colour, { x, y }: Points): Values {
  return { label, mark: "bars", colour, x, y };
}

export function band(label: string, colour: Colour, x: Band["x"], low: Band["low"], high: Band["high"]): Band {
  return { label, mark: "band", colour, x, low, high };
}

/** A shaded rectangle. */
export function box(label: string, colour: Colour, across: Range, [bottom, top]: Range): Band {
  return band(label, colour, across, [bottom, bottom], [top, top]);
}

/** A curve's height at `at`, where `next` is its first point that is not to the left of that. */
function heightAt({ x, y }: Points, next: number, at: number): number {
  if (next === 0 || next === x.length) return y[Math.max(0, next - 1)]!;
  return y[next - 1]! + ((y[next]! - y[next - 1]!) * (at - x[next - 1]!)) / (x[next]! - x[next - 1]!);
}

/** The band between two curves that run from left to right, with limits at every corner of either. */
export function between(label: string, colour: Colour, upper: Points, lower: Points): Band {
  const [x, low, high]: [number[], number[], number[]] = [[], [], []];
  for (let i = 0, j = 0; i < upper.x.length || j < lower.x.length;) {
    const at = Math.min(upper.x[i] ?? Infinity, lower.x[j] ?? Infinity);
    const one = upper.x[i]! > at || i === upper.x.length ? heightAt(upper, i, at) : upper.y[i++]!;
    const other = lower.x[j]! > at || j === lower.x.length ? heightAt(lower, j, at) : lower.y[j++]!;
    x.push(at);
    low.push(Math.min(one, other));
    high.push(Math.max(one, other));
  }
  return band(label, colour, x, low, high);
}

/** For a line or a band whose values hold until the next x, as a Kaplan–Meier curve's do. */
export const stepped = <S extends Series>(series: S): S => ({ ...series, stepped: true });

/** For a line that is there for comparison. */
export const weak = <S extends Series>(series: S): S => ({ ...series, weak: true });

export const quiet = <S extends Series>(series: S): S => ({ ...series, quiet: true });

/** The smallest round number that is at least `value`. Round limits hold still while a slider moves. */
export function roundUp(value: number): number {
  if (!(value > 0)) return 0;
  const decade = 10 ** Math.floor(Math.log10(value));
  return Number(
    (
      decade * ([1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8].find((step) => step * decade >= value * (1 - 1e-9)) ?? 10)
    ).toPrecision(2),
  );
}

/** An axis that takes in zero and all these values. */
export function axisFor(label: string, values: ArrayLike<number>[], format?: Axis["format"]): Axis {
  const all = values.flatMap((each) => Array.from(each)).filter(Number.isFinite);
  const max = roundUp(all.reduce((most, value) => Math.max(most, value), 0));
  const min = -roundUp(-all.reduce((least, value) => Math.min(least, value), 0)) || 0;
  return { label, min, max: max === min ? 1 : max, format };
}

const colours: Colour[] = ["model", "other", "third", "fourth", "fifth", "control", "case", "ink"];
const dashes: Dash[] = ["solid", "dashed", "dash-dot", "dotted"];

/** One of several like lines, told apart by colour and by dash. */
export function nthLine(index: number, label: string, points: Points): Values {
  return line(label, nthColour(index), points, dashes[index % dashes.length]);
}

export function nthColour(index: number): Colour {
  return colours[index % colours.length]!;
}

/** The same for stepped curves, which are dashed only once the colours have run out. */
export function nthSolidLine(index: number, label: string, points: Points): Values {
  return line(label, nthColour(index), points, index < colours.length ? "solid" : "dashed");
}
