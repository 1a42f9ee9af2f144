import { BasicPlatform, Chart as ChartJs } from "chart.js";
import { printTheme } from "../../../figure/palette.ts";
import type { Chart } from "../../../figure/charts.ts";
import type { Layout } from "../layout.ts";
import { datasetOf, layers } from "./datasets.ts";
import { optionsFor, overlayPlugin } from "./options.ts";

/** Draws a chart for export, over a backdrop, and returns what `take` makes of the canvas. */
export function drawOnce<T>(
  canvas: { width: number; height: number },
  chart: Chart,
  layout: Layout,
  { backdrop, pixelRatio }: { backdrop: (context: CanvasRenderingContext2D) => void; pixelRatio: number },
  take: () => T,
): T {
  // Without `segment`, lines are drawn through Path2D, which the SVG context cannot follow.
  const datasets = layers(chart).map((series) => ({ ...datasetOf(series, chart, printTheme), segment: {} }));
  const drawn = new ChartJs(canvas as HTMLCanvasElement, {
    type: "line",
    platform: BasicPlatform,
    data: { datasets },
    options: { ...optionsFor(chart, printTheme, layout), devicePixelRatio: pixelRatio, events: [] },
    plugins: [
      { id: "backdrop", beforeDraw: ({ ctx }) => backdrop(ctx) },
      overlayPlugin(() => ({ chart, theme: printTheme, layout })),
    ],
  });
  const taken = take();
  drawn.destroy();
  return taken;
}
