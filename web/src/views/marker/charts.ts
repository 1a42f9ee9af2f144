import type { MarkerResult } from "aucalc";
import { decimal } from "../../figure/format.ts";
import { axisFor, between, histogram, line, point, quiet, weak } from "../../figure/series.ts";
import type { Handle, Plot, Points, Series } from "../../figure/charts.ts";
import { awaitsPrevalence } from "../questions/prevalence.ts";
import { withAuc } from "../shared/areas.ts";
import { precisionRecallChart, rocChart } from "../shared/charts.ts";
import { groupSizes, rangeShade, shapeVerdict } from "../shared/data-words.ts";
import { show } from "../shared/measures.ts";
import { polygon, polygonSides } from "../shared/polygon.ts";
import { casesName, controlsName } from "../shared/words.ts";
import { aucCourseChart, incidenceChart } from "../time/charts.ts";
import type { Labels } from "../view.ts";
import { cutoffLabel, cutoffText, drawsEveryCutoff, shortestBetween, type Shown, type Values } from "./cutoff-text.ts";
import { withZones, zonePoints, zonesAlone, zonesOverTime } from "./zones.ts";

/** The observed values that the slider and the handles stop at, with their false-positive rates. */
export function cutoffStops(result: MarkerResult): Points {
  const { cutoffs, roc } = result.curves;
  // Infinite values can only be at the two ends.
  const [first, end] = [cutoffs.findIndex(Number.isFinite), cutoffs.findLastIndex(Number.isFinite) + 1];
  const y = cutoffs.subarray(first, end);
  return {
    x: roc.x.subarray(first, end),
    y: drawsEveryCutoff(result) ? y.map((cutoff, i) => shortestBetween(cutoff, y[i + 1])) : y,
  };
}

const cutoffTag = (result: MarkerResult, values: Values): string =>
  `Cut-off ${cutoffText(result.cutoff, result, values)}`;

function cutoffHandle(result: MarkerResult, values: Values): Omit<Handle, "x" | "stops"> {
  const reading = cutoffLabel(result.cutoff, result);
  return { parameter: "cutoff", label: "Cut-off", reading, tag: cutoffTag(result, values) };
}

function distributions(result: MarkerResult, values: Values, labels: Labels, stops: Points): Plot {
  const { edges, cases, controls, logarithmic, overflows } = result.curves.histogram;
  const [min, max] = [edges[0]!, edges.at(-1)!];
  const name = labels.markerLabel ?? result.marker;
  const whole = edges[1]! - min === 1 && !Number.isInteger(min);
  return {
    kind: "plot",
    id: "distributions",
    title: `${name} in each group`,
    caption: `Everyone at or ${values.direction === "lower" ? "below" : "above"} the cut-off tests positive.${overflows ? " The end bars include the few values beyond them." : ""}`,
    hint: "Drag the cut-off to try another.",
    x: {
      label: values.grades ? `${name} (grade)` : logarithmic ? `${name} (logarithmic scale)` : name,
      min,
      max,
      logarithmic,
      format: whole ? "whole" : undefined,
      names: values.grades && result.labels.map(({ label }) => label),
    },
    y: axisFor("Share of the group", [cases, controls], "percent"),
    series: [
      histogram(controlsName(labels), "control", { x: edges, y: controls }, "dashed"),
      histogram(casesName(labels), "case", { x: edges, y: cases }),
    ],
    handle: {
      ...cutoffHandle(result, values),
      x: Math.min(max, Math.max(min, result.cutoff)),
      stops: { x: stops.y, y: stops.y },
    },
  };
}

/** The curve clipped to one side of the polygon's two edges, for shading. */
function clipped(roc: Points, sides: Points, side: "max" | "min"): Points {
  const [x, y] = [sides.x[1]!, sides.y[1]!];
  const edge = (at: number, height: number): number =>
    height <= y && at <= x ? (x === 0 ? height : (y * at) / x) : x === 1 ? height : y + ((1 - y) * (at - x)) / (1 - x);
  return { x: roc.x, y: Array.from(roc.y, (height, i) => Math[side](height, edge(roc.x[i]!, height))) };
}

