import { type DecisionCurves, listed } from "aucalc";
import { precise, withInterval } from "../../figure/format.ts";
import { axisFor, between, guide, line, nthColour, nthLine, quiet, roundUp, weak } from "../../figure/series.ts";
import type { Axis, Handle, Plot, Points, Series } from "../../figure/charts.ts";
import { tidy } from "../../params/scales.ts";
import { awaitsPrevalence } from "../questions/prevalence.ts";
import { withAuc } from "../shared/areas.ts";
import { axisOf, decisionChart, riskChart, rocChart, thresholdHandle } from "../shared/charts.ts";
import { prevalenceStated } from "../shared/data-words.ts";
import { show } from "../shared/measures.ts";
import { casesName, casesNoun, controlsName, controlsNoun } from "../shared/words.ts";
import type { Labels } from "../view.ts";
import { modelsOverTime } from "./over-time.ts";
import { comparedWithTheory } from "./theory.ts";
import { type DecisionScale, focusOf, leading, type Scored, type Values } from "./values.ts";
import { modelLegend, modelName, sampleStated } from "./words.ts";

const scales: Record<DecisionScale, keyof DecisionCurves> = {
  "net-benefit": "netBenefit",
  "relative-utility": "relativeUtility",
  "interventions-avoided": "interventionsAvoided",
};

/** Drags the threshold that the answer is about, and leaves the others. */
function firstThreshold({ models, decisionThresholds }: Scored, values: Values): Handle | undefined {
  const [first, ...rest] = models[0]!.atThreshold.map(({ threshold }) => threshold);
  if (first === undefined) return undefined;
  const kept = values.thresholds ? rest : rest.map((threshold) => tidy(threshold, 3));
  return { ...thresholdHandle(first, decisionThresholds), parameter: "thresholds", rest: kept };
}

/** The model that the answer is about is the strongest, and changes dashes with the first so as to be solid. */
function modelLine(index: number, focus: number, label: string, points: Points): Series {
  const dashed = nthLine(index === focus ? 0 : index || focus, label, points);
  return { ...dashed, colour: nthColour(index), weak: index !== focus };
}

function decisions(result: Scored, values: Values, focus: number, handle: Handle | undefined, labels: Labels): Plot {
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
      between(`Model ${i + 1}, 95% band`, nthColour(i), curve(decisionsOf[i]!, "high"), curve(decisionsOf[i]!, "low")),
    ),
  );
  const lines = decisionsOf.map((points, i) => modelLine(i, focus, modelLegend(result, i, values), curve(points)));
  const chart = decisionChart([...bands, ...lines], curve(result.treatAll), result.prevalence, handle);
  const remarks = [
    `From ${sampleStated(result, labels)}, at ${prevalenceStated(values.prevalence, result.prevalence)}${result.models[0]!.corrected ? ", corrected for optimism" : ""}.`,
    banded.length > 0 ? `Bands are pointwise 95% intervals for ${listed(banded.map((i) => `model ${i + 1}`))}.` : "",
    values.harm > 0
      ? `A harm of ${precise(values.harm)} is taken off from model ${result.models.findIndex(({ harm }) => harm > 0) + 1} on.`
      : "",
  ];
  return {
    ...chart,
    title: "Decision curves",
    caption: [...remarks, "The higher a line, the better that policy did."].filter(Boolean).join(" "),
    y: measure === "netBenefit" ? chart.y : axisOf(measure),
    series: chart.series.with(1, { ...chart.series[1]!, ...curve(result.treatNone) }),
  };
}

/** One scale for both axes of a square of risks. It is logarithmic where the core's bands of risk are. */
function riskScale({ models, prevalence }: Scored, ...risks: ArrayLike<number>[]): Omit<Axis, "label"> {
  const max = Math.min(1, axisFor("", risks).max);
  if (models[0]!.curves.caseRisks.x[0] === 0) return { min: 0, max, format: "percent" };
  const least = Math.min(prevalence, ...risks.flatMap((each) => Array.from(each).filter((risk) => risk > 0)));
  const min = 10 ** Math.floor(Math.log10(Math.max(least, prevalence / 100)));
  return {
    min,
    max: Math.min(1, 10 ** Math.ceil(Math.log10(Math.max(max, 10 * min)))),
    logarithmic: true,
    format: "percent",
  };
}

const edgeRemark = ({ logarithmic }: Omit<Axis, "label">): string =>
  logarithmic ? " The scales are logarithmic, and lower values are drawn at the edge." : "";

