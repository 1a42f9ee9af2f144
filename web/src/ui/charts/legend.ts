import type { Chart, Series } from "../../figure/charts.ts";
import { people, ratio, short, upperFirst } from "../../figure/format.ts";
import type { Theme } from "../../figure/palette.ts";
import { cellInk } from "./icon-array.ts";
import { thresholdLook } from "./nomogram.ts";
import { type Look, lookOf } from "./outline.ts";

/** Its symbol is a dot if it has a radius, a block if it has a fill, and otherwise a line. */
export interface LegendEntry extends Look {
  label: string;
}

/** What was measured comes first, and what it is measured against last. */
const rank = ({ mark }: Series): number => (mark === "guide" ? 2 : mark === "band" || mark === "shade" ? 1 : 0);

/** "Model 1, 95% band" and "Model 2, 95% band" share the entry "95% band". */
function entryLabel({ label, quiet, mark }: Series): string {
  const ending = label.split(", ").at(-1)!;
  return quiet && mark !== "points" && ending !== label ? upperFirst(ending) : label;
}

/** Whatever is drawn has an entry, but for the quiet lines and points that `caption` names. */
export function legendOf(chart: Chart, theme: Theme, caption = chart.caption): LegendEntry[] {
  if (chart.kind === "people")
    return chart.groups.map(({ label, cell, count }) => ({
      label: `${label}: ${people(count)}`,
      radius: 4,
      ...cellInk(cell, theme),
    }));
  if (chart.kind === "tree" || chart.kind === "forest") return [];
  if (chart.kind === "nomogram") {
    const lines = chart.results.map((result) => ({
      label: `${result.label}, ratio ${short(ratio)(result.ratio)}`,
      ...lookOf({ ...result, mark: "line" }, theme),
    }));
    return chart.threshold
      ? [...lines, { label: `Threshold ${chart.threshold.reading}`, ...thresholdLook(theme) }]
      : lines;
  }
  const entries = new Map<string, Series>();
  for (const series of chart.series.toSorted((a, b) => rank(a) - rank(b))) {
    const label = entryLabel(series);
    const named = series.quiet && series.mark !== "band" && caption.toLowerCase().includes(label.toLowerCase());
    if (named || series.x.length === 0) continue;
    // Users may give two lines one name.
    const key = series.quiet || !entries.has(label) ? label : `${label} ${entries.size}`;
    const shared = entries.get(key);
    if (!shared) entries.set(key, { ...series, label });
    else if (shared.colour !== series.colour) shared.colour = "reference";
  }
  return Array.from(entries.values(), (series) => ({ label: series.label, ...lookOf(series, theme) }));
}
