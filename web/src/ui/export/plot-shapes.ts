// A plot as the shapes of a saved figure.
import type { Axis, Plot } from "../../figure/charts.ts";
import type { Theme } from "../../figure/palette.ts";
import { tagOf } from "../charts/annotations.ts";
import { ticksOf } from "../charts/chartjs/ticks.ts";
import { across, along, type Layout, lineHeight, placed, tickLabel } from "../charts/layout.ts";
import { lookOf, outlined } from "../charts/outline.ts";
import { type Shape, written } from "../charts/shapes.ts";
import { widthOf } from "../charts/text.ts";
import { pairs } from "./vector.ts";

const tickLength = 4;
const hairline = 0.75;

/** `titles` holds each axis's title in lines. Further lines of the upright one lie left of the layout. */
export function axisShapes(
  chart: Plot,
  layout: Layout,
  theme: Theme,
  grid: boolean,
  titles: Record<"x" | "y", string[]>,
): Shape[] {
  const { left, top, width, height } = layout.plot;
  const [right, bottom] = [left + width, top + height];
  const { ink } = theme.solid;
  const ticks = ticksOf(chart, theme, layout);
  const shown = (axis: Axis, values: number[]): { share: number; label: string }[] =>
    axis.format === "none" ? [] : values.map((value) => ({ share: along(axis, value), label: tickLabel(axis, value) }));
  const xs = shown(chart.x, ticks.x).map(({ share, label }) => ({ x: left + share * width, label }));
  const ys = shown(chart.y, ticks.y).map(({ share, label }) => ({ y: bottom - share * height, label }));
  const rule = (stroke: string, ...corners: number[]): Shape => ({ corners, stroke, weight: hairline });
  // Names of grades may be wider than the space between ticks.
  const widest = Math.max(...xs.map(({ label }) => widthOf(label, theme)));
  const every = Math.ceil((widest + 4) / ((xs[1]?.x ?? Infinity) - (xs[0]?.x ?? 0))) || 1;
  return [
    ...(grid ? xs.map(({ x }) => rule(theme.solid.grid, x, top, x, bottom)) : []),
    ...(grid ? ys.map(({ y }) => rule(theme.solid.grid, left, y, right, y)) : []),
    rule(ink, left, top, left, bottom, right, bottom),
    ...xs.map(({ x }) => rule(ink, x, bottom, x, bottom + tickLength)),
    ...ys.map(({ y }) => rule(ink, left - tickLength, y, left, y)),
    ...xs.filter((_, i) => i % every === 0).map(({ x, label }) => written(label, x, bottom + 14, ink, "center")),
    ...ys.map(({ y, label }) => written(label, left - tickLength - 3, y, ink, "right")),
    ...titles.x.map((line, i) => written(line, left + width / 2, bottom + 34 + i * lineHeight, ink, "center")),
    ...titles.y.toReversed().map((text, i): Shape => {
      return { text, x: 13 - i * lineHeight, y: top + height / 2, fill: ink, align: "center", turned: true };
    }),
  ];
}

/** The lines and areas, which must be clipped to the plot, and then the dots that lie inside it. */
export function seriesShapes(chart: Plot, { plot }: Layout, theme: Theme): Record<"lines" | "dots", Shape[]> {
  const [lines, dots]: [Shape[], Shape[]] = [[], []];
  const near = (at: number, from: number, size: number): boolean => Math.abs(at - from - size / 2) <= size / 2 + 1;
  for (const series of chart.series.toSorted((a, b) => Number(a.mark === "points") - Number(b.mark === "points"))) {
    const { radius, ...ink } = lookOf(series, theme);
    const places = placed(outlined(series), chart, plot);
    if (!radius) lines.push({ ...ink, corners: places });
    // Each dot is a shape of its own, so that it covers or darkens those before it.
    else
      for (const [x, y] of pairs(places))
        if (near(x, plot.left, plot.width) && near(y, plot.top, plot.height))
          dots.push({ ...ink, radius, centres: [x, y] });
  }
  return { lines, dots };
}

/** A cut-off that no point marks, as a line with its name above. */
export function cutoffShapes(chart: Plot, { plot, width }: Layout, theme: Theme): Shape[] {
  if (!chart.handle) return [];
  const [tag, x, { ink }] = [tagOf(chart)!, across(chart, plot, chart.handle.x), theme.solid];
  const half = widthOf(tag, theme) / 2;
  return [
    { corners: [x, plot.top + 1, x, plot.top + plot.height], stroke: ink, weight: hairline, dash: [4, 2] },
    written(tag, Math.min(width - half, Math.max(plot.left + half, x)), plot.top - 6, ink, "center"),
  ];
}
