// Finds a corner of a plot where the legend hides nothing.
import type { Plot, Series } from "../../figure/charts.ts";
import type { Theme } from "../../figure/palette.ts";
import { lineHeight, placed } from "./layout.ts";
import type { LegendEntry } from "./legend.ts";
import { outlined } from "./outline.ts";
import type { Box } from "./shapes.ts";
import { widthOf, wrapped } from "./text.ts";

/** A legend's symbol, with the space after it. */
export const swatchWidth = 28;
const margin = 5;

export interface Corner extends Box {
  /** Each entry's label, in lines. */
  lines: string[][];
}

/** Whether a layer's line, or one of its dots, enters the box. */
function enters(places: number[], mark: Series["mark"], { left, top, width, height }: Box): boolean {
  const [centreX, centreY] = [left + width / 2, top + height / 2];
  const [reachX, reachY] = [width / 2 + margin, height / 2 + margin];
  const joined = !/points|rings|cloud/.test(mark);
  let [fromX, fromY] = [0, 0];
  for (let i = 0; i < places.length; i += 2) {
    const [toX, toY] = [places[i]! - centreX, places[i + 1]! - centreY];
    if (i === 0 || !joined) [fromX, fromY] = [toX, toY];
    // A segment misses a box only if an axis, or its own normal, separates them.
    const [runX, runY] = [Math.abs(toX - fromX), Math.abs(toY - fromY)];
    if (
      Math.abs(fromX + toX) <= 2 * reachX + runX &&
      Math.abs(fromY + toY) <= 2 * reachY + runY &&
      Math.abs(fromX * toY - fromY * toX) <= reachX * runY + reachY * runX
    )
      return true;
    [fromX, fromY] = [toX, toY];
  }
  return false;
}

/** At the lower right or, for a curve under the diagonal, the upper left. It may lie over a guide only if it must. */
export function emptyCorner(chart: Plot, entries: LegendEntry[], plot: Box, theme: Theme): Corner | undefined {
  if (!chart.cornerLegend) return undefined;
  const layers = chart.series.map((series) => ({ mark: series.mark, places: placed(outlined(series), chart, plot) }));
  let overGuide: Corner | undefined;
  for (const lower of [true, false]) {
    for (const share of [0.95, 0.75, 0.6]) {
      const lines = entries.map(({ label }) => wrapped(label, share * plot.width - swatchWidth, theme));
      if (lines.some(({ length }) => length > 2)) break;
      const width = swatchWidth + Math.max(...lines.flat().map((line) => widthOf(line, theme)));
      const height = lines.flat().length * lineHeight;
      const left = plot.left + (lower ? plot.width - width - margin - 1 : margin + 1);
      const top = plot.top + (lower ? plot.height - height - margin - 1 : margin + 1);
      const corner = { left, top, width, height, lines };
      const hidden = layers.filter(({ places, mark }) => enters(places, mark, corner));
      if (hidden.length === 0) return corner;
      if (hidden.every(({ mark, places }) => mark === "guide" && places.length === 4)) overGuide = corner;
    }
    if (overGuide) break;
  }
  return overGuide;
}
