// Keeps one chart drawn in its box, and its legend there or in the element before: at once while it can be seen, and after
// a pause while it cannot.
import { type ElementPart, noChange } from "lit-html";
import { AsyncDirective, directive } from "lit-html/async-directive.js";
import type { Theme } from "../../figure/palette.ts";
import { type Chart, handlesOf, type Plot } from "../../figure/charts.ts";
import { ChartDrawing } from "./chartjs/drawing.ts";
import { Grip } from "./handle.ts";
import { along, type Layout, layOut } from "./layout.ts";
import { LiveLegend } from "./live-legend.ts";
import { nomogramTrack } from "./nomogram.ts";

/** Changes that come closer together than this are one movement. */
const pauseMs = 250;

export interface ChartScene {
  chart: Chart;
  theme: Theme;
  plotHeight: number;
  /** How many times larger than usual its type and lines are. */
  magnify: number;
  /** The setting of the parameter that each of the chart's handles moves, if the user may move it. */
  handleSettings: (string | undefined)[];
  set(parameter: string, text: string): void;
  /** Draw even out of sight, as for printing. */
  urgent: boolean;
}

class LiveChart extends AsyncDirective {
  readonly #surface = Object.assign(document.createElement("div"), { className: "surface" });
  readonly #canvas = Object.assign(document.createElement("canvas"), { role: "img" });
  readonly #drawing = new ChartDrawing(this.#canvas);
  readonly #grips: Grip[] = [];
  readonly #legend = new LiveLegend();
  #scene!: ChartScene;
  #box: HTMLElement | undefined;
  #width = 0;
  #visible = false;
  #behind = true;
  #timer: ReturnType<typeof setTimeout> | undefined;

  readonly #sizes = new ResizeObserver((entries) => {
    const width = entries.at(-1)!.contentRect.width;
    if (width === this.#width) return;
    this.#width = width;
    // Drawing changes the box's height, which may not happen inside this callback.
    requestAnimationFrame(() => this.#request());
  });

  readonly #sight = new IntersectionObserver((entries) => {
    this.#visible = entries.at(-1)!.isIntersecting;
    if (this.#visible && this.#behind) this.#request();
  });

  render(_scene: ChartScene): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, [scene]: [ChartScene]): unknown {
    const unchanged =
      this.#box &&
      scene.handleSettings.every((text, i) => text === this.#scene.handleSettings[i]) &&
      (["chart", "theme", "plotHeight", "magnify", "urgent"] as const).every((key) => scene[key] === this.#scene[key]);
    this.#scene = scene;
    if (unchanged) return noChange;
    if (!this.#box) {
      this.#box = element as HTMLElement;
      this.#surface.append(this.#canvas);
      element.append(this.#surface);
      if (this.isConnected) this.reconnected();
    }
    this.#request();
    return noChange;
  }

  #request(): void {
    this.#behind = true;
    clearTimeout(this.#timer);
    if (this.#scene.urgent) this.#width ||= this.#box!.clientWidth;
    if (this.#width < 120 || !this.isConnected) return;
    const { chart, theme, urgent, plotHeight, magnify } = this.#scene;
    const layout = layOut(chart, this.#width / magnify, Math.round(plotHeight / magnify));
    Object.assign(this.#surface.style, {
      width: `${layout.width}px`,
      height: `${layout.height}px`,
      scale: magnify === 1 ? "" : magnify,
      transformOrigin: "0 0",
    });
    this.#box!.style.height = `${layout.height * magnify}px`;
    this.#legend.place({ chart, theme, layout }, this.#surface, this.#box!.previousElementSibling!, magnify);
    this.#canvas.ariaLabel = `${chart.title}. ${chart.caption}`;
    this.#placeGrips(layout);
    const draw = (): void => {
      this.#behind = false;
      this.#drawing.draw(chart, theme, layout, devicePixelRatio * magnify);
    };
    if (this.#visible || urgent) draw();
    else this.#timer = setTimeout(draw, pauseMs);
  }

  #placeGrips(layout: Layout): void {
    const { chart, handleSettings } = this.#scene;
    const handles = handlesOf(chart);
    handles.forEach((handle, i) => {
      const grip = (this.#grips[i] ??= new Grip(this.#surface, i === 0, (name, text) => this.#scene.set(name, text)));
      const track =
        chart.kind === "nomogram"
          ? nomogramTrack(chart, layout, i > 0)
          : { share: (x: number) => along((chart as Plot).x, x) };
      grip.place(handle, track, layout, handleSettings[i] ?? "");
    });
    this.#grips.forEach(
      ({ element }, i) => (element.hidden = handleSettings[i] === undefined || handles[i]!.stops.x.length === 0),
    );
  }

  protected override reconnected(): void {
    this.#sizes.observe(this.#box!);
    this.#sight.observe(this.#box!);
  }

  protected override disconnected(): void {
    this.#sizes.disconnect();
    this.#sight.disconnect();
    clearTimeout(this.#timer);
    this.#drawing.destroy();
    this.#width = 0;
  }
}

export const liveChart = directive(LiveChart);
