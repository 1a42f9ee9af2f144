// The one file that knows Chart.js: it draws a figure's chart on a canvas.
import {
  BasicPlatform,
  type CartesianScaleOptions,
  Chart as ChartJs,
  type ChartDataset,
  type ChartOptions,
  Filler,
  LinearScale,
  LineController,
  LineElement,
  LogarithmicScale,
  type Plugin,
  PointElement,
  type Scale,
  type ScaleOptions,
  Tooltip,
} from "chart.js";
import { decimal, percent } from "../../figure/format.ts";
import { dashPatterns, printTheme, type Theme } from "../../figure/palette.ts";
import type { Axis, Chart, Series } from "../../figure/types.ts";
import { drawIconArray } from "./icon-array.ts";
import { type Layout, tickLabel } from "./layout.ts";

ChartJs.register(LineController, LineElement, PointElement, LinearScale, LogarithmicScale, Filler, Tooltip);

type Dataset = ChartDataset<"line", { x: number; y: number }[]>;

function pointsOf({ x, y }: Series): Dataset["data"] {
  const points: Dataset["data"] = [];
  for (let i = 0; i < x.length; i++) points.push({ x: x[i]!, y: y[i]! });
  return points;
}

function styleOf({ mark, colour, dash = "solid" }: Series, theme: Theme): Partial<Dataset> {
  const [solid, faint] = [theme.solid[colour], theme.faint[colour]];
  const stroke = {
    borderColor: solid,
    backgroundColor: faint,
    borderDash: dashPatterns[dash],
    pointRadius: 0,
    pointHoverRadius: 3,
    clip: 1.5,
  };
  const dots = { showLine: false, pointRadius: 4.5, borderWidth: 1.5, clip: 7 };
  const styles: Record<Series["mark"], Partial<Dataset>> = {
    // Unparsed points are taken to be sorted by x, which holds for lines alone.
    line: { ...stroke, parsing: false, borderWidth: 2.25, borderJoinStyle: "round" },
    guide: { ...stroke, borderWidth: 1.25 },
    area: { ...stroke, borderWidth: 1.5, fill: "shape" },
    shade: { ...stroke, borderWidth: 0, fill: "shape", clip: 0 },
    points: { ...dots, pointRadius: 5, backgroundColor: solid, borderColor: theme.solid.paper },
    rings: { ...dots, backgroundColor: theme.solid.paper, borderColor: solid },
    cloud: { ...dots, pointRadius: 2, borderWidth: 0.5, backgroundColor: faint, borderColor: solid },
  };
  return styles[mark];
}

/** Chart.js draws the first dataset on top, and a figure the last. */
function layers(plot: Chart): Series[] {
  if (plot.kind === "people") return [];
  const { handle, y } = plot;
  const upright: Series[] = handle
    ? [{ label: handle.label, mark: "guide", colour: "ink", x: [handle.x, handle.x], y: [y.min, y.max] }]
    : [];
  const dots = plot.series.filter(({ mark }) => mark === "points");
  return [...plot.series.filter((series) => !dots.includes(series)), ...upright, ...dots].toReversed();
}

function scaleOptions(
  axis: Axis,
  theme: Theme,
  mostTicks: number,
  fit: (scale: Scale) => void,
): ScaleOptions<"linear" | "logarithmic"> {
  const font = { family: theme.font, size: 12 };
  return {
    type: axis.logarithmic ? "logarithmic" : "linear",
    min: axis.min,
    max: axis.max,
    title: { display: true, text: axis.label, color: theme.solid.ink, font: { ...font, size: 12.5 }, padding: 2 },
    border: { color: theme.solid.reference },
    grid: { display: axis.format !== "none", color: theme.solid.grid, tickColor: theme.solid.reference, tickLength: 4 },
    ticks: {
      color: theme.solid.ink,
      font,
      padding: 4,
      maxRotation: 0,
      autoSkip: false,
      includeBounds: false,
      maxTicksLimit: mostTicks,
      precision: axis.format === "whole" ? 0 : undefined,
      callback: (value) => tickLabel(axis, Number(value)),
    },
    afterBuildTicks(scale) {
      if (!axis.logarithmic) return;
      const decades = scale.ticks.filter(
        ({ value }) => Math.abs(Math.log10(value) - Math.round(Math.log10(value))) < 1e-9,
      );
      if (decades.length > 1) scale.ticks = decades.filter((_, i) => i % Math.ceil(decades.length / mostTicks) === 0);
    },
    afterFit(scale) {
      Object.assign(scale, { paddingLeft: 0, paddingRight: 0, paddingTop: 0, paddingBottom: 0 });
      fit(scale);
    },
  } as ScaleOptions<"linear" | "logarithmic">;
}

