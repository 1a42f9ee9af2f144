import type { Chart } from "./charts.ts";

/** The numbers behind a chart, unrounded, under their column names. */
export function chartNumbers(chart: Chart): { columns: string[]; rows: (string | number)[][] } {
  if (chart.kind === "people") {
    return { columns: ["Group", "People"], rows: chart.groups.map(({ label, count }) => [label, count]) };
  }
  return {
    columns: ["Series", chart.x.label, chart.y.label],
    rows: chart.series.flatMap(({ label, x, y }) => Array.from(x, (atX, i) => [label, atX, y[i]!])),
  };
}
