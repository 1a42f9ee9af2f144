import { defaults, type SensitivityCurves, type SensitivityParameters, type SensitivityResult } from "aucalc";
import { say, shortPercent } from "../figure/format.ts";
import { line, nthLine, point, quiet, roundUp, shade, weak } from "../figure/series.ts";
import type { Handle, Plot, Points, Series } from "../figure/charts.ts";
import * as kinds from "../params/kinds.ts";
import { toPatient } from "./shared/to-patient.ts";
import { axisOf, fractionHandle, iconArray, precisionRecallChart, rocChart } from "./shared/charts.ts";
import { withoutStrayInterval } from "./shared/interval.ts";
import { pointMeasures, show } from "./shared/measures.ts";
import * as shared from "./shared/parameters.ts";
import { keyFigure, valueRows } from "./shared/rows.ts";
import { assumedShape, onOtherShape } from "./shared/shapes.ts";
import { casesName, casesNoun, controlsName, controlsNoun, testName, whatTheTestDoes } from "./shared/words.ts";
import { defineView, type Filled, type Labels } from "./view.ts";

type Values = Filled<SensitivityParameters, "prevalence" | "model">;

/** Moving the cut-off sets the specificity or, where that is the unknown, the sensitivity. */
function cutoffHandle(values: Values, x: number, sensitivities: Points, specificities: Points): Handle {
  return values.specificity === undefined
    ? fractionHandle("sensitivity", "Cut-off, as sensitivity", x, sensitivities)
    : fractionHandle("specificity", "Cut-off, as specificity", x, specificities);
}

function distributions(curves: SensitivityCurves, values: Values, labels: Labels): Plot {
  const { cases, controls, cutoff } = curves;
  const positive = ({ x, y }: Points): Points => {
    const first = Array.from(x).findIndex((value) => value >= cutoff);
    return first < 1
      ? { x: first < 0 ? [] : x, y }
      : { x: [cutoff, ...Array.from(x).slice(first)], y: [y[first]!, ...Array.from(y).slice(first)] };
  };
  return {
    kind: "plot",
    id: "distributions",
    title: `${testName(labels, "The marker")} in each group`,
    caption: `Everyone at or above the cut-off tests positive (shaded).`,
    hint: `Drag it: finding more ${casesNoun(labels)} always costs more false alarms.`,
    x: {
      label: `${testName(labels, "Marker")} (standardised)`,
      min: Math.floor(2 * cases.x[0]!) / 2,
      max: Math.ceil(cases.x.at(-1)!),
    },
    y: { label: "Density", min: 0, max: roundUp(1.05 * Math.max(...cases.y, ...controls.y)), format: "none" },
    series: [
      quiet(shade("False alarms", "control", positive(controls))),
      quiet(shade(`${casesName(labels)}, found`, "case", positive(cases))),
      line(controlsName(labels), "control", controls, "dashed"),
      line(casesName(labels), "case", cases),
    ],
    handle: cutoffHandle(values, cutoff, curves.sensitivityByCutoff, curves.specificityByCutoff),
  };
}

function trends(curves: SensitivityCurves, labels: Labels): Plot[] {
  const here = (x: number): Series => quiet(point(testName(labels, "This test"), x, curves.binormalSensitivity));
  const lines = (against: "byAuc" | "bySlope"): Plot["series"] =>
    curves.trends.map((trend, i) =>
      nthLine(
        i,
        i === 0 ? `Specificity ${shortPercent(trend.specificity)} (yours)` : shortPercent(trend.specificity),
        trend[against],
      ),
    );
  return [
    {
      kind: "plot",
      id: "by-auc",
      title: "Sensitivity against AUC",
      caption:
        "On the binormal curve. Left of its ring, each step in AUC buys more sensitivity than the last; right of it, less. After Pencina’s figure 1.",
      x: axisOf("auc"),
      y: axisOf("sensitivity"),
      series: [
        ...lines("byAuc"),
        { label: "Inflection point", mark: "rings", colour: "ink", ...curves.inflections },
        here(curves.binormalAuc),
      ],
    },
    {
      kind: "plot",
      id: "by-slope",
      title: "Sensitivity against discrimination slope",
      caption: `The slope is the mean risk in ${casesNoun(labels)} less that in ${controlsNoun(labels)}. It tracks sensitivity best at very high specificity. After Pencina’s figure 2.`,
      x: axisOf("slope"),
      y: axisOf("sensitivity"),
      series: [...lines("bySlope"), here(curves.slope)],
    },
  ];
}

