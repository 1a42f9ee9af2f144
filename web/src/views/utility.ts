import { defaults, type UtilityCurves, type UtilityResult, type UtilityTrends } from "aucalc";
import { shortDecimal, shortPercent } from "../figure/format.ts";
import { between, box, line, nthColour, point, quiet } from "../figure/series.ts";
import type { Chart, Handle, Plot, Series } from "../figure/charts.ts";
import * as kinds from "../params/kinds.ts";
import { logarithmic } from "../params/scales.ts";
import { axisOf, decisionChart, iconArray, riskChart, thresholdHandle } from "./shared/charts.ts";
import { withoutStrayInterval } from "./shared/interval.ts";
import { benefitMeasures, measures, pointMeasures } from "./shared/measures.ts";
import * as shared from "./shared/parameters.ts";
import { keyFigure, valueRows } from "./shared/rows.ts";
import { testName } from "./shared/words.ts";
import { rangeText, utilityAnswer, type Values } from "./utility/answer.ts";
import { toPatient } from "./shared/to-patient.ts";
import { defineView, type Labels } from "./view.ts";

function trendChart(trends: UtilityTrends, against: "auc" | "slope"): Plot {
  const equal = trends.varianceRatio === 1;
  const paperFigure = (equal ? 3 : 5) + (against === "auc" ? 0 : 1);
  const series = trends.atThreshold.flatMap(({ multiple, threshold, youden, relativeUtility }, i): Series[] => {
    const x = trends[against];
    const at = shortPercent(threshold);
    if (multiple === 1) return [line(`${measures.youden.short} and utility at ${at}`, nthColour(i), { x, y: youden })];
    return [
      line(`${measures.youden.short} at ${at}`, nthColour(i), { x, y: youden }, multiple === 2 ? "solid" : "dash-dot"),
      line(
        `${measures.relativeUtility.short} at ${at}`,
        nthColour(i),
        { x, y: relativeUtility },
        multiple === 2 ? "dashed" : "dotted",
      ),
    ];
  });
  return {
    kind: "plot",
    id: `by-${against}${equal ? "" : "-unequal"}`,
    title: `Utility against ${against === "auc" ? "AUC" : "slope"}, ${equal ? "equal variances" : `variance ratio ${shortDecimal(trends.varianceRatio)}`}`,
    caption: `Youden index and relative utility at thresholds of one, two and three times the prevalence. Where a line is straight, a gain in ${against === "auc" ? "AUC" : "slope"} means the same for any model. After Pencina’s figure ${paperFigure}.`,
    x: axisOf(against),
    y: { label: "Youden index or relative utility", min: equal ? 0 : -0.1, max: 1 },
    series,
  };
}

function modelCharts(curves: UtilityCurves, labels: Labels, handle: Handle): Chart[] {
  return [
    riskChart(curves, labels, handle),
    ...[curves.equalVariances, curves.unequalVariances].flatMap((trends) => [
      trendChart(trends, "auc"),
      trendChart(trends, "slope"),
    ]),
  ];
}

