// A figure's series as Chart.js's datasets.
import type { ChartDataset } from "chart.js";
import { dashPatterns, type Theme } from "../../../figure/palette.ts";
import type { Chart, Series } from "../../../figure/charts.ts";

export type Dataset = ChartDataset<"line", { x: number; y: number }[]>;

/** A logarithmic axis has no place for 0, so what lies under it is drawn at its edge. */
export function pointsOf({ x, y }: Series, chart: Chart): Dataset["data"] {
  const floorOf = (axis: "x" | "y"): number =>
    chart.kind === "plot" && chart[axis].logarithmic ? chart[axis].min : -Infinity;
  const [left, bottom] = [floorOf("x"), floorOf("y")];
  const points: Dataset["data"] = [];
  for (let i = 0; i < x.length; i++) points.push({ x: Math.max(left, x[i]!), y: Math.max(bottom, y[i]!) });
  return points;
}

function styleOf({ mark, colour, dash = "solid", weak }: Series, theme: Theme): Partial<Dataset> {
  const [solid, faint] = [theme.solid[colour], theme.faint[colour]];
  const stroke = {
    borderColor: solid,
    backgroundColor: faint,
    borderDash: dashPatterns[dash],
    pointRadius: 0,
    pointHoverRadius: 3,
    clip: 1.5,
  };
  const dots = { showLine: false, pointRadius: 4.5, borderWidth: 1.5, clip: 7 };
  const styles: Record<Series["mark"], Partial<Dataset>> = {
    // Unparsed points are taken to be sorted by x, which holds for lines alone.
    line: { ...stroke, parsing: false, borderWidth: weak ? 1.25 : 2.25, borderJoinStyle: "round" },
    guide: { ...stroke, borderWidth: 1.25 },
    area: { ...stroke, borderWidth: 1.5, fill: "shape" },
    shade: { ...stroke, borderWidth: 0, fill: "shape", clip: 0 },
    points: { ...dots, pointRadius: 5, backgroundColor: solid, borderColor: theme.solid.paper },
    rings: { ...dots, backgroundColor: theme.solid.paper, borderColor: solid },
    cloud: { ...dots, pointRadius: 2, borderWidth: 0.5, backgroundColor: faint, borderColor: solid },
  };
  return styles[mark];
}

/** Chart.js draws the first dataset on top, and a figure the last. */
export function layers(plot: Chart): Series[] {
  if (plot.kind === "people") return [];
  const { handle, y } = plot;
  const upright: Series[] = handle
    ? [{ label: handle.label, mark: "guide", colour: "ink", x: [handle.x, handle.x], y: [y.min, y.max] }]
    : [];
  const dots = plot.series.filter(({ mark }) => mark === "points");
  return [...plot.series.filter((series) => !dots.includes(series)), ...upright, ...dots].toReversed();
}

export function datasetOf(series: Series, chart: Chart, theme: Theme): Dataset {
  return { ...styleOf(series, theme), label: series.label, data: pointsOf(series, chart) };
}
