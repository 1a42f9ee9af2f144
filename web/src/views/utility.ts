import { defaults, type UtilityParameters, type UtilityResult, type UtilityTrends } from "aucalc";
import { counted, people, percent, precise, ratio, say, shortDecimal, shortPercent, strong } from "../figure/format.ts";
import { line, nthColour, point, quiet, shade } from "../figure/series.ts";
import type { Plot, Sentence, Series } from "../figure/types.ts";
import * as kinds from "../params/kinds.ts";
import { logarithmic } from "../params/scales.ts";
import method from "./methods/utility.md";
import { aucAxis, decisionChart, riskChart, slopeAxis, thresholdHandle } from "./shared/charts.ts";
import { benefitMeasures, keyFigure, pointMeasures, valueRows } from "./shared/measures.ts";
import * as shared from "./shared/parameters.ts";
import { whoIsIll } from "./shared/words.ts";
import { defineView, type Filled, type Labels } from "./view.ts";

type Values = Filled<UtilityParameters, "prevalence" | "margin">;

function trendChart(trends: UtilityTrends, against: "auc" | "slope"): Plot {
  const equal = trends.varianceRatio === 1;
  const paperFigure = (equal ? 3 : 5) + (against === "auc" ? 0 : 1);
  const series = trends.atThreshold.flatMap(({ multiple, threshold, youden, relativeUtility }, i): Series[] => {
    const x = trends[against];
    const at = shortPercent(threshold);
    if (multiple === 1) return [line(`Both at ${at}`, nthColour(i), { x, y: youden })];
    return [
      line(`Youden at ${at}`, nthColour(i), { x, y: youden }, multiple === 2 ? "solid" : "dash-dot"),
      line(`Utility at ${at}`, nthColour(i), { x, y: relativeUtility }, multiple === 2 ? "dashed" : "dotted"),
    ];
  });
  return {
    kind: "plot",
    id: `by-${against}${equal ? "" : "-unequal"}`,
    title: `Against ${against === "auc" ? "AUC" : "slope"}, ${equal ? "equal variances" : `variance ratio ${shortDecimal(trends.varianceRatio)}`}`,
    caption: `Youden index and relative utility at thresholds of one, two and three times the prevalence. Where a line is straight, a gain in ${against === "auc" ? "AUC" : "slope"} means the same for any model. After Pencina’s figure ${paperFigure}.`,
    x: against === "auc" ? aucAxis : slopeAxis,
    y: { label: "Youden index or relative utility", min: equal ? 0 : -0.1, max: 1 },
    series,
  };
}

function verdict({ bestStrategy, threshold }: UtilityResult, labels: Labels): Sentence {
  const opening = `At a threshold of ${shortPercent(threshold)}, ${labels.markerLabel ?? "the model"}`;
  if (bestStrategy === "model") return say`${opening} ${strong("helps")}.`;
  return say`${opening} is ${strong("not clearly better")} than treating ${bestStrategy === "all" ? "everyone" : "no one"}.`;
}

function acrossInterval({ atLimits: [low, high] }: UtilityResult): Sentence {
  if (!low || !high) return [];
  const helps = [low, high].filter(({ bestStrategy }) => bestStrategy === "model").length;
  return say` Over the AUC’s interval, net benefit here runs from ${precise(low.netBenefit)} to ${precise(high.netBenefit)}, and it clearly helps at ${strong(["neither end", "one end only", "both ends"][helps]!)}.`;
}

export const utility = defineView<Values, UtilityResult>({
  name: "utility",
  label: "Utility",
  group: "From published figures",
  question: "Does the model lead to better decisions?",
  intro: "A model helps only if acting on it beats both treating everyone and treating no one.",
  method,
  alternatives: [
    {
      label: "Start from",
      options: [
        { label: "AUC", names: ["auc"] },
        { label: "Slope", names: ["slope"] },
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
    shared.prevalence,
    shared.threshold,
    {
      name: "costRatio",
      label: "Cost ratio",
      help: "The harm of a needless treatment over that of a missed case, such as 1:4.",
      kind: kinds.costRatio,
      initial: 0.25,
    },
    ...shared.aucLimits.map((limit) => ({ ...limit, folded: true })),
    shared.varianceRatio,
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
    const { usefulRange: range, people: cells } = result;
    const handle = thresholdHandle(
      result.threshold,
      curves.netBenefit.x,
      values.costRatio === undefined ? undefined : curves.costRatios,
    );
    const strip = -values.prevalence / 14;
    const useful = range ? [shade("Clearly useful", "model", { x: [range.low, range.high], y: [strip, strip] })] : [];
    const rangeText = range ? `${percent(range.low)} to ${percent(range.high)}` : "none";
    return {
      answer: say`${verdict(result, labels)} ${whoIsIll(cells, labels)} It treats ${strong(people(cells.tp))} of them, and ${strong(counted(cells.fp, "other"))} needlessly.`,
      detail: range
        ? say`It clearly beats treating all and treating none at thresholds from ${strong(rangeText)}, by at least ${shortDecimal(values.margin)} in relative utility. This assumes that its risks are calibrated.${acrossInterval(result)}`
        : say`At no threshold does it beat treating all and treating none by ${shortDecimal(values.margin)} in relative utility.`,
      headline: [
        keyFigure("netBenefit", result.netBenefit),
        keyFigure("relativeUtility", result.relativeUtility, "Relative utility"),
        keyFigure("sensitivity", result.sensitivity),
        keyFigure("specificity", result.specificity),
      ],
      notes: result.notes,
      charts: [
        decisionChart(
          [
            line(labels.markerLabel ?? "Model", "model", curves.netBenefit),
            ...useful,
            quiet(point("This threshold", result.threshold, result.netBenefit)),
          ],
          curves.treatAll,
          values.prevalence,
          handle,
        ),
        riskChart(curves, labels, handle),
        ...[curves.equalVariances, curves.unequalVariances].flatMap((trends) => [
          trendChart(trends, "auc"),
          trendChart(trends, "slope"),
        ]),
      ],
      tables: [
        {
          id: "measures",
          title: "The model at this threshold",
          columns: ["Measure", "Value"],
          rows: [
            ...valueRows(["auc", "slope"], result),
            ["Risk threshold", percent(result.threshold)],
            [
              "Cost ratio (false positive ÷ false negative)",
              result.costRatio < 1 ? precise(result.costRatio) : ratio(result.costRatio),
            ],
            ...valueRows([...benefitMeasures, "treatAllNetBenefit", ...pointMeasures], result),
            ["Thresholds where it clearly helps", rangeText],
          ],
          note: `Binormal model, at a prevalence of ${shortPercent(values.prevalence)}. Interventions avoided are against treating all.`,
        },
      ],
    };
  },
});
