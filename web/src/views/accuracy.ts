import { type AccuracyCurves, type AccuracyParameters, type AccuracyResult, defaults } from "aucalc";
import { say, shortDecimal, shortPercent, strong, withInterval } from "../figure/format.ts";
import { between, line, point, quiet, roundUp, shade } from "../figure/series.ts";
import type { Axis, Plot, Series } from "../figure/charts.ts";
import * as kinds from "../params/kinds.ts";
import { axisOf, rocChart } from "./shared/charts.ts";
import { withoutStrayInterval } from "./shared/interval.ts";
import { impliedMeasures, measures, show } from "./shared/measures.ts";
import * as shared from "./shared/parameters.ts";
import { polygon, polygonSides } from "./shared/polygon.ts";
import { keyFigure } from "./shared/rows.ts";
import { assumedShape, onOtherShape } from "./shared/shapes.ts";
import { toPatient } from "./shared/to-patient.ts";
import { testName } from "./shared/words.ts";
import { defineView, type Filled } from "./view.ts";

type Values = Filled<AccuracyParameters, "maxFpr" | "model">;

const biasAxis = axisOf("bias");

function againstDor(curves: AccuracyCurves, result: AccuracyResult, values: Values, name: string): Plot[] {
  const plot = (id: string, title: string, caption: string, y: Axis, measure: "bias" | "auc" | "partialAuc"): Plot => ({
    kind: "plot",
    id,
    title,
    caption,
    x: { ...axisOf("dor"), logarithmic: true },
    y,
    series: [
      line(shared.modelNames[values.model], "model", curves[`${measure}ByDor`]),
      point(name, result.dor.estimate, result[measure].estimate),
    ],
  });
  return [
    plot(
      "bias-by-dor",
      "Bias against odds ratio",
      `The bias peaks at an odds ratio of ${show.dor(result.dorAtGreatestBias)}. After Parodi’s figure 3A.`,
      biasAxis,
      "bias",
    ),
    plot(
      "auc-by-dor",
      "AUC against odds ratio",
      "Each AUC has one odds ratio, and it takes a very large one to approach 1. After Parodi’s figure 4A.",
      axisOf("auc"),
      "auc",
    ),
    plot(
      "partial-by-dor",
      "Partial AUC against odds ratio",
      "It rises with the odds ratio too, so on curves of this shape the whole and the partial AUC rank tests alike. After Parodi’s figure 4B.",
      {
        ...axisOf("partialAuc"),
        label: `${measures.partialAuc.short}, 0 to ${shortDecimal(values.maxFpr)}`,
        max: roundUp(values.maxFpr),
      },
      "partialAuc",
    ),
  ];
}

function aucInterval({ auc }: AccuracyResult): Series[] {
  if (auc.low === undefined || auc.high === undefined) return [];
  return [shade("Interval of the AUC", "reference", { x: [auc.low, auc.high], y: [biasAxis.max, biasAxis.max] })];
}

export const accuracy = defineView<Values, AccuracyResult>({
  name: "accuracy",
  label: "Accuracy",
  group: "A published AUC",
  question: "How often will the test be right?",
  intro: "The AUC is often read as the share of correct results. It overstates that share.",
  sections: [
    { id: "partial-area", title: "The partial AUC", panels: ["partial"] },
    {
      id: "odds-ratio",
      title: "Theory: the AUC as an odds ratio",
      panels: ["bias-by-dor", "auc-by-dor", "partial-by-dor"],
    },
  ],
  record: { figures: ["auc", "dor", "aucLow", "aucHigh", "model"] },
  names: ["markerLabel"],
  setAside: withoutStrayInterval("accuracy"),
  alternatives: [
    {
      label: "Start from",
      options: [
        { label: "AUC", names: ["auc"] },
        { label: "Odds ratio", names: ["dor"] },
      ],
    },
  ],
  parameters: shared.withDefaults(defaults.accuracy, [
    { ...shared.auc, initial: 0.922 },
    {
      name: "dor",
      label: "Diagnostic odds ratio (DOR)",
      help: "The odds of a positive result in cases over those in controls.",
      kind: kinds.oddsRatio,
      initial: 35,
    },
    ...shared.aucLimits,
    { ...shared.model, folded: true },
    { ...shared.maxFpr, folded: true },
  ]),
  figure(result, { calc, values, labels }) {
    const curves = calc.curves.accuracy(values);
    const { model } = values;
    const otherModel = shared.otherModel(model);
    const name = testName(labels, "This test");
    const bias = result.bias.estimate;
    const correct = result.accuracy.estimate;
    const sides = polygonSides(1 - correct, correct);
    const other = calc.accuracy({ ...values, dor: undefined, auc: result.auc.estimate, model: otherModel });
    return {
      answer: say`At its best cut-off, ${testName(labels)} is right for ${strong(show.accuracy(correct))} of people. Its AUC of ${show.auc(result.auc.estimate)} ${bias === 0 ? "says the same" : say`overstates that by ${strong(show.bias(bias))}`}.`,
      detail: say`That assumes ${assumedShape[model]}. The best cut-off then has equal sensitivity and specificity, so the prevalence does not matter.${onOtherShape("accuracy", correct, other.accuracy.estimate)}`,
      headline: [
        keyFigure("accuracy", result.accuracy),
        keyFigure("bias", result.bias),
        values.dor === undefined ? keyFigure("dor", result.dor) : keyFigure("auc", result.auc),
        keyFigure("partialAuc", result.partialAuc),
      ],
      notes: result.notes,
      onward: { label: "Go on to", links: toPatient({ sensitivity: correct, specificity: correct }) },
      charts: [
        rocChart(
          "The area under the two straight lines is the accuracy at the best cut-off. The shaded rest of the AUC is the bias.",
          [
            between("Bias", "third", curves.roc, sides),
            line(shared.modelNames[model], "model", curves.roc),
            { ...polygon(sides), label: "Accuracy" },
            quiet(point("Best cut-off", 1 - correct, correct)),
          ],
        ),
        {
          kind: "plot",
          id: "bias-by-auc",
          title: "Bias against AUC",
          caption: `The bias is greatest, ${show.bias(result.greatestBias)}, at an AUC of ${show.auc(result.aucAtGreatestBias)}.`,
          x: axisOf("auc"),
          y: biasAxis,
          series: [
            ...aucInterval(result),
            line(shared.modelNames[model], "model", curves.biasByAuc),
            line(shared.modelNames[otherModel], "other", curves.otherBiasByAuc, "dashed"),
            point(name, result.auc.estimate, result.bias.estimate),
          ],
        },
        ...againstDor(curves, result, values, name),
        {
          ...rocChart(
            `The partial AUC is the shaded area, over false-positive rates up to ${shortPercent(values.maxFpr)}.`,
            [shade("Partial AUC", "model", curves.partialRoc), line(shared.modelNames[model], "model", curves.roc)],
          ),
          id: "partial",
          title: "Partial AUC",
        },
      ],
      tables: [
        {
          id: "measures",
          title: "What this AUC implies",
          columns: ["Measure", shared.modelNames[model], shared.modelNames[otherModel]],
          rows: impliedMeasures.map((measure) => [
            measures[measure].label,
            ...[result, other].map((source) => withInterval(source[measure], show[measure])),
          ]),
          note: "Accuracy and odds ratio are those of the best cut-off. Intervals, where shown, carry the AUC’s own.",
        },
      ],
    };
  },
});
