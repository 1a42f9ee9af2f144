// Where a chart's plotting area lies. Margins are fixed, so that ROC plots are square and axes hold still.
import { shortDecimal, shortPercent } from "../../figure/format.ts";
import type { Axis, Chart, Plot, Points } from "../../figure/charts.ts";
import forest from "./forest.pack.ts";
import { iconArrayAspect } from "./icon-array.ts";
import type { Box } from "./shapes.ts";

export interface Layout {
  width: number;
  height: number;
  plot: Box;
}

export function tickLabel(axis: Axis, value: number): string {
  if (axis.format === "none" || (axis.format === "whole" && !Number.isInteger(value))) return "";
  if (axis.names) return axis.names[value - 1]?.slice(0, 12) ?? "";
  const rounded = Number(value.toPrecision(12));
  return axis.format === "percent" ? shortPercent(rounded) : shortDecimal(rounded);
}

/** The height of a line of text, and of the ticks and title under a plot. */
export const lineHeight = 15;
export const axisHeight = 46;

export function layOut(chart: Chart, available: number, tallest: number): Layout {
  if (chart.kind === "forest") return forest.layOut(chart, Math.floor(available), tallest + 58);
  if (chart.kind === "people") {
    const width = Math.floor(Math.min(available, (tallest + 40) / iconArrayAspect));
    const height = Math.round(width * iconArrayAspect);
    return { width, height, plot: { left: 0, top: 0, width, height } };
  }
  if (chart.kind !== "plot") {
    const [width, height] = [Math.floor(Math.min(available, 1.5 * tallest + 150)), Math.max(230, tallest + 58)];
    const [side, top, bottom] = chart.kind === "tree" ? [0, 4, 0] : [66, 44, 14];
    return { width, height, plot: { left: side, top, width: width - 2 * side, height: height - top - bottom } };
  }
  const { y, atRisk } = chart;
  const longest = Math.max(...[y.min, y.max, y.max / 4].map((value) => tickLabel(y, value).length));
  const [left, top, right, bottom] = [
    y.format === "none" ? 30 : 36 + 6 * Math.max(4, longest),
    12,
    18,
    axisHeight + (atRisk ? lineHeight * (1 + 2 * atRisk.rows.length) + 4 : 0),
  ];
  const room = Math.floor(available - left - right);
  const height = Math.min(tallest, chart.square ? room : Math.max(200, Math.round(room * 0.85)));
  const width = chart.square ? height : room;
  return { width: left + width + right, height: top + height + bottom, plot: { left, top, width, height } };
}

/** How far along the axis a value lies, from 0 to 1. */
export function along({ min, max, logarithmic }: Axis, value: number): number {
  return logarithmic ? Math.log(value / min) / Math.log(max / min) : (value - min) / (max - min);
}

/** Where a value of x lies, or the nearest edge. */
export function across({ x }: Plot, { left, width }: Box, value: number): number {
  return left + width * Math.min(1, Math.max(0, along(x, value) || 0));
}

/** A layer's points in the plot's pixels, x and y alternating. */
export function placed({ x, y }: Points, chart: Plot, { left, top, width, height }: Box): number[] {
  const share = (axis: Axis, value: number): number =>
    along(axis, axis.logarithmic ? Math.max(axis.min, value) : value);
  const places: number[] = [];
  for (let i = 0; i < x.length; i++)
    places.push(left + width * share(chart.x, x[i]!), top + height * (1 - share(chart.y, y[i]!)));
  return places;
}