function optionsFor(chart: Chart, theme: Theme, { plot, width, height }: Layout): ChartOptions<"line"> {
  const base = { responsive: false, animation: false, locale: "en" } as const;
  if (chart.kind === "people")
    return { ...base, events: [], scales: { x: { type: "linear", display: false }, y: { display: false } } };
  const format = (axis: Axis): typeof decimal => (axis.format === "percent" ? percent : decimal);
  return {
    ...base,
    layout: { autoPadding: false, padding: { top: plot.top, right: width - plot.left - plot.width } },
    interaction: { mode: "nearest", intersect: false, axis: "xy" },
    scales: {
      x: scaleOptions(
        chart.x,
        theme,
        plot.width < 320 ? 6 : 8,
        (scale) => (scale.height = height - plot.top - plot.height),
      ),
      y: scaleOptions(chart.y, theme, 7, (scale) => (scale.width = plot.left)),
    },
    plugins: {
      tooltip: {
        displayColors: false,
        titleFont: { family: theme.font },
        bodyFont: { family: theme.font },
        filter: (_item, index) => index === 0,
        callbacks: {
          title: (items) => items[0]?.dataset.label ?? "",
          label: ({ parsed }) =>
            (["x", "y"] as const).map(
              (axis) => `${chart[axis].label}: ${format(chart[axis])(parsed[axis] ?? undefined)}`,
            ),
        },
      },
    },
  };
}

interface Scene {
  chart: Chart;
  theme: Theme;
  layout: Layout;
}

function peoplePlugin(scene: () => Scene): Plugin<"line"> {
  return {
    id: "people",
    afterDraw({ ctx }) {
      const { chart, theme, layout } = scene();
      if (chart.kind === "people") drawIconArray(ctx, layout.plot, chart, theme);
    },
  };
}

function datasetOf(series: Series, theme: Theme): Dataset {
  return { ...styleOf(series, theme), label: series.label, data: pointsOf(series) };
}

/** Draws a chart for export, over a backdrop, and returns what `take` makes of the canvas. */
export function drawOnce<T>(
  canvas: { width: number; height: number },
  chart: Chart,
  layout: Layout,
  { backdrop, pixelRatio }: { backdrop: (context: CanvasRenderingContext2D) => void; pixelRatio: number },
  take: () => T,
): T {
  // Without `segment`, lines are drawn through Path2D, which the SVG context cannot follow.
  const datasets = layers(chart).map((series) => ({ ...datasetOf(series, printTheme), segment: {} }));
  const drawn = new ChartJs(canvas as HTMLCanvasElement, {
    type: "line",
    platform: BasicPlatform,
    data: { datasets },
    options: { ...optionsFor(chart, printTheme, layout), devicePixelRatio: pixelRatio, events: [] },
    plugins: [
      { id: "backdrop", beforeDraw: ({ ctx }) => backdrop(ctx) },
      peoplePlugin(() => ({ chart, theme: printTheme, layout })),
    ],
  });
  const taken = take();
  drawn.destroy();
  return taken;
}

function sameValues(a: ArrayLike<number>, b: ArrayLike<number>): boolean {
  let i = 0;
  while (i < a.length && a[i] === b[i]) i++;
  return i === a.length && i === b.length;
}

type Drawn = ChartJs<"line", Dataset["data"]>;

export class ChartDrawing {
  readonly #canvas: HTMLCanvasElement;
  #drawn: Drawn | undefined;
  #scene: (Scene & { frame: string; series: Series[] }) | undefined;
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

  draw(chart: Chart, theme: Theme, layout: Layout): void {
    const series = layers(chart);
    const frame = JSON.stringify([
      layout,
      devicePixelRatio,
      chart.kind === "plot" && [chart.x, chart.y],
      series.map(({ mark, colour, dash }) => [mark, colour, dash]),
    ]);
    const before = this.#scene;
    this.#scene = { chart, theme, layout, frame, series };
    if (this.#drawn && frame === before?.frame && theme === before.theme)
      return this.#moveSeries(this.#drawn, before.series, series);

    this.#axes = undefined;
    const datasets = series.map((each) => datasetOf(each, theme));
    const options = optionsFor(chart, theme, layout);
    if (!this.#drawn) {
      Object.assign(this.#canvas, { width: layout.width, height: layout.height });
      this.#drawn = new ChartJs(this.#canvas, {
        type: "line",
        data: { datasets },
        options,
        plugins: [this.#axesPlugin, peoplePlugin(() => this.#scene!)],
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
      drawn.width !== layout.width ||
      drawn.height !== layout.height ||
      drawn.currentDevicePixelRatio !== devicePixelRatio;
    if (resized) drawn.resize(layout.width, layout.height);
    drawn.update("none");
  }

  /** With axes and styles unchanged, only the datasets need updating, which takes a fraction of a full layout. */
  #moveSeries(drawn: Drawn, before: Series[], series: Series[]): void {
    let changed = series.length === 0;
    series.forEach((each, i) => {
      const dataset = drawn.data.datasets[i]!;
      dataset.label = each.label;
      if (sameValues(each.x, before[i]!.x) && sameValues(each.y, before[i]!.y)) return;
      changed = true;
      dataset.data = pointsOf(each);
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
