// A chart on the screen, from the same shapes as a saved figure.
import type { Chart, Plot } from "../../figure/charts.ts";
import type { Theme } from "../../figure/palette.ts";
import { atRiskShapes, tagShapes } from "./annotations.ts";
import { diagramShapes } from "./diagrams.ts";
import type { Layout } from "./layout.ts";
import { axisShapes, handleLine, plotClip, seriesShapes } from "./plot-shapes.ts";
import { paint } from "./shapes.ts";

export interface Scene {
  chart: Chart;
  theme: Theme;
  layout: Layout;
}

export class ChartDrawing {
  readonly #canvas: HTMLCanvasElement;
  /** The last axes. Their text costs more to draw than all the lines, so a picture is kept once they hold still. */
  #axes: { frame: string; theme: Theme; picture?: HTMLCanvasElement } | undefined;

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
  }

  draw({ chart, theme, layout }: Scene, pixelRatio: number): void {
    const canvas = this.#canvas;
    const [width, height] = [Math.round(layout.width * pixelRatio), Math.round(layout.height * pixelRatio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    Object.assign(canvas.style, { width: `${layout.width}px`, height: `${layout.height}px` });
    const context = canvas.getContext("2d")!;
    context.setTransform(width / layout.width, 0, 0, height / layout.height, 0, 0);
    context.clearRect(0, 0, layout.width, layout.height);
    if (chart.kind !== "plot") return paint(context, diagramShapes(chart, layout, theme), theme.font);

    this.#drawAxes(context, chart, layout, theme);
    const { lines, dots } = seriesShapes(chart, layout, theme);
    paint(context, lines, theme.font, plotClip(layout));
    const written = [...tagShapes(chart, layout, theme), ...atRiskShapes(chart, layout, theme)];
    paint(context, [...handleLine(chart, layout, { stroke: theme.solid.ink }), ...dots, ...written], theme.font);
  }

  #drawAxes(context: CanvasRenderingContext2D, chart: Plot, layout: Layout, theme: Theme): void {
    const { width, height } = this.#canvas;
    const frame = JSON.stringify([layout, width, height, chart.x, chart.y, chart.atRisk?.x]);
    const kept = this.#axes?.frame === frame && this.#axes.theme === theme ? this.#axes : undefined;
    if (kept?.picture) return context.drawImage(kept.picture, 0, 0, layout.width, layout.height);
    const titles = { x: [chart.x.label], y: [chart.y.label] };
    paint(context, axisShapes(chart, layout, theme, { grid: true, titles, onScreen: true }), theme.font);
    const picture = kept && Object.assign(document.createElement("canvas"), { width, height });
    picture?.getContext("2d")!.drawImage(this.#canvas, 0, 0);
    this.#axes = { frame, theme, picture };
  }

  release(): void {
    this.#axes = undefined;
  }
}
