import { defaults, type UtilityParameters, type UtilityResult, type UtilityTrends } from "aucalc";
import { counted, people, percent, precise, ratio, say, shortDecimal, shortPercent, strong } from "../figure/format.ts";
import { between, line, nthColour, point, quiet, shade } from "../figure/series.ts";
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
    if (multiple === 1) return [line(`Youden and utility at ${at}`, nthColour(i), { x, y: youden })];
    return [
      line(`Youden at ${at}`, nthColour(i), { x, y: youden }, multiple === 2 ? "solid" : "dash-dot"),
      line(`Utility at ${at}`, nthColour(i), { x, y: relativeUtility }, multiple === 2 ? "dashed" : "dotted"),
    ];
  });
  return {
    kind: "plot",
    id: `by-${against}${equal ? "" : "-unequal"}`,
    title: `Utility against ${against === "auc" ? "AUC" : "slope"}, ${equal ? "equal variances" : `variance ratio ${shortDecimal(trends.varianceRatio)}`}`,
    caption: `Youden index and relative utility at thresholds of one, two and three times the prevalence. Where a line is straight, a gain in ${against === "auc" ? "AUC" : "slope"} means the same for any model. After Pencina’s figure ${paperFigure}.`,
    x: against === "auc" ? aucAxis : slopeAxis,
    y: { label: "Youden index or relative utility", min: equal ? 0 : -0.1, max: 1 },
    series,
  };
}

/** With an interval, a test helps only if it does so at the lower limit too. */
function verdict(result: UtilityResult, labels: Labels): Sentence {
  const opening = `If you would act at a risk of ${shortPercent(result.threshold)}, ${labels.markerLabel ?? "the test"}`;
  const helps = [result, ...result.atLimits].map(({ bestStrategy }) => bestStrategy === "model");
  const gain = result.bestWithout === "all" ? result.interventionsAvoided : result.relativeUtility;
  if (helps.every(Boolean)) return say`${opening} ${strong(gain < 0.05 ? "barely helps" : "helps")}.`;
  if (helps[0]) return say`${opening} ${strong("may help")}.`;
  return say`${opening} is ${strong("not clearly better")} than treating ${result.bestWithout === "all" ? "everyone" : "no one"}.`;
}

/** Rounded inwards, so that every threshold inside the printed range is inside the true one. */
function rangeText(range: UtilityResult["usefulRange"]): string {
  if (!range) return "none";
  const rounded = (value: number, round: (scaled: number) => number): number => {
    const unit = 10 ** Math.min(-3, Math.floor(Math.log10(Math.min(value, 1 - value) || 1)) - 1);
    return round(value / unit) * unit;
  };
  const [low, high] = [rounded(range.low, Math.ceil), rounded(range.high, Math.floor)];
  return low < high ? `${percent(low)} to ${percent(high)}` : `about ${percent(range.low)}`;
}

function worth(result: UtilityResult, values: Values): Sentence {
  const { usefulRange, people: cells } = result;
  const [lowest] = result.atLimits;
  const among = (share: number): string => {
    const count = share * (cells.tp + cells.fn + cells.fp + cells.tn);
    if (Math.abs(count) < 0.01) return "next to no";
    return people(Math.abs(count) < 10 ? count : Math.round(count));
  };
  const gain =
    result.bestWithout === "all"
      ? `It spares ${people(cells.tn)} people the needless treatment that treating everyone would give them; less what the missed cases cost, that is worth ${among(result.interventionsAvoided)} treatments spared.`
      : `Less what the false alarms cost, that is worth ${among(result.netBenefit)} cases found.`;
  const flattering =
    result.threshold === values.prevalence
      ? " A test looks its best at this threshold, the prevalence, so set your own."
      : "";
  const net = gain + flattering;
  if (!usefulRange) return say`${net} At no threshold does it clearly help.`;
  const range = say`${net} If its predicted risks are right, it helps anyone who would act at a risk from ${strong(rangeText(usefulRange))}`;
  if (!lowest) return say`${range}.`;
  return say`${range}; at the AUC’s lower limit, ${lowest.usefulRange ? say`from ${strong(rangeText(lowest.usefulRange))}` : "at none"}.`;
}

export const utility = defineView<Values, UtilityResult>({
  name: "utility",
  label: "Utility",
  group: "From published figures",
  question: "Does the test lead to better decisions?",
  intro: "A test or risk model helps only if acting on it beats both treating everyone and treating no one.",
  method,
  alternatives: [
    {
      label: "Start from",
      options: [
        { label: "AUC", names: ["auc"] },
        { label: "Discrimination slope", names: ["slope"] },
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
    ...shared.aucLimits,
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
    const useful = range ? [shade("Clearly useful", "third", { x: [range.low, range.high], y: [strip, strip] })] : [];
    const [lower, upper] = curves.atLimits;
    const band = lower && upper ? [between("Over the AUC’s interval", "model", upper, lower)] : [];
    const [low, high] = result.atLimits.map(({ netBenefit }) => netBenefit);
    return {
      answer: say`${verdict(result, labels)} ${whoIsIll(cells, labels)} It finds ${strong(people(cells.tp))}, misses ${strong(people(cells.fn))} and raises ${strong(counted(cells.fp, "false alarm"))}.`,
      detail: worth(result, values),
      headline: [
        keyFigure("netBenefit", { estimate: result.netBenefit, low, high, se: undefined }, "Net benefit, per person"),
        keyFigure("relativeUtility", result.relativeUtility, "Relative utility (1 is perfect)"),
        keyFigure("sensitivity", result.sensitivity),
        keyFigure("specificity", result.specificity),
      ],
      notes: result.notes,
      charts: [
        decisionChart(
          [
            ...band,
            line(labels.markerLabel ?? "Use the test", "model", curves.netBenefit),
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
          title: "The test at this threshold",
          columns: ["Measure", "Value"],
          rows: [
            ...valueRows(["auc", "slope"], result),
            ["Risk threshold", percent(result.threshold)],
            [
              "Cost ratio (false positive ÷ false negative)",
              result.costRatio < 1 ? precise(result.costRatio) : ratio(result.costRatio),
            ],
            ...valueRows([...benefitMeasures, "treatAllNetBenefit", ...pointMeasures], result),
            ["Thresholds where it clearly helps", rangeText(range)],
          ],
          note: `Binormal model, at a prevalence of ${shortPercent(values.prevalence)}. “Clearly” means by at least ${shortDecimal(values.margin)} in relative utility, which is the net benefit as a share of a perfect test’s. Interventions avoided are against treating all.`,
        },
      ],
    };
  },
});
