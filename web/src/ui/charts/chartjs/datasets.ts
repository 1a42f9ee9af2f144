// A figure's series as Chart.js's datasets.
import type { ChartDataset } from "chart.js";
import type { Theme } from "../../../figure/palette.ts";
import type { Chart } from "../../../figure/charts.ts";
import { type Layer, lookOf, outlined } from "../outline.ts";

export type Dataset = ChartDataset<"line", { x: number; y: number }[]>;

/** A logarithmic axis has no place for 0, so what lies under it is drawn at its edge. */
export function pointsOf({ x, y }: Layer, chart: Chart): Dataset["data"] {
  const floorOf = (axis: "x" | "y"): number =>
    chart.kind === "plot" && chart[axis].logarithmic ? chart[axis].min : -Infinity;
  const [left, bottom] = [floorOf("x"), floorOf("y")];
  const points: Dataset["data"] = [];
  for (let i = 0; i < x.length; i++) points.push({ x: Math.max(left, x[i]!), y: Math.max(bottom, y[i]!) });
  return points;
}

function styleOf(layer: Layer, theme: Theme): Partial<Dataset> {
  const { fill, stroke, weight = 0, dash, radius } = lookOf(layer, theme);
  const ink = { backgroundColor: fill, borderColor: stroke, borderWidth: weight };
  if (radius) return { ...ink, showLine: false, pointRadius: radius, clip: 7 };
  return {
    ...ink,
    borderDash: dash ?? [],
    borderJoinStyle: "round",
    pointRadius: 0,
    pointHoverRadius: 3,
    clip: stroke ? 1.5 : 0,
    fill: fill ? "shape" : false,
    // Unparsed points are taken to be sorted by x, which holds for lines alone.
    ...(layer.mark === "line" && { parsing: false }),
  };
}

/** Chart.js draws the first dataset on top. A figure has its last there, under only the handle and the points. */
export function layers(plot: Chart): Layer[] {
  if (plot.kind !== "plot") return [];
  const { handle, y } = plot;
  const all = plot.series.map(outlined);
  if (handle)
    all.push({ label: handle.label, mark: "guide", colour: "ink", x: [handle.x, handle.x], y: [y.min, y.max] });
  return all.toSorted((a, b) => Number(a.mark === "points") - Number(b.mark === "points")).toReversed();
}

export function datasetOf(series: Layer, chart: Chart, theme: Theme): Dataset {
  return { ...styleOf(series, theme), label: series.label, data: pointsOf(series, chart) };
}
