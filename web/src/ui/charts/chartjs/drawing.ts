// A chart on the screen, redrawn as cheaply as each change allows.
import { type CartesianScaleOptions, Chart as ChartJs, type Plugin, type Scale } from "chart.js";
import type { Theme } from "../../../figure/palette.ts";
import type { Chart } from "../../../figure/charts.ts";
import { tagOf } from "../annotations.ts";
import type { Layout } from "../layout.ts";
import type { Layer } from "../outline.ts";
import { type Dataset, datasetOf, layers, pointsOf } from "./datasets.ts";
import { optionsFor, overlayPlugin, type Scene } from "./options.ts";

function sameValues(a: ArrayLike<number>, b: ArrayLike<number>): boolean {
  let i = 0;
  while (i < a.length && a[i] === b[i]) i++;
  return i === a.length && i === b.length;
}

type Drawn = ChartJs<"line", Dataset["data"]>;

export class ChartDrawing {
  readonly #canvas: HTMLCanvasElement;
  #drawn: Drawn | undefined;
  #scene: (Scene & { frame: string; series: Layer[] }) | undefined;
  /** A picture of the axes, whose text costs more to draw than all the lines. It is taken once they hold still. */
  #axes: HTMLCanvasElement | "wanted" | undefined;

  readonly #axesPlugin: Plugin<"line"> = {
    id: "axes",
    beforeDatasetsDraw: ({ ctx, canvas, scales }) => {
      if (this.#axes === "wanted") {
        this.#axes = Object.assign(document.createElement("canvas"), { width: canvas.width, height: canvas.height });
        this.#axes.getContext("2d")!.drawImage(canvas, 0, 0);
        for (const { options } of Object.values(scales) as Scale<CartesianScaleOptions>[]) {
          for (const part of [options.title, options.grid, options.ticks, options.border]) part.display = false;
        }
      } else if (this.#axes) {
        ctx.save();
        ctx.resetTransform();
        ctx.drawImage(this.#axes, 0, 0);
        ctx.restore();
      }
    },
  };

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
  }

  draw(chart: Chart, theme: Theme, layout: Layout, pixelRatio: number): void {
    const series = layers(chart);
    const frame = JSON.stringify([
      layout,
      pixelRatio,
      chart.kind === "plot" && [chart.x, chart.y, chart.atRisk],
      series.map(({ mark, colour, dash, weak }) => [mark, colour, dash, weak]),
    ]);
    const before = this.#scene;
    this.#scene = { chart, theme, layout, frame, series };
    if (this.#drawn && frame === before?.frame && theme === before.theme)
      return this.#moveSeries(this.#drawn, before.series, series, tagOf(chart) !== tagOf(before.chart));

    this.#axes = undefined;
    const datasets = series.map((each) => datasetOf(each, chart, theme));
    const options = { ...optionsFor(chart, theme, layout), devicePixelRatio: pixelRatio };
    if (!this.#drawn) {
      Object.assign(this.#canvas, { width: layout.width, height: layout.height });
      this.#drawn = new ChartJs(this.#canvas, {
        type: "line",
        data: { datasets },
        options,
        plugins: [this.#axesPlugin, overlayPlugin(() => this.#scene!)],
      });
      return;
    }
    const drawn = this.#drawn;
    // Datasets that keep their identity keep their elements.
    drawn.data.datasets = datasets.map((dataset, i) =>
      before!.series[i]?.mark === series[i]!.mark ? Object.assign(drawn.data.datasets[i]!, dataset) : dataset,
    );
    drawn.options = options;
    const resized =
      drawn.width !== layout.width || drawn.height !== layout.height || drawn.currentDevicePixelRatio !== pixelRatio;
    if (resized) drawn.resize(layout.width, layout.height);
    drawn.update("none");
  }

  /** With axes and styles unchanged, only the datasets need updating, which takes a fraction of a full layout. */
  #moveSeries(drawn: Drawn, before: Layer[], series: Layer[], retagged: boolean): void {
    let changed = retagged || series.length === 0;
    series.forEach((each, i) => {
      const dataset = drawn.data.datasets[i]!;
      dataset.label = each.label;
      if (sameValues(each.x, before[i]!.x) && sameValues(each.y, before[i]!.y)) return;
      changed = true;
      dataset.data = pointsOf(each, this.#scene!.chart);
      const { controller } = drawn.getDatasetMeta(i);
      controller.buildOrUpdateElements();
      controller.update("none");
    });
    if (!changed) return;
    if (series.length > 0) this.#axes ??= "wanted";
    drawn.draw();
  }

  destroy(): void {
    this.#drawn?.destroy();
    this.#drawn = this.#axes = undefined;
  }
}
