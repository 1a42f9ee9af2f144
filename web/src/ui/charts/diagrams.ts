// The charts that are no plot, as shapes.
import type { Chart, Plot } from "../../figure/charts.ts";
import type { Theme } from "../../figure/palette.ts";
import forest from "./forest.pack.ts";
import { iconArrayShapes } from "./icon-array.ts";
import type { Layout } from "./layout.ts";
import { nomogramShapes } from "./nomogram.ts";
import type { Shape } from "./shapes.ts";
import { treeShapes } from "./tree.ts";

export function diagramShapes(chart: Exclude<Chart, Plot>, layout: Layout, theme: Theme): Shape[] {
  if (chart.kind === "forest") return forest.shapes(chart, layout, theme);
  if (chart.kind === "tree") return treeShapes(chart, layout.plot, theme);
  return chart.kind === "nomogram" ? nomogramShapes(chart, layout, theme) : iconArrayShapes(chart, layout.plot, theme);
}
