import { defaults, modelLimits, type ModelsResult } from "aucalc";
import { decimal, interval, people, pValue, say, shortPercent, strong } from "../figure/format.ts";
import type { Figure, Sentence } from "../figure/types.ts";
import * as dataKinds from "../params/data-kinds.ts";
import * as kinds from "../params/kinds.ts";
import { linear } from "../params/scales.ts";
import type { Settings } from "../params/settings.ts";
import method from "./methods/models.md";
import { modelsCharts } from "./models/charts.ts";
import { modelsTables } from "./models/tables.ts";
import { addedBy, focusOf, leading, type Values } from "./models/values.ts";
import { modelsReport } from "./report/models.ts";
import { logitLimits } from "./shared/areas.ts";
import { carryGain } from "./shared/carry.ts";
import * as data from "./shared/data-parameters.ts";
import { rowsUsed } from "./shared/data-words.ts";
import { keyFigure } from "./shared/measures.ts";
import * as shared from "./shared/parameters.ts";
import { likelyMarker, withOutcome } from "./shared/suggestions.ts";
import { listed } from "./shared/words.ts";
import { defineView } from "./view.ts";

const perThousand = (value: number | undefined): string => people(value === undefined ? value : 1000 * value);

function standing(result: ModelsResult): string {
  if (!result.fitted) return "";
  return result.models[0]!.corrected
    ? " Values are corrected for optimism."
    : " These are apparent values, which flatter the models.";
}

function oneModel(result: ModelsResult): Pick<Figure, "answer" | "detail" | "headline"> {
  const model = leading(result.models[0]!);
  const [at] = model.atThreshold;
  const worth: Sentence = at
    ? say` At a threshold of ${shortPercent(at.threshold)}, its net benefit is like finding ${strong(`${perThousand(at.netBenefit.estimate)} cases`)} per 1,000 people with no false alarms.`
    : [];
  return {
    answer: say`Model 1 has an AUC of ${strong(decimal(model.auc.estimate))}${logitLimits(model.aucLogit)}.${worth}`,
    detail: say`Add a second model to see what a new marker changes.${standing(result)}`,
    headline: [
      keyFigure("auc", model.aucLogit),
      keyFigure("slope", model.slope),
      keyFigure("brier", model.brier),
      keyFigure("calibrationSlope", model.calibrationSlope),
    ],
  };
}

function oneStep(result: ModelsResult, focus: number): Pick<Figure, "answer" | "detail" | "headline"> {
  const [before, after] = [leading(result.models[focus - 1]!), leading(result.models[focus]!)];
  const { p, test } = result.steps[focus - 1]!;
  const step = leading(result.steps[focus - 1]!);
  const added = addedBy(
    result.models.map(({ columns }) => columns),
    focus,
  );
  const change = added?.length ? `Adding ${listed(added)}` : `Going from model ${focus} to model ${focus + 1}`;
  const [at] = step.atThreshold;
  const gain = at?.deltaNetBenefit;
  const sure = gain?.low !== undefined && (gain.low > 0 || gain.high! < 0);
  const decisions: Sentence =
    at && gain
      ? say` At a threshold of ${shortPercent(at.threshold)}, that is worth ${strong(`${perThousand(Math.abs(gain.estimate))} ${gain.estimate < 0 ? "fewer" : "more"} cases`)} found per 1,000 people.`
      : [];
  const certainty =
    gain?.low === undefined
      ? ""
      : `Its interval is ${interval(gain, perThousand)}, so decisions ${sure ? `clearly ${gain.estimate > 0 ? "improve" : "worsen"}` : "are not shown to improve"}. `;
  return {
    answer: say`${change} takes the AUC from ${decimal(before.auc.estimate)} to ${strong(decimal(after.auc.estimate))}.${decisions}`,
    detail: say`${certainty}${test === "delong" ? "DeLong’s test" : "Likelihood-ratio test"}: ${strong(pValue(p))}.${standing(result)}`,
    headline: [
      keyFigure("deltaAuc", step.deltaAuc),
      keyFigure("idi", step.idi),
      keyFigure("deltaNetBenefit", gain),
      keyFigure("calibrationSlope", after.calibrationSlope, `Calibration slope, model ${focus + 1}`),
    ],
  };
}

const modelNumbers = linear(1, modelLimits.models, 1);
const fits = (settings: Settings): boolean => "models" in settings;

