import { defaults, type Estimate, type PowerParameters, type PowerResult } from "aucalc";
import { people, say, shortDecimal, shortPercent, strong, withInterval } from "../figure/format.ts";
import { between, guide, line, quiet, roundUp } from "../figure/series.ts";
import type { Colour, Dash, Plot, Series } from "../figure/charts.ts";
import type { Action, Sentence, Table } from "../figure/types.ts";
import * as kinds from "../params/kinds.ts";
import { linear, logarithmic } from "../params/scales.ts";
import type { Parameter } from "../params/settings.ts";
import { modelSizesFigure } from "./power/model-sizes.ts";
import { axisOf, rocChart } from "./shared/charts.ts";
import { seed } from "./shared/data-parameters.ts";
import { rangeShade, rangeStated } from "./shared/data-words.ts";
import { show } from "./shared/measures.ts";
import * as shared from "./shared/parameters.ts";
import { keyFigure } from "./shared/rows.ts";
import { defineView } from "./view.ts";

type Values = Required<PowerParameters>;

const symmetric = { varianceRatio: "1", otherVarianceRatio: "1", correlation: "0.5" };
const scenarios: Action[] = [
  { label: "Symmetric curves", set: { ...symmetric, auc: "0.7", otherAuc: "0.8", cases: "60", controls: "60" } },
  {
    label: "Crossing curves",
    set: { ...symmetric, auc: "0.78", otherAuc: "0.8", otherVarianceRatio: "4", cases: "60", controls: "60" },
  },
  {
    label: "High AUCs, many controls",
    set: { ...symmetric, auc: "0.95", otherAuc: "0.98", cases: "50", controls: "500" },
  },
];

function powerChart({ bySize, curves }: PowerResult, values: Values): Plot {
  const x = bySize.map(({ cases, controls }) => cases + controls);
  const test = (label: string, name: "aucTest" | "partialTest", colour: Colour, dash: Dash): Series[] => {
    const part = (which: keyof Estimate): { x: number[]; y: number[] } => ({
      x,
      y: bySize.map((size) => size[name][which]!),
    });
    return [
      quiet(between(`${label}, Monte Carlo error`, colour, part("high"), part("low"))),
      line(label, colour, part("estimate"), dash),
      quiet({ label, mark: "points", colour, ...part("estimate") }),
    ];
  };
  const max = roundUp(curves.largestStudy);
  const size = values.cases + values.controls;
  return {
    kind: "plot",
    id: "power",
    title: "Power against sample size",
    cornerLegend: true,
    caption:
      "Each dot is the share of simulated studies that find a difference, inside its 95% Monte Carlo band. The dotted lines mark this study and the target.",
    x: { label: "People in the study", min: 0, max, format: "whole" },
    y: axisOf("power"),
    series: [
      quiet(guide("Target", [0, max], [values.power, values.power])),
      quiet(guide("This study", [size, size], [0, 1])),
      { ...line("Whole, by formula", "ink", curves.power), mark: "guide" },
      ...test("Whole AUC", "aucTest", "model", "solid"),
      ...test("Partial AUC", "partialTest", "other", "dashed"),
    ],
  };
}

function sizeTable({ sampleSize }: PowerResult, values: Values): Table {
  const row = (goal: string, sizes: { cases: number; controls: number } | undefined): string[] => [
    goal,
    ...[sizes?.cases, sizes?.controls, sizes && sizes.cases + sizes.controls].map(people),
  ];
  const [power, width] = [shortPercent(values.power), shortDecimal(values.width)];
  return {
    id: "sample-size",
    title: "Sample sizes, by formula",
    columns: ["Goal", "Cases", "Controls", "Total"],
    rows: [
      row(`Tell the two paired AUCs apart, with ${power} power`, sampleSize.paired),
      row(
        `Tell an AUC of ${shortDecimal(values.auc)} from ${shortDecimal(values.referenceAuc)}, with ${power} power`,
        sampleSize.reference,
      ),
      row(`A 95% interval ${width} wide, for an AUC of ${shortDecimal(values.auc)}`, sampleSize.aucWidth),
      row(
        `A 95% interval ${width} wide, for a sensitivity of ${shortPercent(values.sensitivity)}`,
        sampleSize.sensitivityWidth,
      ),
      row(
        `A 95% interval ${width} wide, for a specificity of ${shortPercent(values.specificity)}`,
        sampleSize.specificityWidth,
      ),
    ],
    note: `Each keeps this study’s ratio of controls to cases. Tests are two-sided at ${shortPercent(values.alpha)}.`,
  };
}

