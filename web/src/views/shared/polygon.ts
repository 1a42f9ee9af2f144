import { line } from "../../figure/series.ts";
import type { Points, Series } from "../../figure/charts.ts";

/** The two sides that join one cut-off to the corners of the ROC plot. The area under them is its balanced accuracy. */
export function polygonSides(falsePositiveRate: number, sensitivity: number): Points {
  return { x: [0, falsePositiveRate, 1], y: [0, sensitivity, 1] };
}

export function polygon(sides: Points): Series {
  return { ...line("Polygon", "ink", sides, "dashed"), mark: "guide" };
}