export const models = defineView<Values, ModelsResult>({
  name: "models",
  label: "Risk models",
  group: "From your data",
  question: "Does the new marker improve decisions?",
  intro: "Fit or validate up to eight risk models, and see what each step adds.",
  method,
  example: { example: "simulated-cohort", outcome: "fibrillation" },
  data: {
    suggest(given, outline) {
      const settings = withOutcome(data.withExampleSettings(given), outline);
      const [name, kind] = fits(settings) ? ["models", dataKinds.models] : ["risks", dataKinds.columns("risks")];
      const risky = outline.columns.find(
        (column) => !fits(settings) && column.numeric && /risk|prob|pred|^p[_.\d]/i.test(column.name),
      );
      const first = [risky?.name ?? likelyMarker(outline, [settings["outcome"]])];
      return { ...settings, [name]: settings[name] || kind.print((fits(settings) ? [first] : first) as never) };
    },
    report: modelsReport,
  },
  alternatives: [
    {
      label: "The models are",
      options: [
        { label: "Fitted here", names: ["models"] },
        { label: "Given as risks", names: ["risks"] },
      ],
    },
  ],
  parameters: shared.withDefaults(defaults.models, [
    ...data.tableParameters(["simulated-cohort", "wisconsin"]),
    {
      name: "models",
      label: "Models",
      help: "The predictors of each logistic regression.",
      kind: dataKinds.models,
      terse: true,
      of: "table",
    },
    {
      name: "risks",
      label: "Predicted risks",
      help: "One column for each model, in order.",
      kind: dataKinds.columns("risks"),
      of: "table",
    },
    {
      name: "riskScale",
      label: "Risks are written as",
      help: "0.15, or 15.",
      kind: kinds.choice({ fraction: "Fractions", percent: "Percentages" }),
      terse: true,
      applies: (settings) => !fits(settings),
      of: "table",
    },
    {
      name: "log",
      label: "Take the logarithm of",
      help: "For skewed markers. Their odds ratios are then per doubling.",
      kind: dataKinds.columns("used"),
      terse: true,
      applies: fits,
      of: "table",
    },
    shared.statedPrevalence,
    {
      name: "thresholds",
      label: "Risk thresholds",
      help: "The answer uses the first. Without any: one, two and three times the event rate.",
      kind: kinds.numbers(kinds.risk, "Threshold", 0, 6),
      folded: true,
      placeholder: "1, 2 and 3 times the event rate",
    },
    {
      name: "specificities",
      label: "Specificities",
      help: "At which to compare sensitivities.",
      kind: kinds.numbers(kinds.openFraction, "Specificity", 0, 6),
      folded: true,
    },
    {
      name: "focus",
      label: "Model to show in detail",
      help: "It is compared with the one before.",
      kind: kinds.number(`1 to ${modelLimits.models}; the last model if there are fewer`, modelNumbers, "2"),
      folded: true,
      local: true,
      placeholder: "last",
      of: "models",
    },
    {
      name: "decisionScale",
      label: "Decision curves as",
      help: "Three scales for the same comparison.",
      kind: kinds.choice({
        "net-benefit": "Net benefit",
        "relative-utility": "Relative utility",
        "interventions-avoided": "Interventions avoided",
      }),
      initial: "net-benefit",
      folded: true,
      local: true,
    },
    {
      name: "harm",
      label: "Harm of testing",
      help: "For the decision curves. At 0.01, you would test 100 people to find one case.",
      kind: kinds.number("0 to 1", linear(0, 0.05, 0.0005), "0.01 or 1 in 100"),
      folded: true,
    },
    {
      name: "harmFrom",
      label: "First model that needs the test",
      help: "It and the later ones bear the harm.",
      kind: kinds.number("1 to the number of models", modelNumbers, "2"),
      folded: true,
      placeholder: "last",
      applies: ({ harm }) => harm !== "0",
      of: "models",
    },
    {
      name: "subgroup",
      label: "Subgroups",
      help: "A column with up to eight values. Each gets the same measures.",
      kind: dataKinds.column("categories"),
      folded: true,
      placeholder: "none",
      of: "table",
    },
    {
      name: "categorical",
      label: "Numbers that are categories",
      help: "Columns of text always are.",
      kind: dataKinds.columns("coded"),
      folded: true,
      applies: fits,
      of: "table",
    },
    {
      name: "logZero",
      label: "Zeros before a logarithm",
      help: "For a column that has them.",
      kind: kinds.choice({ "add-one": "Add 1", exclude: "Leave the row out" }),
      folded: true,
      applies: ({ logZero }) => Boolean(logZero),
      of: "table",
    },
    data.replicates,
    data.seed,
    ...data.readingParameters,
  ]),
  figure(result, { values, labels }) {
    const focus = focusOf(result, values);
    const aucOf = (index: number): number => leading(result.models[index]!).auc.estimate;
    return {
      ...(focus === 0 ? oneModel(result) : oneStep(result, focus)),
      basis: rowsUsed(result),
      notes: result.notes,
      onward:
        focus > 0
          ? { label: "Take these AUCs to", links: carryGain([aucOf(focus - 1), aucOf(focus)], result.prevalence) }
          : undefined,
      lists: { thresholds: result.models[0]!.atThreshold.map(({ threshold }) => threshold) },
      charts: modelsCharts(result, values, labels),
      tables: modelsTables(result, values, labels),
    };
  },
});
