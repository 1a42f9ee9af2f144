// What is written around a plot: the name of its upright line, and the numbers at risk.
import type { Chart, Plot } from "../../figure/charts.ts";
import { people } from "../../figure/format.ts";
import { dashPatterns, type Theme } from "../../figure/palette.ts";
import { along, axisHeight, type Layout, lineHeight } from "./layout.ts";
import { type Pen, stroke, widthOf, write } from "./pen.ts";

/** Half the width of a grip. */
const besideGrip = 14;

export function tagOf(chart: Chart): string | undefined {
  return chart.kind === "plot" ? (chart.handle?.tag ?? chart.handle?.label) : undefined;
}

export function annotate(pen: Pen, { plot, width }: Layout, chart: Plot, theme: Theme, gripped = true): void {
  const { handle, atRisk } = chart;
  const across = (x: number): number => plot.left + plot.width * Math.min(1, Math.max(0, along(chart.x, x) || 0));
  if (handle) {
    const [tag, at] = [tagOf(chart)!, across(handle.x)];
    const size = widthOf(tag, theme);
    const beside = at + besideGrip + size < width ? at + besideGrip : at - besideGrip - size;
    const start = gripped ? beside : Math.min(at - size / 2, width - size);
    write(pen, theme, tag, Math.max(0, start), plot.top - 6, "left");
  }
  if (!atRisk) return;
  let y = plot.top + plot.height + axisHeight + 10;
  write(pen, theme, "Number at risk", 2, y, "left");
  for (const { label, colour, counts } of atRisk.rows) {
    y += lineHeight;
    const drawn = chart.series.find((series) => series.mark === "line" && series.colour === colour);
    pen.setLineDash(dashPatterns[drawn?.dash ?? "solid"]);
    stroke(pen, theme.solid[colour], 2.25, 2, y, 24, y);
    write(pen, theme, label, 30, y, "left");
    y += lineHeight;
    Array.from(atRisk.x).forEach((x, i) => {
      const count = people(counts[i]);
      write(pen, theme, count, Math.min(across(x), width - widthOf(count, theme) / 2), y, "center");
    });
  }
}