export const utility = defineView<Values, UtilityResult>({
  name: "utility",
  label: "Net benefit",
  group: "A published AUC",
  question: "Does the test lead to better decisions?",
  intro: "A test or risk model helps only if acting on it beats both treating everyone and treating no one.",
  sections: [
    { id: "this-threshold", title: "Every measure at this threshold", panels: ["measures"] },
    { id: "trends", title: "Theory: what a higher AUC buys", panels: ["by-auc", "by-slope"] },
    {
      id: "unequal-variances",
      title: "Theory: when the groups differ in spread",
      panels: ["by-auc-unequal", "by-slope-unequal"],
    },
  ],
  record: {
    figures: [
      "auc",
      "slope",
      "sensitivity",
      "specificity",
      "aucLow",
      "aucHigh",
      "prevalence",
      "threshold",
      "costRatio",
      "varianceRatio",
      "margin",
    ],
  },
  names: ["caseLabel", "controlLabel", "markerLabel"],
  setAside: withoutStrayInterval("utility"),
  alternatives: [
    {
      label: "Start from",
      options: [
        { label: "AUC", names: ["auc"] },
        { label: "Slope", names: ["slope"] },
        { label: "Fixed cut-off", names: ["sensitivity", "specificity"] },
      ],
    },
    {
      label: "Decide by",
      options: [
        { label: "Threshold", names: ["threshold"] },
        { label: "Cost ratio", names: ["costRatio"] },
      ],
    },
  ],
  parameters: shared.withDefaults(defaults.utility, [
    shared.auc,
    {
      name: "slope",
      label: "Discrimination slope",
      help: "Mean predicted risk in cases minus that in controls.",
      kind: kinds.fraction,
      initial: 0.15,
    },
    ...shared.aucLimits,
    { ...shared.sensitivity, kind: kinds.rate },
    { ...shared.specificity, kind: kinds.rate },
    shared.prevalence,
    shared.threshold,
    {
      name: "costRatio",
      label: "Cost ratio",
      help: "The harm of a needless treatment over that of a missed case, such as 1:4.",
      kind: kinds.costRatio,
      initial: 0.25,
    },
    { ...shared.varianceRatio, usedWith: ["auc", "slope"] },
    {
      name: "margin",
      label: "Margin for “clearly better”",
      help: "The least gain in relative utility that counts.",
      kind: kinds.number("above 0 and below 1", logarithmic(0.001, 0.5), "0.01"),
      folded: true,
    },
  ]),
  figure(result, { calc, values, labels }) {
    const curves = calc.curves.utility(values);
    const { usefulRange: range, overInterval } = result;
    const fixed = values.sensitivity !== undefined;
    const handle = thresholdHandle(
      result.threshold,
      curves.netBenefit.x,
      values.costRatio === undefined ? undefined : curves.costRatios,
    );
    const strip = -values.prevalence / 14;
    const useful = range
      ? [{ ...box("Clearly useful", "third", [range.low, range.high], [strip, 0]), strip: true }]
      : [];
    const [lower, upper] = curves.band;
    const band = lower && upper ? [between("Over the AUC’s interval", "model", upper, lower)] : [];
    return {
      ...utilityAnswer(result, values, labels),
      headline: [
        keyFigure(
          "netBenefit",
          overInterval?.netBenefit ?? result.netBenefit,
          `${measures.netBenefit.name}, per person`,
        ),
        keyFigure(
          "relativeUtility",
          overInterval?.relativeUtility ?? result.relativeUtility,
          `${measures.relativeUtility.name} (1 is perfect)`,
        ),
        keyFigure("sensitivity", result.sensitivity),
        keyFigure("specificity", result.specificity),
      ],
      notes: result.notes,
      onward: { label: "Go on to", links: toPatient(result) },
      charts: [
        decisionChart(
          [
            ...band,
            line(`Use ${testName(labels)}`, "model", curves.netBenefit),
            ...useful,
            quiet(point("This threshold", result.threshold, result.netBenefit)),
          ],
          curves.treatAll,
          values.prevalence,
          handle,
        ),
        ...(fixed ? [iconArray(result.people, labels)] : modelCharts(curves, labels, handle)),
      ],
      tables: [
        {
          id: "measures",
          title: `${testName(labels, "The test")} at this threshold`,
          columns: ["Measure", "Value"],
          rows: [
            ...valueRows(fixed ? [] : ["auc", "slope"], result),
            ...valueRows(
              ["threshold", "costRatio", ...benefitMeasures, "treatAllNetBenefit", ...pointMeasures],
              result,
            ),
            ["Thresholds where it clearly helps", rangeText(range)],
          ],
          note: `${fixed ? "A fixed cut-off" : "Binormal model"}, at a prevalence of ${shortPercent(values.prevalence)}. “Clearly” means by at least ${shortDecimal(values.margin)} in relative utility, which is the net benefit as a share of a perfect test’s. Interventions avoided are against treating all.`,
        },
      ],
    };
  },
});
