// A figure's axes and layout as Chart.js's options.
import {
  Chart as ChartJs,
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
import { decimal, percent } from "../../../figure/format.ts";
import type { Theme } from "../../../figure/palette.ts";
import type { Axis, Chart } from "../../../figure/charts.ts";
import { atRiskShapes, tagShapes } from "../annotations.ts";
import { diagramShapes } from "../diagrams.ts";
import { axisHeight, type Layout, tickLabel } from "../layout.ts";
import { paint, textSize } from "../shapes.ts";

ChartJs.register(LineController, LineElement, PointElement, LinearScale, LogarithmicScale, Filler, Tooltip);

function scaleOptions(
  axis: Axis,
  theme: Theme,
  mostTicks: number,
  fit: (scale: Scale) => void,
  ticks?: ArrayLike<number>,
): ScaleOptions<"linear" | "logarithmic"> {
  const font = { family: theme.font, size: textSize };
  return {
    type: axis.logarithmic ? "logarithmic" : "linear",
    min: axis.min,
    max: axis.max,
    title: { display: true, text: axis.label, color: theme.solid.ink, font, padding: 2 },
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
      if (ticks) scale.ticks = Array.from(ticks, (value) => ({ value }));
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

export function optionsFor(chart: Chart, theme: Theme, { plot, width, height }: Layout): ChartOptions<"line"> {
  const base = { responsive: false, maintainAspectRatio: false, animation: false, locale: "en" } as const;
  if (chart.kind !== "plot")
    return { ...base, events: [], scales: { x: { type: "linear", display: false }, y: { display: false } } };
  const format = (axis: Axis): typeof decimal => (axis.format === "percent" ? percent : decimal);
  return {
    ...base,
    layout: {
      autoPadding: false,
      padding: {
        top: plot.top,
        right: width - plot.left - plot.width,
        bottom: height - plot.top - plot.height - axisHeight,
      },
    },
    interaction: { mode: "nearest", intersect: false, axis: "xy" },
    scales: {
      x: scaleOptions(
        chart.x,
        theme,
        plot.width < 320 ? 6 : 8,
        (scale) => (scale.height = axisHeight),
        chart.atRisk?.x,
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

export interface Scene {
  chart: Chart;
  theme: Theme;
  layout: Layout;
}

/** Draws what is no dataset. */
export function overlayPlugin(scene: () => Scene): Plugin<"line"> {
  return {
    id: "overlay",
    afterDatasetsDraw({ ctx }) {
      const { chart, theme, layout } = scene();
      const shapes =
        chart.kind === "plot"
          ? [...tagShapes(chart, layout, theme), ...atRiskShapes(chart, layout, theme)]
          : diagramShapes(chart, layout, theme);
      paint(ctx, shapes, theme.font);
    },
  };
}
