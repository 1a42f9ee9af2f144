import type { DecisionCurves, ModelsResult } from "aucalc";
import { decimal, precise, ratio, withInterval } from "../../figure/format.ts";
import { axisFor, between, guide, line, nthColour, nthLine, quiet, roundUp } from "../../figure/series.ts";
import type { Axis, Plot, Points, Series } from "../../figure/types.ts";
import { decisionChart, riskChart, rocChart } from "../shared/charts.ts";
import { casesName, controlsName } from "../shared/words.ts";
import type { Labels } from "../view.ts";
import { comparedWithTheory } from "./theory.ts";
import { type DecisionScale, focusOf, leading, modelName, type Values } from "./values.ts";

const scales: Record<DecisionScale, keyof DecisionCurves> = {
  "net-benefit": "netBenefit",
  "relative-utility": "relativeUtility",
  "interventions-avoided": "interventionsAvoided",
};

function decisions(result: ModelsResult, values: Values, focus: number): Plot {
  const measure = scales[values.decisionScale];
  const curve = (curves: DecisionCurves, part: "estimate" | "low" | "high" = "estimate"): Points => ({
    x: result.decisionThresholds,
    y: curves[measure][part],
  });
  const decisionsOf = result.models.map((model) => leading(model).decision);
  // More than two bands would hide each other.
  const banded = [focus - 1, focus].filter((i) =>
    decisionsOf[i]?.[measure].low.some((low, j) => low < decisionsOf[i]![measure].high[j]!),
  );
  const bands = banded.map((i) =>
    quiet(
      between(`${modelName(i)}, 95% band`, nthColour(i), curve(decisionsOf[i]!, "high"), curve(decisionsOf[i]!, "low")),
    ),
  );
  const lines = decisionsOf.map((points, i) => nthLine(i, modelName(i), curve(points)));
  const chart = decisionChart([...bands, ...lines], curve(result.treatAll), result.prevalence);
  const remarks = [
    result.models[0]!.corrected ? "Corrected for optimism." : "",
    banded.length > 0
      ? `Bands are pointwise 95% intervals for ${banded.map((i) => modelName(i).toLowerCase()).join(" and ")}.`
      : "",
    values.harm > 0
      ? `A harm of ${precise(values.harm)} is taken off from model ${values.harmFrom ?? result.models.length} on.`
      : "",
  ];
  const axes: Record<keyof DecisionCurves, Axis> = {
    netBenefit: chart.y,
    relativeUtility: { label: "Relative utility (standardised net benefit)", min: -0.2, max: 1 },
    interventionsAvoided: { label: "Net interventions avoided per person", min: -0.2, max: 1 },
  };
  return {
    ...chart,
    title: "Decision curves",
    caption: ["At any threshold, the highest line is the best policy.", ...remarks].join(" ").trim(),
    y: axes[measure],
    series: chart.series.with(1, { ...chart.series[1]!, ...curve(result.treatNone) }),
  };
}

const riskAxis = (label: string, max: number): Axis => ({ label, min: 0, max, format: "percent" });
const topOf = (...lists: ArrayLike<number>[]): number => Math.min(1, axisFor("", lists).max);

function calibration({ models, fitted }: ModelsResult, focus: number): Plot {
  const model = models[focus]!;
  const { smooth, low, high, groups } = model.curves.calibration;
  const { calibrationIntercept, calibrationSlope, observedToExpected } = leading(model);
  const max = topOf(smooth.x, smooth.y, groups.x, groups.y);
  const figures = `Intercept ${withInterval(calibrationIntercept, ratio)}, slope ${withInterval(calibrationSlope, ratio)}, observed over expected ${withInterval(observedToExpected, ratio)}`;
  return {
    kind: "plot",
    id: "calibration",
    title: `Calibration of model ${focus + 1}`,
    caption: `${figures}${model.corrected ? ", corrected for optimism" : ""}.${fitted ? " The curve is apparent: a model always looks well calibrated on the rows that it was fitted to." : ""}`,
    square: true,
    x: riskAxis("Predicted risk", max),
    y: riskAxis("Observed risk", max),
    series: [
      guide("Ideal", [0, 1], [0, 1]),
      between("95% band", nthColour(focus), high, low),
      line("Smooth", nthColour(focus), smooth),
      { label: "Tenths", mark: "rings", colour: "ink", ...groups },
    ],
  };
}

function oldAgainstNew({ steps, models }: ModelsResult, focus: number, labels: Labels): Plot[] {
  const curves = steps[focus - 1]?.curves;
  if (!curves) return [];
  const max = topOf(curves.cases.x, curves.cases.y, curves.controls.x, curves.controls.y);
  const cuts = models[0]!.atThreshold.flatMap(({ threshold }, i): Series[] => {
    const upright = guide("Thresholds", [threshold, threshold], [0, 1]);
    return [i === 0 ? upright : quiet(upright), quiet(guide("Thresholds", [0, 1], [threshold, threshold]))];
  });
  return [
    {
      kind: "plot",
      id: "old-new",
      title: `Risks from model ${focus} to model ${focus + 1}`,
      caption:
        "A better model moves cases above the diagonal and controls below it. At most 400 of each group are drawn.",
      square: true,
      x: riskAxis(`Risk from model ${focus}`, max),
      y: riskAxis(`Risk from model ${focus + 1}`, max),
      series: [
        quiet(guide("No change", [0, 1], [0, 1], "solid")),
        ...cuts,
        { label: controlsName(labels), mark: "cloud", colour: "control", ...curves.controls },
        { label: casesName(labels), mark: "cloud", colour: "case", ...curves.cases },
      ],
    },
  ];
}

function theory(result: ModelsResult): Plot {
  const rows = comparedWithTheory(result).filter(({ charted }) => charted);
  const series = result.models.map((_, i): Series => {
    const pairs = rows.map(({ pairs: byModel }) => byModel[i]!).filter(({ expected }) => expected !== undefined);
    return {
      label: modelName(i),
      mark: i % 2 === 0 ? "points" : "rings",
      colour: nthColour(i),
      x: pairs.map(({ expected }) => expected!),
      y: pairs.map(({ observed }) => observed),
    };
  });
  const { min, max } = axisFor(
    "",
    series.flatMap(({ x, y }) => [x, y]),
  );
  const range = { min: min < 0 ? -roundUp(Math.max(-min, max / 20)) : 0, max };
  return {
    kind: "plot",
    id: "theory",
    title: "Observed against expected",
    caption: `Each point is a slope, Youden index, relative utility or sensitivity. Near the diagonal, the AUC alone (${result.models.map(({ auc }) => decimal(auc.estimate)).join(", ")}) tells most of the story.`,
    square: true,
    x: { label: "Expected from the AUC, by normal theory", ...range },
    y: { label: "Observed", ...range },
    series: [quiet(guide("Agreement", [-1, 1], [-1, 1])), ...series],
  };
}

export function modelsCharts(result: ModelsResult, values: Values, labels: Labels): Plot[] {
  const focus = focusOf(result, values);
  const roc = rocChart(
    `${result.fitted ? "Apparent curves, on the rows that the models were fitted to." : "Each corner is one predicted risk."}`,
    result.models.map(({ curves }, i) => nthLine(i, modelName(i), curves.roc)),
  );
  return [
    decisions(result, values, focus),
    { ...roc, title: "ROC curves" },
    calibration(result, focus),
    { ...riskChart(result.models[focus]!.curves, labels), title: `Risks from model ${focus + 1}` },
    ...oldAgainstNew(result, focus, labels),
    theory(result),
  ];
}
