import { defaults, listed, modelLimits, type ModelsResult } from "aucalc";
import { shortPercent } from "../figure/format.ts";
import * as dataKinds from "../params/data-kinds.ts";
import * as kinds from "../params/kinds.ts";
import { linear, tidy } from "../params/scales.ts";
import type { Settings } from "../params/settings.ts";
import { modelsAnswer } from "./models/answer.ts";
import { modelsCharts } from "./models/charts.ts";
import { coefficientsTable, hazardNotes } from "./models/coefficients.ts";
import { equationsTable, recalibrationOffer } from "./models/equations.ts";
import { shapeCharts, splinesTable } from "./models/shapes.ts";
import { validationTable } from "./models/summary.ts";
import { bothNotes, bothUsed, developmentPanels } from "./models/validation.ts";
import { modelsTables } from "./models/tables.ts";
import { logsFor } from "./models/lists.ts";
import { focusOf, leading, samplesOf, type Values } from "./models/values.ts";
import { standing } from "./models/words.ts";
import { settledPart } from "./models/waiting.ts";
import { columnsWithParts, firstMarker } from "./questions/columns.ts";
import { awaitsPrevalence, prevalenceQuestion } from "./questions/prevalence.ts";
import { modelsReport } from "./report/models.ts";
import { carryGain } from "./shared/carry.ts";
import * as data from "./shared/data-parameters.ts";
import { rowsUsed } from "./shared/data-words.ts";
import * as shared from "./shared/parameters.ts";
import { horizonSlider } from "./time/charts.ts";
import { earlierHorizon } from "./time/words.ts";
import { defineView } from "./view.ts";

const modelNumbers = linear(1, modelLimits.models, 1);
const fits = (settings: Settings): boolean => "models" in settings;

