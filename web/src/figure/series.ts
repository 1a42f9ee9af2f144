// Builders for the marks and axes of a plot.
import type { Axis, Colour, Dash, Points, Series } from "./charts.ts";

type Range = [from: number, to: number];

export function line(label: string, colour: Colour, { x, y }: Points, dash: Dash = "solid"): Series {
  return { label, mark: "line", colour, dash, x, y };
}

/** A thin line to measure others against. */
export function guide(label: string, x: number[], y: number[], dash: Dash = "dotted"): Series {
  return { label, mark: "guide", colour: "reference", dash, x, y };
}

export function point(label: string, x: number, y: number | undefined, colour: Colour = "ink"): Series {
  const drawn = y !== undefined && Number.isFinite(x) && Number.isFinite(y);
  return { label, mark: "points", colour, x: drawn ? [x] : [], y: drawn ? [y] : [] };
}

/** The region between a curve and zero. */
export function area(label: string, colour: Colour, { x, y }: Points, dash: Dash = "solid"): Series {
  const ends = x.length > 0 ? [x[0]!, x[x.length - 1]!] : [];
  return {
    label,
    mark: "area",
    colour,
    dash,
    x: [...ends.slice(0, 1), ...Array.from(x), ...ends.slice(1)],
    y: x.length > 0 ? [0, ...Array.from(y), 0] : [],
  };
}

export function shade(label: string, colour: Colour, points: Points): Series {
  return { ...area(label, colour, points), mark: "shade" };
}

/** The region between two curves that run the same way. */
export function between(label: string, colour: Colour, upper: Points, lower: Points): Series {
  const joined = (axis: "x" | "y"): number[] => [...Array.from(upper[axis]), ...Array.from(lower[axis]).toReversed()];
  return { label, mark: "shade", colour, x: joined("x"), y: joined("y") };
}

/** A shaded rectangle. */
export function box(label: string, colour: Colour, [left, right]: Range, [bottom, top]: Range): Series {
  return { label, mark: "shade", colour, x: [left, left, right, right], y: [bottom, top, top, bottom] };
}

/** A bar at each x. */
export function bars(label: string, colour: Colour, { x, y }: Points): Series {
  return area(label, colour, {
    x: Array.from(x).flatMap((at) => [at - 0.3, at - 0.3, at + 0.3, at + 0.3]),
    y: Array.from(y).flatMap((height) => [0, height, height, 0]),
  });
}

/** A line that is there for comparison, and gives way to the one that matters. */
export function weak(series: Series): Series {
  return { ...series, weak: true };
}

/** Turns lower edges and heights into the outline of a histogram. */
export function steps({ x, y }: Points): Points {
  const bands = Array.from({ length: Math.max(0, x.length - 1) }, (_, i) => i);
  return { x: bands.flatMap((i) => [x[i]!, x[i + 1]!]), y: bands.flatMap((i) => [y[i]!, y[i]!]) };
}

export function quiet(series: Series): Series {
  return { ...series, quiet: true };
}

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
export function nthLine(index: number, label: string, points: Points): Series {
  return line(label, nthColour(index), points, dashes[index % dashes.length]);
}

export function nthColour(index: number): Colour {
  return colours[index % colours.length]!;
}