function calibration(result: Scored, focus: number): Plot {
  const model = result.models[focus]!;
  const { smooth, low, high, groups } = model.curves.calibration;
  const { calibrationIntercept, calibrationSlope, observedToExpected } = leading(model);
  const scale = riskScale(result, smooth.x, smooth.y, groups.x, groups.y);
  const figures = `Intercept ${withInterval(calibrationIntercept, show.calibrationIntercept)}, slope ${withInterval(calibrationSlope, show.calibrationSlope)}, observed over expected ${withInterval(observedToExpected, show.observedToExpected)}`;
  return {
    kind: "plot",
    id: "calibration",
    title: `Calibration of model ${focus + 1}`,
    caption: `${figures}${model.corrected ? ", corrected for optimism" : ""}.${result.fitted ? " The curve is apparent: it is drawn from the rows that the model was fitted to." : result.part ? ` From the ${result.part} rows.` : ""}${edgeRemark(scale)}`,
    square: true,
    cornerLegend: true,
    x: { ...scale, label: "Predicted risk" },
    y: { ...scale, label: "Observed risk" },
    series: [
      guide("Ideal", [0, 1], [0, 1]),
      between("95% band", nthColour(focus), high, low),
      line("Smooth", nthColour(focus), smooth),
      { label: "Tenths of people, by risk", mark: "rings", colour: "ink", ...groups },
    ],
  };
}

function oldAgainstNew(result: Scored, focus: number, labels: Labels): Plot[] {
  const { steps, models } = result;
  const curves = steps[focus - 1]?.curves;
  if (!curves) return [];
  const scale = riskScale(result, curves.cases.x, curves.cases.y, curves.controls.x, curves.controls.y);
  const cuts = models[0]!.atThreshold.flatMap(({ threshold }, i): Series[] => {
    const upright = guide("Thresholds", [threshold, threshold], [0, 1]);
    return [i === 0 ? upright : quiet(upright), quiet(guide("Thresholds", [0, 1], [threshold, threshold]))];
  });
  return [
    {
      kind: "plot",
      id: "old-new",
      title: `Risks from model ${focus} to model ${focus + 1}`,
      caption: `A better model moves ${casesNoun(labels)} above the diagonal and ${controlsNoun(labels)} below it. At most 400 of each group are drawn.${edgeRemark(scale)}`,
      square: true,
      x: { ...scale, label: `Risk from model ${focus}` },
      y: { ...scale, label: `Risk from model ${focus + 1}` },
      series: [
        quiet(guide("No change", [0, 1], [0, 1], "solid")),
        ...cuts,
        { label: controlsName(labels), mark: "cloud", colour: "control", ...curves.controls },
        { label: casesName(labels), mark: "cloud", colour: "case", ...curves.cases },
      ],
    },
  ];
}

function theory(result: Scored, values: Values): Plot {
  const rows = comparedWithTheory(result).filter(({ charted }) => charted);
  const series = result.models.map((_, i) => {
    const pairs = rows.map(({ pairs: byModel }) => byModel[i]!).filter(({ expected }) => expected !== undefined);
    return {
      label: modelName(i, values),
      mark: i % 2 === 0 ? ("points" as const) : ("rings" as const),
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
    caption: `Each point is a measure from the table of observed beside expected. A point on the diagonal is as the model’s AUC alone (${result.models.map(({ auc }) => show.auc(auc.estimate)).join(", ")}) predicts.`,
    square: true,
    x: { label: "Expected from the AUC, by normal theory", ...range },
    y: { label: "Observed", ...range },
    series: [quiet(guide("Agreement", [-1, 1], [-1, 1])), ...series],
  };
}

export function modelsCharts(result: Scored, values: Values, labels: Labels, development?: Scored): Plot[] {
  const focus = focusOf(result, values);
  const handle = firstThreshold(result, values);
  // More than two long entries would crowd out the plot.
  const brief = result.models.length > 2;
  const developed = development?.models[focus];
  const beside = developed
    ? [
        weak(
          line(
            `${modelName(focus, values)}, development (${development.fitted ? "apparent " : ""}${show.auc(developed.auc.estimate)})`,
            "ink",
            developed.curves.roc,
          ),
        ),
      ]
    : [];
  const roc = rocChart(
    `From ${sampleStated(result, labels)}.${result.fitted ? ` The curves are apparent${result.models[0]!.corrected ? ", and the AUCs corrected for optimism" : ""}.` : ""}${brief ? " AUCs are in brackets." : " Each AUC has its 95% interval."}`,
    [
      ...beside,
      ...result.models.map((model, i) => {
        const { aucLogit } = leading(model);
        const label = brief
          ? `${modelLegend(result, i, values)} (${show.auc(aucLogit.estimate)})`
          : withAuc(modelLegend(result, i, values), aucLogit);
        return modelLine(i, focus, label, model.curves.roc);
      }),
    ],
  );
  return [
    ...(awaitsPrevalence(values) ? [] : [decisions(result, values, focus, handle, labels)]),
    { ...roc, title: "ROC curves" },
    ...modelsOverTime(result, values, focus),
    calibration(result, focus),
    {
      ...riskChart(result.models[focus]!.curves, labels, handle),
      title: `Risks from model ${focus + 1}`,
    },
    ...oldAgainstNew(result, focus, labels),
    theory(result, values),
  ];
}
