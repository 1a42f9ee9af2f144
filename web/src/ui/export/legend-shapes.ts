// The legend of a saved figure.
import type { Theme } from "../../figure/palette.ts";
import { type Corner, swatchWidth } from "../charts/corner.ts";
import { lineHeight } from "../charts/layout.ts";
import type { LegendEntry } from "../charts/legend.ts";
import type { Look } from "../charts/outline.ts";
import { rectangle, type Shape, written } from "../charts/shapes.ts";
import { widthOf, wrapped } from "../charts/text.ts";

function entryShapes({ radius, ...ink }: Look, lines: string[], left: number, top: number, theme: Theme): Shape[] {
  const y = top + lineHeight / 2;
  const symbol: Shape = radius
    ? { ...ink, centres: [left + 11, y], radius: Math.max(3, radius - 0.5) }
    : ink.fill
      ? rectangle({ left: left + 1, top: y - 5, width: 21, height: 10 }, ink)
      : { ...ink, corners: [left, y, left + 24, y] };
  return [symbol, ...lines.map((line, i) => written(line, left + swatchWidth, y + i * lineHeight, theme.solid.ink))];
}

export function cornerLegend(entries: LegendEntry[], corner: Corner, theme: Theme): Shape[] {
  const { left, top, lines } = corner;
  return [
    rectangle(corner, { fill: theme.solid.paper }),
    ...entries.flatMap((entry, i) =>
      entryShapes(entry, lines[i]!, left, top + lines.slice(0, i).flat().length * lineHeight, theme),
    ),
  ];
}

/** In rows from `left` to `right`, starting at the top. */
export function flowingLegend(
  entries: LegendEntry[],
  left: number,
  right: number,
  theme: Theme,
): { shapes: Shape[]; height: number } {
  let [x, top, height] = [left, 0, 0];
  const shapes = entries.flatMap((entry) => {
    const lines = wrapped(entry.label, right - left - swatchWidth, theme);
    const width = swatchWidth + Math.max(...lines.map((line) => widthOf(line, theme)));
    if (x > left && x + width > right) [x, top] = [left, height];
    height = Math.max(height, top + lines.length * lineHeight);
    x += width + 12;
    return entryShapes(entry, lines, x - width - 12, top, theme);
  });
  return { shapes, height: height && height + 4 };
}
