// A figure's series as Chart.js's datasets.
import type { ChartDataset } from "chart.js";
import { dashPatterns, type Theme } from "../../../figure/palette.ts";
import type { Chart, Series } from "../../../figure/charts.ts";
import { type Layer, outlined, weightOf } from "../outline.ts";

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
  const { mark, colour, dash = "solid" } = layer;
  const [solid, faint] = [theme.solid[colour], theme.faint[colour]];
  const stroke = {
    borderColor: solid,
    backgroundColor: faint,
    borderWidth: weightOf(layer),
    borderDash: dashPatterns[dash],
    pointRadius: 0,
    pointHoverRadius: 3,
    clip: 1.5,
  };
  const dots = { showLine: false, pointRadius: 4.5, borderWidth: 1.5, clip: 7 };
  const area = { ...stroke, fill: "shape" };
  const shade = { ...area, borderWidth: 0, clip: 0 };
  const styles: Record<Series["mark"], Partial<Dataset>> = {
    // Unparsed points are taken to be sorted by x, which holds for lines alone.
    line: { ...stroke, parsing: false, borderJoinStyle: "round" },
    guide: stroke,
    histogram: area,
    bars: area,
    shade,
    band: shade,
    points: { ...dots, pointRadius: 5, backgroundColor: solid, borderColor: theme.solid.paper },
    rings: { ...dots, backgroundColor: theme.solid.paper, borderColor: solid },
    cloud: { ...dots, pointRadius: 2, borderWidth: 0.5, backgroundColor: faint, borderColor: solid },
  };
  return styles[mark];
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
