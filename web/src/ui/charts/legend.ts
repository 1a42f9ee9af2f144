import { people } from "../../figure/format.ts";
import type { Paint } from "../../figure/palette.ts";
import type { Chart, Dash } from "../../figure/charts.ts";
import { cellStyles } from "./icon-array.ts";

export interface LegendEntry {
  label: string;
  paint: Paint;
  symbol: "line" | "block" | "dot" | "ring" | "pale-dot";
  dash: Dash;
}

const symbols = {
  line: "line",
  guide: "line",
  area: "block",
  shade: "block",
  points: "dot",
  cloud: "dot",
  rings: "ring",
} as const;

export function legendOf(chart: Chart): LegendEntry[] {
  if (chart.kind === "people") {
    return chart.groups.map(({ label, cell, count }) => {
      const { paint, solid } = cellStyles[cell];
      return {
        label: `${label}: ${people(count)}`,
        paint,
        symbol: solid ? "dot" : cell === "fn" ? "ring" : "pale-dot",
        dash: "solid",
      };
    });
  }
  return chart.series
    .filter(({ quiet, x }) => !quiet && x.length > 0)
    .map(({ label, colour, mark, dash = "solid" }) => ({ label, paint: colour, symbol: symbols[mark], dash }));
}
