// A plot as shapes, for the screen and for a saved figure.
import type { Plot } from "../../figure/charts.ts";
import type { Theme } from "../../figure/palette.ts";
import { tagOf } from "./annotations.ts";
import { ticksOf } from "./ticks.ts";
import { across, along, type Layout, lineHeight, placed, tickLabel } from "./layout.ts";
import { lookOf, outlined } from "./outline.ts";
import { type Box, type Ink, isInside, pairs, type Shape, written } from "./shapes.ts";
import { widthOf } from "./text.ts";

const tickLength = 4;
const hairline = 0.75;

interface AxesStyle {
  grid: boolean;
  /** Each axis's title in lines. Further lines of the upright one lie left of the layout. */
  titles: Record<"x" | "y", string[]>;
  /** There the rules are lighter, and lie on whole pixels. */
  onScreen?: boolean;
}

export function axisShapes(
  chart: Plot,
  { plot }: Layout,
  theme: Theme,
  { grid, titles, onScreen }: AxesStyle,
): Shape[] {
  const { left, top, width, height } = plot;
  const [right, bottom] = [left + width, top + height];
  const { ink } = theme.solid;
  const edge = onScreen ? theme.solid.reference : ink;
  const xs = Array.from(chart.atRisk?.x ?? ticksOf(chart.x, width < 320 ? 6 : 8), (value) => ({
    x: left + along(chart.x, value) * width,
    label: tickLabel(chart.x, value),
  }));
  const ys = ticksOf(chart.y, 7).map((value) => ({
    y: bottom - along(chart.y, value) * height,
    label: tickLabel(chart.y, value),
  }));
  const rule = (stroke: string, ...corners: number[]): Shape =>
    onScreen ? { corners: corners.map((at) => Math.round(at) - 0.5), stroke } : { corners, stroke, weight: hairline };
  // Names of grades may be wider than the space between ticks.
  const widest = Math.max(...xs.map(({ label }) => widthOf(label, theme)));
  const every = Math.ceil((widest + 4) / ((xs[1]?.x ?? Infinity) - (xs[0]?.x ?? 0))) || 1;
  return [
    ...(grid ? xs.map(({ x }) => rule(theme.solid.grid, x, top, x, bottom)) : []),
    ...(grid ? ys.map(({ y }) => rule(theme.solid.grid, left, y, right, y)) : []),
    rule(edge, left, top, left, bottom, right, bottom),
    ...xs.map(({ x }) => rule(edge, x, bottom, x, bottom + tickLength)),
    ...ys.map(({ y }) => rule(edge, left - tickLength, y, left, y)),
    ...xs.filter((_, i) => i % every === 0).map(({ x, label }) => written(label, x, bottom + 14, ink, "center")),
    ...ys.map(({ y, label }) => written(label, left - tickLength - 3, y, ink, "right")),
    ...titles.x.map((line, i) => written(line, left + width / 2, bottom + 34 + i * lineHeight, ink, "center")),
    ...titles.y.toReversed().map((text, i): Shape => {
      return { text, x: 13 - i * lineHeight, y: top + height / 2, fill: ink, align: "center", turned: true };
    }),
  ];
}

/** A line along an edge keeps its whole width. */
export function plotClip({ plot: { left, top, width, height } }: Layout): Box {
  return { left: left - 1.2, top: top - 1.2, width: width + 2.4, height: height + 2.4 };
}

/** The lines and areas, which must be clipped to the plot, and then the dots that lie inside it. */
export function seriesShapes(chart: Plot, { plot }: Layout, theme: Theme): Record<"lines" | "dots", Shape[]> {
  const [lines, dots]: [Shape[], Shape[]] = [[], []];
  for (const series of chart.series.toSorted((a, b) => Number(a.mark === "points") - Number(b.mark === "points"))) {
    const { radius, ...ink } = lookOf(series, theme);
    const places = placed(outlined(series), chart, plot);
    if (!radius) lines.push({ ...ink, corners: places });
    // Each dot is a shape of its own, so that it covers or darkens those before it.
    else for (const [x, y] of pairs(places)) if (isInside(plot, x, y)) dots.push({ ...ink, radius, centres: [x, y] });
  }
  return { lines, dots };
}

/** The upright line of a handle, unless that lies off the plot. */
export function handleLine(chart: Plot, { plot }: Layout, ink: Ink): Shape[] {
  if (!chart.handle) return [];
  const [x = NaN] = placed({ x: [chart.handle.x], y: [0] }, chart, plot);
  return isInside(plot, x, plot.top) ? [{ ...ink, corners: [x, plot.top + 1, x, plot.top + plot.height] }] : [];
}

/** A cut-off that no point marks, as a line with its name above. */
export function cutoffShapes(chart: Plot, layout: Layout, theme: Theme): Shape[] {
  if (!chart.handle) return [];
  const { plot, width } = layout;
  const [tag, x, { ink }] = [tagOf(chart)!, across(chart, plot, chart.handle.x), theme.solid];
  const half = widthOf(tag, theme) / 2;
  return [
    ...handleLine(chart, layout, { stroke: ink, weight: hairline, dash: [4, 2] }),
    written(tag, Math.min(width - half, Math.max(plot.left + half, x)), plot.top - 6, ink, "center"),
  ];
}
