// The charts that are no plot, as shapes.
import type { Chart, Plot } from "../../figure/charts.ts";
import type { Theme } from "../../figure/palette.ts";
import { iconArrayShapes } from "./icon-array.ts";
import type { Layout } from "./layout.ts";
import type { Shape } from "./shapes.ts";

export function diagramShapes(chart: Exclude<Chart, Plot>, { plot }: Layout, theme: Theme): Shape[] {
  return iconArrayShapes(chart, plot, theme);
}