function theory(result: MarkerResult, name: string): Plot[] {
  const { curves, youden, polygon: areas } = result;
  const best = youden[0]!;
  const sides = polygonSides(1 - best.specificity, best.sensitivity);
  const observed = line(name, "model", curves.roc);
  const lost: Series[] =
    areas.areaBelow > 0 ? [between("Lost below it", "case", sides, clipped(curves.roc, sides, "min"))] : [];
  return [
    {
      ...rocChart(
        `The constant-DOR curve has the data’s AUC and is symmetric. The binormal curve is fitted to the ranks, and may lean. ${shapeVerdict(result)} After Parodi’s figure 5.`,
        [
          observed,
          weak(line("Constant DOR", "other", curves.constantDorRoc)),
          weak(line("Fitted binormal", "third", curves.binormalRoc)),
          {
            ...point(
              "Equal rates",
              1 - result.chosen.equal.specificity.estimate,
              result.chosen.equal.sensitivity.estimate,
            ),
            mark: "rings",
          },
        ],
      ),
      id: "theory",
      title: "The data against theory",
    },
    {
      ...rocChart(
        `The polygon’s area, ${show.auc(areas.area)}, is the accuracy in equal groups at the best cut-off. The AUC adds ${show.auc(areas.areaAbove)} above it, and loses ${show.auc(areas.areaBelow)} below. After Parodi’s figure 2.`,
        [
          between("Gained above it", "third", clipped(curves.roc, sides, "max"), sides),
          ...lost,
          observed,
          polygon(sides),
          quiet(point("Best cut-off", sides.x[1]!, best.sensitivity)),
        ],
      ),
      id: "polygon",
      title: "AUC against accuracy",
    },
  ];
}

/** With follow-up, risk over time takes the place of the distributions, which move into a section. */
function overTime(result: MarkerResult, values: Values, name: string, spread: Plot): Plot[] {
  const { incidence, curves } = result;
  if (!incidence || !curves.aucOverTime) return [spread];
  return [
    result.zoneIncidence
      ? zonesOverTime(result, values)
      : incidenceChart(result, "Risk over time, by result", incidence, [
          { label: `Positive (${cutoffText(result.cutoff, result, values)})`, colour: "case" },
          { label: "Negative", colour: "control" },
        ]),
    aucCourseChart(result, [{ label: name, colour: "model", course: curves.aucOverTime, banded: true }]),
    { ...spread, section: "over-time" },
  ];
}

export function markerCharts(result: Shown, values: Values, labels: Labels): Plot[] {
  const { curves, atCutoff } = result;
  const name = labels.markerLabel ?? result.marker;
  // A cut-off that is dragged over the validation rows would be chosen from them.
  const stops = result.developed ? { x: [], y: [] } : cutoffStops(result);
  const rate = 1 - atCutoff.specificity.estimate;
  // Of the cut-offs with one false-positive rate, the last is the most sensitive.
  const tops = Array.from(stops.x, (_, i) => i).filter((i) => stops.x[i] !== stops.x[i + 1]);
  const handle: Handle = {
    ...cutoffHandle(result, values),
    x: rate,
    stops: { x: tops.map((i) => stops.x[i]!), y: tops.map((i) => stops.y[i]!) },
  };
  const zoned = result.zones.length > 0;
  const none = { x: [], y: [] };
  const roc = rocChart(
    `From ${groupSizes(result, labels)}, with the AUC’s 95% interval. Each corner is one observed cut-off.${curves.band ? " The band holds 95% of the bootstrap’s sensitivities at each false-positive rate." : ""}`,
    [
      between("95% band", "model", curves.band?.high ?? none, curves.band?.low ?? none),
      ...(result.developed
        ? [weak(line(withAuc("Development", result.developed.logit.auc), "other", result.developed.curves.roc))]
        : []),
      line(withAuc(result.developed ? "Validation" : name, result.logit.auc), "model", curves.roc),
      ...(zoned ? zonePoints(result, values) : [quiet(point("Cut-off", rate, atCutoff.sensitivity.estimate))]),
    ],
    zoned ? undefined : handle,
  );
  const spread = distributions(result, values, labels, stops);
  const precision = [
    line(name, "model", curves.precisionRecall),
    point(cutoffTag(result, values), atCutoff.sensitivity.estimate, atCutoff.ppv?.estimate),
  ];
  return [
    roc,
    ...overTime(result, values, name, zoned ? withZones(spread, result, { x: stops.y, y: stops.y }) : spread),
    ...(awaitsPrevalence(values) || zonesAlone(result, values)
      ? []
      : [precisionRecallChart(precision, atCutoff.prevalence)]),
    {
      ...rocChart(
        `The partial AUC is the part of the shaded range that lies under the curve: ${decimal(result.partialAuc.estimate)}, or ${show.standardisedPartialAuc(result.standardisedPartialAuc.estimate)} on a scale from 0.5 (chance) to 1.`,
        [rangeShade(values), line(name, "model", curves.roc)],
      ),
      id: "partial",
      title: "Partial AUC",
    },
    ...theory(result, name),
  ];
}
