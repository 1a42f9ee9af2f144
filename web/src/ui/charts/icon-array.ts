// Draws people as dots or, when they are too many for that, as blocks of the same area.
import type { Paint, Theme } from "../../figure/palette.ts";
import type { IconArray } from "../../figure/charts.ts";

type Cell = IconArray["groups"][number]["cell"];

export const cellStyles: Record<Cell, { paint: Paint; solid: boolean }> = {
  tp: { paint: "case", solid: true },
  fn: { paint: "case", solid: false },
  fp: { paint: "control", solid: true },
  tn: { paint: "control", solid: false },
};

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export const iconArrayAspect = 25 / 40;

function dots(context: CanvasRenderingContext2D, box: Box, from: number, to: number, columns: number): void {
  const size = box.width / columns;
  for (let person = from; person < to; person++) {
    const x = box.left + ((person % columns) + 0.5) * size;
    const y = box.top + (Math.floor(person / columns) + 0.5) * size;
    context.moveTo(x + 0.36 * size, y);
    context.arc(x, y, 0.36 * size, 0, 2 * Math.PI);
  }
}

/** People fill 25 bands from left to right, so that a small group is a short bar rather than a hairline. */
function blocks(context: CanvasRenderingContext2D, box: Box, from: number, to: number, total: number): void {
  const bands = 25;
  const height = box.height / bands;
  for (let band = Math.floor((from / total) * bands); band < (to / total) * bands; band++) {
    const [start = 0, end = 0] = [from, to].map((person) => Math.min(1, Math.max(0, (person / total) * bands - band)));
    context.rect(
      box.left + start * box.width,
      box.top + band * height,
      Math.max(1, (end - start) * box.width),
      height - 1.5,
    );
  }
}

export function drawIconArray(context: CanvasRenderingContext2D, box: Box, chart: IconArray, theme: Theme): void {
  const total = chart.groups.reduce((sum, { count }) => sum + count, 0);
  let end = total;
  // The rarest groups come first, and are drawn last so that nothing covers them.
  for (const { cell, count } of chart.groups.toReversed()) {
    if (count === 0) continue;
    const { paint, solid } = cellStyles[cell];
    context.beginPath();
    if (total <= 1000) dots(context, box, end - count, end, 40);
    else blocks(context, box, end - count, end, total);
    context.fillStyle = (solid ? theme.solid : theme.faint)[paint];
    context.fill();
    if (!solid) context.fill(); // twice, so that it shows on a dark page too
    if (cell === "fn") {
      Object.assign(context, { strokeStyle: theme.solid[paint], lineWidth: 1 });
      context.stroke();
    }
    end -= count;
  }
}
