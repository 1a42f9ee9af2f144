// Tells the values of the point that is nearest to the pointer. A chart's numbers say the same to a screen reader.
import type { Axis, Plot, Values } from "../../figure/charts.ts";
import { decimal, percent, short } from "../../figure/format.ts";
import type { Scene } from "./drawing.ts";
import { type Layout, placed } from "./layout.ts";
import { type Box, isInside, pairs } from "./shapes.ts";

const stated = ({ label, format }: Axis, value: number): string =>
  `${label}: ${(format === "percent" ? percent : short(decimal))(value)}`;

/** A histogram's values stand at the middles of its bins. */
function pointsOf({ mark, x, y }: Values): Pick<Values, "x" | "y"> {
  return { x: mark === "histogram" ? Array.from(y, (_, i) => (x[i]! + x[i + 1]!) / 2) : x, y };
}

function nearest(
  chart: Plot,
  plot: Box,
  at: [x: number, y: number],
): { x: number; y: number; text: string } | undefined {
  let [found, least]: [ReturnType<typeof nearest>, number] = [undefined, Infinity];
  for (const series of chart.series) {
    if (series.mark === "band" || series.mark === "shade") continue;
    const points = pointsOf(series);
    for (const [i, [x, y]] of pairs(placed(points, chart, plot)).entries()) {
      const distance = Math.hypot(x - at[0], y - at[1]);
      if (distance > least || !isInside(plot, x, y)) continue;
      least = distance;
      found = { x, y, text: [series.label, stated(chart.x, points.x[i]!), stated(chart.y, points.y[i]!)].join("\n") };
    }
  }
  return found;
}

export class Readout {
  readonly #dot = Object.assign(document.createElement("div"), { className: "readout", ariaHidden: "true" });
  readonly #words = this.#dot.appendChild(document.createElement("span"));
  #shown: { chart: Plot; layout: Layout } | undefined;

  constructor(canvas: HTMLCanvasElement) {
    for (const type of ["pointermove", "pointerdown"] as const)
      canvas.addEventListener(type, ({ offsetX, offsetY }) => this.#point(canvas, offsetX, offsetY));
    // A finger leaves as soon as it is lifted, before anything could be read.
    canvas.addEventListener("pointerleave", ({ pointerType }) => pointerType === "touch" || this.#dot.remove());
    canvas.addEventListener("pointercancel", () => this.#dot.remove());
  }

  follow({ chart, layout }: Scene): void {
    this.#shown = chart.kind === "plot" ? { chart, layout } : undefined;
    this.#dot.remove();
  }

  #point(canvas: HTMLCanvasElement, x: number, y: number): void {
    const { chart, layout } = this.#shown ?? {};
    const found = chart && layout && isInside(layout.plot, x, y) && nearest(chart, layout.plot, [x, y]);
    if (!found) return this.#dot.remove();
    this.#words.textContent = found.text;
    Object.assign(this.#dot.style, { left: `${found.x}px`, top: `${found.y}px` });
    // The words slide with the point, and so stay within the chart's width.
    const lift = found.y > layout.height / 2 ? "calc(-100% - 6px)" : "12px";
    Object.assign(this.#words.style, {
      maxWidth: `${layout.width}px`,
      translate: `${(-100 * found.x) / layout.width}% ${lift}`,
    });
    if (!this.#dot.isConnected) canvas.parentElement!.append(this.#dot);
  }
}