export const sensitivity = defineView<Values, SensitivityResult>({
  name: "sensitivity",
  label: "Sensitivity",
  group: "A published AUC",
  question: "How many patients will the test find?",
  intro: "Any two of AUC, sensitivity and specificity give the third.",
  sections: [
    { id: "per-thousand", title: "What happens to the people tested", panels: ["people", "precision-recall"] },
    { id: "this-cutoff", title: "Every measure at this cut-off", panels: ["measures"] },
    { id: "trends", title: "Theory: what a higher AUC buys", panels: ["by-auc", "by-slope"] },
  ],
  record: {
    figures: ["auc", "sensitivity", "specificity", "aucLow", "aucHigh", "prevalence", "model", "varianceRatio"],
  },
  names: ["caseLabel", "controlLabel", "markerLabel"],
  setAside: withoutStrayInterval("sensitivity"),
  alternatives: [
    {
      label: "Find",
      options: [
        { label: "Sensitivity", names: ["auc", "specificity"] },
        { label: "Specificity", names: ["auc", "sensitivity"] },
        { label: "AUC", names: ["sensitivity", "specificity"] },
      ],
    },
  ],
  parameters: shared.withDefaults(defaults.sensitivity, [
    shared.auc,
    ...shared.aucLimits,
    shared.sensitivity,
    shared.specificity,
    shared.prevalence,
    { ...shared.model, folded: true },
    shared.varianceRatio,
    {
      name: "specificities",
      label: "Other specificities to chart",
      help: "Each is a line in the charts of what a higher AUC buys.",
      kind: kinds.numbers(kinds.openFraction, "Line", 0, 6),
      folded: true,
    },
  ]),
  figure(result, { calc, values, labels }) {
    const curves = calc.curves.sensitivity(values);
    const { model } = values;
    const otherModel = shared.otherModel(model);
    const other = { auc: result.otherCurve.auc, ...result.otherCurve.point };
    const unknown = (["auc", "specificity"] as const).find((name) => values[name] === undefined) ?? "sensitivity";
    const here = point("This cut-off", result.falsePositiveRate, result.sensitivity);
    const specificities = { x: curves.roc.x, y: curves.roc.x.map((rate) => 1 - rate) };
    const fixed = unknown === "sensitivity" ? "specificity" : "sensitivity";
    const setFor = unknown === "auc" ? "" : `a cut-off set for a ${fixed} of ${shortPercent(result[fixed])}, and `;
    const overInterval = (
      name: "sensitivity" | "specificity" | "ppv" | "npv" | "dor",
    ): ReturnType<typeof keyFigure> => {
      const [estimate, low, high] = [result, ...result.atLimits].map((each) => each[name]);
      return keyFigure(name, estimate === undefined ? undefined : { estimate, low, high, se: undefined });
    };
    const notes: string[] = [];
    if (result.crossing !== undefined) {
      notes.push(
        `With unequal variances the binormal curve crosses the diagonal, here at a false-positive rate of ${show.falsePositiveRate(result.crossing)}. On one side of that, ${testName(labels)} does worse than chance.`,
      );
    }
    return {
      answer: whatTheTestDoes(result.people, labels),
      detail: say`${unknown === "auc" ? "The AUC" : "That"} assumes ${setFor}${assumedShape[model]}.${onOtherShape(unknown, result[unknown], other[unknown])}`,
      headline: [
        unknown === "auc" ? keyFigure("auc", result.auc) : overInterval(unknown),
        ...(["ppv", "npv", "dor"] as const).map(overInterval),
      ],
      notes,
      onward: { links: [{ label: `Next: does ${testName(labels)} help?`, view: "utility" }, ...toPatient(result)] },
      charts: [
        distributions(curves, values, labels),
        rocChart(
          "Each point of a curve is one cut-off. Both curves fit the same two figures.",
          [
            line(shared.modelNames[model], "model", curves.roc),
            weak(line(shared.modelNames[otherModel], "other", curves.otherRoc)),
            ...(result.crossing === undefined
              ? []
              : [{ ...point("Crosses chance", result.crossing, result.crossing), mark: "rings" as const }]),
            quiet(here),
          ],
          cutoffHandle(values, result.falsePositiveRate, curves.roc, specificities),
        ),
        iconArray(result.people, labels),
        precisionRecallChart(
          [
            line(shared.modelNames[model], "model", curves.precisionRecall),
            point("This cut-off", result.sensitivity, result.ppv),
          ],
          values.prevalence,
        ),
        ...trends(curves, labels),
      ],
      tables: [
        {
          id: "measures",
          title: `${testName(labels, "The test")} at this cut-off`,
          columns: ["Measure", shared.modelNames[model], shared.modelNames[otherModel]],
          rows: valueRows(["auc", ...pointMeasures], result, other),
          note: `At a prevalence of ${shortPercent(values.prevalence)}.${result.inflectionAuc === undefined ? "" : ` At this specificity, the inflection point is at an AUC of ${show.auc(result.inflectionAuc)}.`}`,
        },
      ],
    };
  },
});
