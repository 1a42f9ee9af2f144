// Charts that several views draw.
import type { Cells } from "aucalc";
import { people, percent, shortPercent } from "../../figure/format.ts";
import { axisFor, guide, histogram, line, quiet, roundUp } from "../../figure/series.ts";
import type { Axis, Handle, IconArray, Plot, Points, Series } from "../../figure/charts.ts";
import { tidy } from "../../params/scales.ts";
import type { Labels } from "../view.ts";
import { type Measure, measures } from "./measures.ts";
import { casesName, controlsName } from "./words.ts";

export const shareAxis = (label: string): Axis => ({ label, min: 0, max: 1, format: "percent" });

export function axisOf(measure: Measure): Axis {
  const {
    label,
    charted: [min, max],
    format,
  } = measures[measure];
  return { label, min, max, ...(format === percent && { format: "percent" }) };
}

/** A handle that sets a probability. `valueOf` maps each stop's y to the parameter. */
export function fractionHandle(
  parameter: string,
  label: string,
  x: number,
  stops: Points,
  valueOf = (y: number): number => y,
): Handle {
  const handleStops = { x: [] as number[], y: [] as number[] };
  for (let i = 0; i < stops.x.length; i++) {
    const value = tidy(valueOf(stops.y[i]!), 3);
    if (value <= 0 || value >= 1) continue;
    handleStops.x.push(stops.x[i]!);
    handleStops.y.push(value);
  }
  // Only where the axis is the parameter's own does the line's place give its value.
  const tag = stops.x === stops.y ? `${label} ${shortPercent(valueOf(x))}` : label.split(",")[0];
  return { parameter, label, tag, x, stops: handleStops };
}

/** Dashes would be mistaken for the steps of a curve. */
const solid = (series: Series): Series => (series.mark === "line" ? { ...series, dash: "solid" } : series);

export function rocChart(caption: string, series: Series[], handle?: Handle): Plot {
  return {
    kind: "plot",
    id: "roc",
    title: "ROC curve",
    caption,
    square: true,
    cornerLegend: true,
    x: axisOf("falsePositiveRate"),
    y: axisOf("sensitivity"),
    series: [quiet(guide("Chance", [0, 1], [0, 1])), ...series.map(solid)],
    handle,
  };
}

export function precisionRecallChart(series: Series[], prevalence: number): Plot {
  return {
    kind: "plot",
    id: "precision-recall",
    title: "Precision against recall",
    caption:
      "The higher the recall, the fewer of the positive results are right. A useless test stays at the prevalence.",
    square: true,
    x: { ...axisOf("sensitivity"), label: "Recall (sensitivity)" },
    y: { ...axisOf("ppv"), label: "Precision (positive predictive value)" },
    series: [guide("Prevalence", [0, 1], [prevalence, prevalence]), ...series],
  };
}

function thresholdAxis(thresholds: ArrayLike<number>): Axis {
  return { ...axisOf("threshold"), max: roundUp(thresholds[thresholds.length - 1]!) };
}

/** Drags the threshold, or the cost ratio where that was given instead. */
export function thresholdHandle(
  threshold: number,
  thresholds: ArrayLike<number>,
  costRatios?: ArrayLike<number>,
): Handle {
  if (!costRatios)
    return fractionHandle("threshold", measures.threshold.name, threshold, { x: thresholds, y: thresholds });
  return {
    parameter: "costRatio",
    label: measures.costRatio.name,
    tag: `${measures.threshold.name} ${shortPercent(threshold)}`,
    x: threshold,
    stops: { x: thresholds, y: Array.from(costRatios, (ratio) => tidy(ratio, 3)) },
  };
}

/** The axis reaches down to a point that is marked, but no further below zero than above it. */
export function decisionChart(series: Series[], treatAll: Points, prevalence: number, handle?: Handle): Plot {
  const x = thresholdAxis(treatAll.x);
  const top = roundUp(prevalence);
  const losses = series.flatMap((each) => (each.mark === "points" ? Array.from(each.y, (net) => roundUp(-net)) : []));
  return {
    kind: "plot",
    id: "decision",
    title: "Decision curve",
    caption:
      "Net benefit counts the needed treatments per person, less the needless ones, weighted by the threshold. At any threshold, the highest line is the best policy.",
    x,
    y: { ...axisOf("netBenefit"), min: -Math.min(top, Math.max(top / 5, ...losses)), max: top },
    series: [
      line("Treat all", "reference", treatAll, "dashed"),
      guide("Treat none", [0, x.max], [0, 0], "solid"),
      ...series,
    ],
    handle,
  };
}

/** For a rare disease the core starts the bands of risk above 0, to be drawn on a logarithmic scale. */
export function riskChart(
  { caseRisks, controlRisks }: Record<"caseRisks" | "controlRisks", Points>,
  labels: Labels,
  handle?: Handle,
): Plot {
  const [min, max] = [caseRisks.x[0]!, caseRisks.x[caseRisks.x.length - 1]!];
  const logarithmic = min > 0;
  const beyond = logarithmic
    ? " The first bar holds all lower risks too."
    : max < 1
      ? " The last bar holds all higher risks too."
      : "";
  return {
    kind: "plot",
    id: "risks",
    title: "Predicted risks in each group",
    caption: `Everyone at or above the threshold is treated.${beyond}`,
    x: {
      label: `Predicted risk${logarithmic ? " (logarithmic scale)" : ""}`,
      min,
      max,
      logarithmic,
      format: "percent",
    },
    y: axisFor("Share of the group", [caseRisks.y, controlRisks.y], "percent"),
    series: [
      histogram(controlsName(labels), "control", controlRisks, "dashed"),
      histogram(casesName(labels), "case", caseRisks),
    ],
    handle,
  };
}

export function iconArray(cells: Cells, labels: Labels): IconArray {
  const total = people(cells.tp + cells.fn + cells.fp + cells.tn);
  return {
    kind: "people",
    id: "people",
    title: `${total} people tested`,
    caption: "Solid marks test positive, and faint ones negative. Counts are rounded to whole people.",
    groups: [
      { label: `${casesName(labels)}, found`, cell: "tp", count: cells.tp },
      { label: `${casesName(labels)}, missed`, cell: "fn", count: cells.fn },
      { label: `${controlsName(labels)}, false alarm`, cell: "fp", count: cells.fp },
      { label: `${controlsName(labels)}, cleared`, cell: "tn", count: cells.tn },
    ],
  };
}
