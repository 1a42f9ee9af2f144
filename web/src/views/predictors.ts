import type { PredictorsParameters, PredictorsResult } from "aucalc";
import { counted, ratio, say, shortDecimal, strong } from "../figure/format.ts";
import { axisFor, bars, line, quiet, weak } from "../figure/series.ts";
import type { Axis, Points } from "../figure/charts.ts";
import * as kinds from "../params/kinds.ts";
import { splitNumbers, splitRows } from "../params/list-text.ts";
import { readOr } from "../params/number-text.ts";
import { linear } from "../params/scales.ts";
import type { Settings } from "../params/settings.ts";
import { axisOf, rocChart } from "./shared/charts.ts";
import { show } from "./shared/measures.ts";
import { keyFigure } from "./shared/rows.ts";
import { defineView } from "./view.ts";

const mostPredictors = 20;

/** A predictor that is added starts out independent of the others. */
function resizeCorrelations(settings: Settings, changed: string): Settings {
  const { effects = "", correlations } = settings;
  if (changed !== "effects" || !correlations) return settings;
  return readOr(() => {
    const indices = splitNumbers(effects)
      .slice(0, mostPredictors)
      .map((_, i) => i);
    const rows = splitRows(correlations, splitNumbers);
    return {
      ...settings,
      correlations: JSON.stringify(indices.map((i) => indices.map((j) => rows[i]?.[j] ?? (i === j ? "1" : "0")))),
    };
  }, settings);
}

const numbered = (y: number[]): Points => ({ x: y.map((_, i) => i + 1), y });

export const predictors = defineView<PredictorsParameters, PredictorsResult>({
  name: "predictors",
  label: "Predictors",
  group: "A published AUC",
  question: "What AUC can these predictors reach together?",
  intro: "Effect sizes and correlations give the best linear combination, and what each predictor adds to it.",
  sections: [{ id: "combination", title: "How the predictors are combined", panels: ["weights"] }],
  example: { effects: "0.8,0.5,0.2", correlations: "1,0.3,0.1;0.3,1,-0.2;0.1,-0.2,1" },
  adjust: resizeCorrelations,
  parameters: [
    {
      name: "effects",
      label: "Effect sizes",
      help: "The difference between cases and controls, in standard deviations (Cohen’s d).",
      kind: kinds.numbers(
        kinds.number("−10 to 10", linear(-2, 2, 0.01), "0.5 or -0.2"),
        "Predictor",
        1,
        mostPredictors,
      ),
      initial: [0.8, 0.5, 0.2],
    },
    {
      name: "correlations",
      label: "Correlations",
      help: "Between predictors, within each group.",
      kind: kinds.correlations("effects", mostPredictors),
      placeholder: "independent",
    },
  ],
  figure(result, { calc, values }) {
    const curves = calc.curves.predictors(values);
    const { steps } = result;
    const first = steps[0]!;
    const last = steps.at(-1)!;
    const x: Axis = { label: "Predictor", min: 0.5, max: steps.length + 0.5, format: "whole" };
    const together = numbered(steps.map((step) => step.auc));
    return {
      answer: say`${steps.length === 1 ? "This predictor reaches" : `Together, these ${counted(steps.length, "predictor")} reach`} an AUC of ${strong(show.auc(result.auc))}.${steps.length === 1 ? "" : ` The first alone gives ${show.auc(first.auc)}.`}`,
      detail: say`If they were independent, the AUC would be ${strong(show.auc(last.aucIfIndependent))}. Correlation usually costs, but it can help, when one predictor cancels noise in another.`,
      headline: [
        keyFigure("auc", result.auc),
        keyFigure("distance", result.distance, "Gap between the groups, in SD"),
        keyFigure("deltaAuc", last.deltaAuc, "Added by the last predictor"),
      ],
      notes: result.notes,
      charts: [
        {
          kind: "plot",
          id: "growth",
          title: "AUC as each predictor is added",
          caption:
            "A predictor adds only what the earlier ones do not already carry, so its gain depends on the order. The final AUC does not.",
          x,
          y: axisOf("auc"),
          series: [
            line("Together", "model", together),
            quiet({ label: "Together", mark: "points", colour: "model", ...together }),
            line("If independent", "other", numbered(steps.map((step) => step.aucIfIndependent)), "dashed"),
            { label: "Each alone", mark: "rings", colour: "ink", ...numbered(steps.map((step) => step.aucAlone)) },
          ],
        },
        rocChart("The binormal curves of the first predictor and of the best combination.", [
          weak(line("First predictor", "other", curves.firstRoc)),
          line("All together", "model", curves.roc),
        ]),
        {
          kind: "plot",
          id: "weights",
          title: "Discriminant weights",
          caption:
            "Each weight is the log odds ratio per standard deviation, with the others held fixed. Without correlation it would equal the effect size.",
          x,
          y: axisFor("Weight", [result.weights, values.effects]),
          series: [
            bars("Weight", "model", numbered(result.weights)),
            { label: "Effect size", mark: "rings", colour: "ink", ...numbered([...values.effects]) },
          ],
        },
      ],
      tables: [
        {
          id: "steps",
          title: "Predictor by predictor",
          columns: ["Predictor", "Effect", "Weight", "AUC alone", "Distance so far", "AUC so far", "Gain"],
          rows: steps.map((step, i) => [
            String(i + 1),
            shortDecimal(values.effects[i]),
            ratio(result.weights[i]),
            show.auc(step.aucAlone),
            show.distance(step.distance),
            show.auc(step.auc),
            show.deltaAuc(step.deltaAuc),
          ]),
          note: "Weights are those of the full model. The distance is Mahalanobis’s, between the two groups’ means.",
        },
      ],
    };
  },
});
