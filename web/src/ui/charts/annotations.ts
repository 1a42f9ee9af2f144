// What is written around a plot: the name of its upright line, and the numbers at risk.
import type { Chart, Plot } from "../../figure/charts.ts";
import { people } from "../../figure/format.ts";
import { dashPatterns, type Theme } from "../../figure/palette.ts";
import { across, axisHeight, type Layout, lineHeight } from "./layout.ts";
import { type Shape, written } from "./shapes.ts";
import { widthOf } from "./text.ts";

/** Half the width of a grip. */
const besideGrip = 14;

export function tagOf(chart: Chart): string | undefined {
  return chart.kind === "plot" ? (chart.handle?.tag ?? chart.handle?.label) : undefined;
}

/** The tag of a plot's handle, beside its grip. */
export function tagShapes(chart: Plot, { plot, width }: Layout, theme: Theme): Shape[] {
  if (!chart.handle) return [];
  const [tag, at] = [tagOf(chart)!, across(chart, plot, chart.handle.x)];
  const size = widthOf(tag, theme);
  const start = at + besideGrip + size < width ? at + besideGrip : at - besideGrip - size;
  return [written(tag, Math.max(0, start), plot.top - 6, theme.solid.ink)];
}

export function atRiskShapes(chart: Plot, { plot, width }: Layout, theme: Theme): Shape[] {
  const { atRisk } = chart;
  if (!atRisk) return [];
  const { ink } = theme.solid;
  const top = plot.top + plot.height + axisHeight + 10;
  const rows = atRisk.rows.flatMap(({ label, colour, counts }, row): Shape[] => {
    const y = top + (2 * row + 1) * lineHeight;
    const drawn = chart.series.find((series) => series.mark === "line" && series.colour === colour);
    const numbers = Array.from(atRisk.x, (x, i) => {
      const count = people(counts[i]);
      const centre = Math.min(across(chart, plot, x), width - widthOf(count, theme) / 2);
      return written(count, centre, y + lineHeight, ink, "center");
    });
    const dash = dashPatterns[drawn?.dash ?? "solid"];
    return [
      { corners: [2, y, 24, y], stroke: theme.solid[colour], weight: 2.25, dash },
      written(label, 30, y, ink),
      ...numbers,
    ];
  });
  return [written("Number at risk", 2, top, ink), ...rows];
}