function comparison({ verdict, truth, crossing }: PowerResult): Sentence {
  if (verdict === undefined) return [];
  if (truth === "same-curve") return say`The curves are the same, so each such finding is a false one.`;
  if (truth === "equal-aucs") return say`The whole AUCs are equal, so only a finding of the partial test can be true.`;
  if (verdict === "unclear") return say`The two shares’ Monte Carlo intervals overlap, so neither test clearly wins.`;
  if (verdict === "better") return say`The whole AUC wins.`;
  return say`${strong("Here the partial test wins")}${crossing === undefined ? "" : `: the curves cross, so the whole AUCs hide some of their difference`}.`;
}

const folded = (parameters: Parameter[]): Parameter[] =>
  parameters.map((parameter) => ({ ...parameter, folded: true }));
/** Only the AUC bears on a risk model's sizes. */
const forMarkers = (parameters: Parameter[]): Parameter[] =>
  parameters.map((parameter) => ({ ...parameter, applies: (settings) => !("prevalence" in settings) }));
const plannedAuc = kinds.number("0.5 to 0.9999", linear(0.5, 0.99, 0.005), "0.8 or 80%");

export const power = defineView<Values, PowerResult>({
  name: "power",
  label: "Sample size",
  group: "Studies",
  question: "How many patients does the study need?",
  intro: "The power to tell two markers apart, and sample sizes for a risk model and for other goals.",
  sections: [{ id: "simulation", title: "The simulated power at each size", panels: ["measures"] }],
  makeDo: ({ message }) =>
    /too long|at most 5 million/.test(message)
      ? { values: { runs: 0 }, note: message.replace(", or 0 for the formulas alone", "") }
      : undefined,
  alternatives: [
    {
      label: "The study is of",
      options: [
        { label: "Two markers", names: ["auc", "runs"] },
        { label: "A risk model", names: ["auc", "prevalence", "terms"] },
      ],
    },
  ],
  parameters: shared.withDefaults(defaults.power, [
    {
      name: "auc",
      label: "Expected AUC",
      help: "That of the first marker, or of the model.",
      kind: plannedAuc,
      initial: 0.7,
      terse: true,
    },
    { ...shared.prevalence, help: "The share of the people in the study who have the outcome.", initial: 0.1 },
    {
      name: "terms",
      label: "Candidate terms",
      help: "Every coefficient that might be estimated. A spline counts three, and so does a column of four categories.",
      kind: kinds.count(1, 60, "1 to 10,000"),
      initial: 10,
    },
    ...forMarkers([
      {
        name: "otherAuc",
        label: "Second AUC",
        help: "That of the second, in the same people.",
        kind: plannedAuc,
        initial: 0.8,
        terse: true,
      },
      {
        name: "correlation",
        label: "Correlation",
        help: "Of the two markers, within each group.",
        kind: kinds.correlation,
      },
      {
        name: "cases",
        label: "Cases",
        help: "People with the disease.",
        kind: kinds.count(2, 1000, "2 to 1,000,000"),
        initial: 60,
        terse: true,
      },
      {
        name: "controls",
        label: "Controls",
        help: "People without it.",
        kind: kinds.count(2, 1000, "2 to 1,000,000"),
        initial: 60,
        terse: true,
      },
      {
        name: "power",
        label: "Target power",
        help: "The chance of finding a true difference.",
        kind: kinds.percentage("above the significance level and below 1", linear(0.5, 0.99, 0.01)),
      },
      ...folded([
        { ...shared.varianceRatio, label: "First variance ratio" },
        {
          ...shared.varianceRatio,
          name: "otherVarianceRatio",
          label: "Second variance ratio",
          help: "If the two ratios differ, the curves cross.",
        },
        shared.maxFpr,
        {
          name: "alpha",
          label: "Significance level",
          help: "Two-sided.",
          kind: kinds.number("1e-8 to 0.5", logarithmic(0.001, 0.2), "0.05 or 5%"),
        },
        {
          name: "referenceAuc",
          label: "Reference AUC",
          help: "The value that the first AUC alone is tested against.",
          kind: plannedAuc,
        },
        {
          name: "width",
          label: "Width of an interval",
          help: "From its lower to its upper limit: 0.1 is about ± 0.05.",
          kind: kinds.number("above 0 and below 1", linear(0.01, 0.4, 0.005), "0.1"),
        },
        {
          name: "sensitivity",
          label: "Expected sensitivity",
          help: "For the width of its interval.",
          kind: kinds.openFraction,
        },
        {
          name: "specificity",
          label: "Expected specificity",
          help: "For the width of its interval.",
          kind: kinds.openFraction,
        },
        {
          name: "runs",
          label: "Simulated studies",
          help: "At each size. 0 gives the formulas alone.",
          kind: kinds.count(0, 10000, "0 to 100,000"),
        },
        {
          name: "replicates",
          label: "Bootstrap replicates",
          help: "For the partial test, within each study.",
          kind: kinds.count(20, 2000, "20 to 10,000"),
        },
        {
          name: "sizes",
          label: "Other sizes to simulate",
          help: "As multiples of this study.",
          kind: kinds.numbers(kinds.number("0.01 to 100", logarithmic(0.1, 10), "0.5 or 2"), "Size", 0, 8),
        },
        seed,
      ]),
    ]),
  ]),
  figure(result, { values }) {
    if (values.prevalence !== undefined) return modelSizesFigure(result, values);
    const {
      aucTest,
      partialTest,
      curves,
      sampleSize: { paired },
    } = result;
    const study = `With ${people(values.cases)} cases and ${people(values.controls)} controls`;
    return {
      answer: say`${paired ? say`For ${shortPercent(values.power)} power, the study needs ${strong(`${people(paired.cases)} cases and ${people(paired.controls)} controls`)}. ` : ""}${study}, ${strong(show.power(aucTest?.estimate ?? result.formulaPower))} of studies find a difference between the AUCs${aucTest ? "" : ", by formula"}.`,
      detail: partialTest
        ? say`Comparing partial AUCs instead, ${strong(show.power(partialTest.estimate))} do. ${comparison(result)}`
        : [],
      headline: [
        keyFigure("power", aucTest, "Power, whole AUC"),
        keyFigure("power", partialTest, "Power, partial AUC"),
        keyFigure("power", result.formulaPower, "Whole AUC, by formula"),
        {
          label: `People for ${shortPercent(values.power)} power`,
          value: people(paired && paired.cases + paired.controls),
        },
      ],
      actionsLabel: "Try:",
      actions: scenarios,
      notes: result.notes,
      charts: [
        powerChart(result, values),
        {
          ...rocChart(
            `The true curves. Over ${rangeStated(values)}, their partial AUCs are ${show.partialAuc(result.partialAuc)} and ${show.partialAuc(result.otherPartialAuc)}.`,
            [
              rangeShade(values),
              line(`First, AUC ${show.auc(values.auc)}`, "third", curves.roc),
              line(`Second, AUC ${show.auc(values.otherAuc)}`, "fourth", curves.otherRoc),
            ],
          ),
          title: "The two markers",
        },
      ],
      tables: [
        sizeTable(result, values),
        ...(aucTest
          ? [
              {
                id: "measures",
                title: `Power in ${people(values.runs)} simulated studies of each size`,
                columns: [
                  "Cases, controls",
                  "Whole AUCs",
                  "Partial AUCs",
                  `First AUC against ${shortDecimal(values.referenceAuc)}`,
                ],
                rows: result.bySize.map((size) => [
                  `${people(size.cases)}, ${people(size.controls)}`,
                  ...[size.aucTest, size.partialTest, size.referenceTest].map((share) =>
                    withInterval(share, show.power),
                  ),
                ]),
                note: "The intervals show Monte Carlo error. Each study is analysed by the code that analyses your own data.",
              },
            ]
          : []),
      ],
    };
  },
});
