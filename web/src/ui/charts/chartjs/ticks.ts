import { BasicPlatform, Chart as ChartJs } from "chart.js";
import type { Plot } from "../../../figure/charts.ts";
import type { Theme } from "../../../figure/palette.ts";
import type { Layout } from "../layout.ts";
import { optionsFor } from "./options.ts";

/** The ticks that the plot would have on the screen, at this size. */
export function ticksOf(chart: Plot, theme: Theme, layout: Layout): Record<"x" | "y", number[]> {
  const { width, height } = layout;
  const axes = new ChartJs(Object.assign(document.createElement("canvas"), { width, height }), {
    type: "line",
    platform: BasicPlatform,
    data: { datasets: [] },
    options: { ...optionsFor(chart, theme, layout), devicePixelRatio: 1, events: [] },
  });
  const [x = [], y = []] = ["x", "y"].map((name) => axes.scales[name]!.ticks.map(({ value }) => value));
  axes.destroy();
  return { x, y };
}
