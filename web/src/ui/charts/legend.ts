import { people } from "../../figure/format.ts";
import type { Paint } from "../../figure/palette.ts";
import type { Chart, Dash, Series } from "../../figure/charts.ts";
import { cellStyles } from "./icon-array.ts";
import { weightOf } from "./outline.ts";

export interface LegendEntry {
  label: string;
  paint: Paint;
  symbol: "line" | "block" | "wash" | "dot" | "ring" | "pale-ring" | "pale-dot";
  dash: Dash;
  weight: number;
}

const symbols = {
  line: "line",
  guide: "line",
  histogram: "block",
  bars: "block",
  band: "wash",
  shade: "wash",
  points: "dot",
  cloud: "pale-ring",
  rings: "ring",
} as const;

/** What was measured comes first, and what it is measured against last. */
const rank = ({ mark }: Series): number => (mark === "guide" ? 2 : symbols[mark] === "wash" ? 1 : 0);

/** "Model 1, 95% band" and "Model 2, 95% band" share the entry "95% band". */
function entryLabel({ label, quiet, mark }: Series): string {
  const ending = label.split(", ").at(-1)!;
  return quiet && mark !== "points" && ending !== label ? ending.charAt(0).toUpperCase() + ending.slice(1) : label;
}

/** Whatever is drawn has an entry, but for the quiet lines and points that `caption` names. */
export function legendOf(chart: Chart, caption = chart.caption): LegendEntry[] {
  if (chart.kind === "people") {
    return chart.groups.map(({ label, cell, count }) => {
      const { paint, solid } = cellStyles[cell];
      return {
        label: `${label}: ${people(count)}`,
        paint,
        symbol: solid ? "dot" : cell === "fn" ? "pale-ring" : "pale-dot",
        dash: "solid",
        weight: 1,
      };
    });
  }
  const entries = new Map<string, LegendEntry>();
  for (const series of chart.series.toSorted((a, b) => rank(a) - rank(b))) {
    const { mark, colour: paint, dash = "solid" } = series;
    const label = entryLabel(series);
    const named = series.quiet && mark !== "band" && caption.toLowerCase().includes(label.toLowerCase());
    if (named || series.x.length === 0) continue;
    // Users may give two lines one name.
    const key = series.quiet || !entries.has(label) ? label : `${label} ${entries.size}`;
    const shared = entries.get(key);
    if (!shared) entries.set(key, { label, paint, symbol: symbols[mark], dash, weight: weightOf(series) });
    else if (shared.paint !== paint) shared.paint = "reference";
  }
  return [...entries.values()];
}
