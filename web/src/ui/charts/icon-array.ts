// Draws people as dots or, when they are too many for that, as blocks of the same area.
import type { Theme } from "../../figure/palette.ts";
import type { IconArray } from "../../figure/charts.ts";
import { type Box, type Ink, rectangle, type Shape } from "./shapes.ts";

type Cell = IconArray["groups"][number]["cell"];

export function cellInk(cell: Cell, { solid, faint }: Theme): Ink {
  const inks = {
    tp: { fill: solid.case },
    fn: { fill: faint.case, stroke: solid.case },
    fp: { fill: solid.control },
    tn: { fill: faint.control },
  };
  return inks[cell];
}

export const iconArrayAspect = 25 / 40;

function dots(box: Box, from: number, to: number, ink: Ink): Shape[] {
  const columns = 40;
  const size = box.width / columns;
  const centres: number[] = [];
  for (let person = from; person < to; person++)
    centres.push(box.left + ((person % columns) + 0.5) * size, box.top + (Math.floor(person / columns) + 0.5) * size);
  return [{ ...ink, centres, radius: 0.36 * size }];
}

/** People fill 25 bands from left to right, so that a small group is a short bar rather than a hairline. */
function blocks(box: Box, from: number, to: number, total: number, ink: Ink): Shape[] {
  const bands = 25;
  const height = box.height / bands;
  const shapes: Shape[] = [];
  for (let band = Math.floor((from / total) * bands); band < (to / total) * bands; band++) {
    const [start = 0, end = 0] = [from, to].map((person) => Math.min(1, Math.max(0, (person / total) * bands - band)));
    const [left, top] = [box.left + start * box.width, box.top + band * height];
    shapes.push(rectangle({ left, top, width: Math.max(1, (end - start) * box.width), height: height - 1.5 }, ink));
  }
  return shapes;
}

export function iconArrayShapes(chart: IconArray, box: Box, theme: Theme): Shape[] {
  const total = chart.groups.reduce((sum, { count }) => sum + count, 0);
  let end = total;
  // The rarest groups come first, and are drawn last so that nothing covers them.
  return chart.groups.toReversed().flatMap(({ cell, count }) => {
    if (count === 0) return [];
    const ink = cellInk(cell, theme);
    end -= count;
    const shapes = total <= 1000 ? dots(box, end, end + count, ink) : blocks(box, end, end + count, total, ink);
    // What is faint is drawn twice, so that it shows on a dark page too.
    return cell === "tp" || cell === "fp" ? shapes : [...shapes, ...shapes];
  });
}
