// Draws a tree of people from the top down. The parts of its third division stand one under the other.
import type { Branch, Tree } from "../../figure/charts.ts";
import { people } from "../../figure/format.ts";
import type { Theme } from "../../figure/palette.ts";
import { lineHeight } from "./layout.ts";
import { type Box, rectangle, type Shape, written } from "./shapes.ts";
import { wrapped } from "./text.ts";

const rowsOf = ({ parts }: Branch, depth = 0): number =>
  parts ? (depth === 2 ? 3 : 1 + rowsOf(parts[0]!, depth + 1)) : 1;

export function treeShapes({ root }: Tree, plot: Box, theme: Theme): Shape[] {
  const { ink, reference } = theme.solid;
  const tallest = 2 * lineHeight + 8;
  const pitch = Math.min(135, (plot.height - tallest - 8) / (rowsOf(root) - 1));
  const shapes: Shape[] = [];
  const link = (...corners: number[]): number => shapes.push({ corners, stroke: reference });

  /** `room` is the width that it and its parts may take. Returns its box. */
  const draw = (
    { label, count, colour, shaded, parts = [] }: Branch,
    middle: number,
    room: number,
    row: number,
  ): Box => {
    const width = Math.min(room - 6, row === 1 ? 200 : 110);
    const lines = wrapped(label, width - 4, theme);
    const height = tallest + (lines.length - 1) * lineHeight;
    const box = { left: middle - width / 2, top: plot.top + row * pitch + (tallest - height) / 2, width, height };
    const y = box.top + 4 + lineHeight / 2;
    shapes.push(
      rectangle(box, { stroke: theme.solid[colour], weight: 1.25, fill: shaded ? theme.faint[colour] : undefined }),
      { ...written(people(count), middle, y, ink, "center"), bold: true },
      ...lines.map((line, i) => written(line, middle, y + (i + 1) * lineHeight, ink, "center")),
    );
    parts.forEach((part, i) => {
      const bottom = box.top + height;
      if (row < 2) {
        const x = middle + (room * (i - 0.5)) / 2;
        const { top } = draw(part, x, room / 2, row + 1);
        const fork = plot.top + (row + 0.5) * pitch + tallest / 2;
        link(middle, bottom, middle, fork, x, fork, x, top);
      } else {
        const { left, top } = draw(part, middle + 3, width, row + 1 + i);
        link(box.left + 1, bottom, box.left + 1, top + tallest / 2, left, top + tallest / 2);
      }
    });
    return box;
  };
  draw(root, plot.left + plot.width / 2, plot.width, 0);
  return shapes;
}