export const models = defineView<Values, ModelsResult>({
  name: "models",
  label: "Risk models",
  group: "Your data",
  question: "Does the new marker improve decisions?",
  intro: "Fit or validate risk models, step by step.",
  sections: [
    { id: "for-a-paper", title: "A summary table for a paper", panels: ["summary"] },
    { id: "over-time", title: "Over time", panels: ["incidence", "auc-over-time"] },
    { id: "predicted-risks", title: "Are the predicted risks right?", panels: ["calibration", "risks"] },
    { id: "who-moves", title: "Who moves to another risk group?", panels: ["old-new", "reclassification"] },
    { id: "all-measures", title: "Every measure, by model and by step", panels: ["measures", "steps"] },
    { id: "coefficients", title: "The fitted models", panels: ["odds-ratios", "hazard-ratios"] },
    { id: "shapes", title: "The shape of each spline", panels: ["shape-", "splines"] },
    { id: "take-away", title: "Equations, and each person’s risk", panels: ["equations"] },
    { id: "development", title: "In the development rows", panels: ["development-"] },
    { id: "subgroups", title: "In each subgroup", panels: ["subgroup-"] },
    { id: "from-auc", title: "Theory: what the AUC alone predicts", panels: ["theory", "expected"] },
  ],
  names: ["caseLabel", "controlLabel"],
  example: { example: "simulated-cohort", outcome: "fibrillation" },
  data: {
    firstColumns(settings, outline): Settings {
      const marker = firstMarker(outline, columnsWithParts(settings));
      const risky = outline.columns.find(({ numeric, name }) => numeric && /risk|prob|pred|^p[_.\d]/i.test(name));
      if (!fits(settings)) return { risks: risky ? dataKinds.printNames([risky.name]) : "" };
      if (settings["models"] || !marker) return {};
      return {
        models: dataKinds.models.print([[marker]]),
        log: dataKinds.printNames(logsFor([], [[marker]], [], outline)),
      };
    },
    report: (result, context) => modelsReport(settledPart(result, context.values), context),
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
    ...data.tableParameters(["simulated-cohort", "simulated-follow-up", "wisconsin"]),
    {
      name: "models",
      label: "Models",
      help: "The predictors of each regression: logistic or, with follow-up, Cox’s or Fine and Gray’s.",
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
      placeholder: "fractions, unless that is in doubt",
      applies: (settings) => !fits(settings),
      of: "table",
    },
    {
      name: "percentRisks",
      label: "Columns in percentages",
      help: "They are read so, however the other risks are written.",
      kind: dataKinds.answer(dataKinds.columnNames, (names) => `The risks in ${listed(names)} are percentages.`),
      terse: true,
      of: "table",
    },
    {
      name: "log",
      label: "Take the logarithm of",
      help: "Strongly skewed columns start ticked.",
      kind: dataKinds.columns("used"),
      applies: fits,
      of: "table",
    },
    { ...shared.statedPrevalence, applies: ({ time }) => !time },
    {
      name: "thresholds",
      label: "Risk thresholds",
      help: "The answer uses the first. Without any: one, two and three times the event rate.",
      kind: kinds.numbers(kinds.risk, "Threshold", 0, 6),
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
      resting: (result: ModelsResult) => result.models.length,
      of: "models",
    },
    {
      name: "modelNames",
      label: "Names of the models",
      help: "For legends and tables, in order, with commas between them.",
      kind: dataKinds.ownNames,
      folded: true,
      local: true,
      of: "table",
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
      resting: (result: ModelsResult) => result.models.length,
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
      name: "splines",
      label: "Fit a spline to",
      help: "Its effect may then bend. Each takes three parameters.",
      kind: dataKinds.columns("used"),
      folded: true,
      applies: fits,
      of: "table",
    },
    {
      name: "penalty",
      label: "Penalty",
      help: "Firth’s gives finite odds ratios where a predictor separates the groups.",
      kind: kinds.choice({ none: "None", firth: "Firth’s" }),
      folded: true,
      applies: (settings) =>
        fits(settings) &&
        (settings["penalty"] === "firth" || !(settings["time"] || settings["weight"] || settings["cluster"])),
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
  figure(whole, { values, labels }) {
    const settled = settledPart(whole, values);
    const [result, development] = samplesOf(settled);
    const fitted = development ?? result;
    const again = development && developmentPanels(development, values, labels);
    const focus = focusOf(result, values);
    const thresholds = result.models[0]!.atThreshold.map(({ threshold }) => threshold);
    const aucOf = (index: number): number => leading(result.models[index]!).auc.estimate;
    return {
      ...modelsAnswer(result, development, values, labels),
      basis: `${development ? bothUsed(result, development, values, labels) : rowsUsed(result, values, labels)}${values.prevalence === undefined ? "" : ` The prevalence is taken as ${shortPercent(values.prevalence)}.`}${development?.fitted ? "" : ` ${standing(result, values)}`}`,
      question: prevalenceQuestion(result, result.prevalence, values, labels),
      notes: [...hazardNotes(settled), ...(development ? bothNotes(result, development) : result.notes)],
      actions: [...earlierHorizon(result), ...(awaitsPrevalence(values) ? [] : recalibrationOffer(result, values))],
      sliders: horizonSlider(result),
      onward:
        focus > 0 && !awaitsPrevalence(values)
          ? {
              label: "In theory",
              links: carryGain([aucOf(focus - 1), aucOf(focus)], result.prevalence, thresholds[0]),
            }
          : undefined,
      lists: { thresholds: thresholds.map((threshold) => tidy(threshold, 3)) },
      charts: [
        ...modelsCharts(result, values, labels, development),
        ...shapeCharts(fitted, values),
        ...(again?.charts ?? []),
      ],
      tables: [
        ...(development ? [validationTable(result, development, values, labels)] : []),
        ...modelsTables(result, values, labels),
        ...(fitted.fitted ? [coefficientsTable(settled, values)] : []),
        ...splinesTable(fitted),
        ...equationsTable(result, values),
        ...(again?.tables ?? []),
      ],
    };
  },
});
