import { defaults, type GainByBaseline, type IncrementParameters, type IncrementResult } from "aucalc";
import { counted, expectedPeople, people, ratio, say, shortDecimal, shortPercent, strong } from "../figure/format.ts";
import { axisFor, guide, line, nthLine, point, quiet, weak } from "../figure/series.ts";
import type { Plot } from "../figure/charts.ts";
import type { Sentence } from "../figure/types.ts";
import * as kinds from "../params/kinds.ts";
import { linear } from "../params/scales.ts";
import { axisOf, decisionChart, fractionHandle, rocChart, thresholdHandle } from "./shared/charts.ts";
import { benefitMeasures, gainMeasures, measures, show } from "./shared/measures.ts";
import * as shared from "./shared/parameters.ts";
import { keyFigure, nameAtSpecificity, nameAtThreshold, valueRow, valueRows } from "./shared/rows.ts";
import { toPatient } from "./shared/to-patient.ts";
import { defineView, type Filled } from "./view.ts";

type Values = Filled<IncrementParameters, "prevalence" | "threshold" | "specificity" | "weakEffect">;

function baselineChart(id: string, gain: string, gains: GainByBaseline, values: Values): Plot {
  const y = axisFor("Gain", [gains.youdenAtPrevalence.y, gains.relativeUtility.y, gains.sensitivityAtSpecificity.y]);
  return {
    kind: "plot",
    id,
    title: `The same ${gain}, from any baseline`,
    caption:
      "Where a line is flat, this gain is worth the same whatever model it is added to. Where it climbs, the gain is worth more on top of a strong model; where it falls, less.",
    x: { ...axisOf("auc"), label: "AUC of the baseline model" },
    y,
    series: [
      nthLine(0, `${measures.youden.short} at ${shortPercent(values.prevalence)}`, gains.youdenAtPrevalence),
      nthLine(1, nameAtThreshold("relativeUtility", values.threshold), gains.relativeUtility),
      nthLine(2, nameAtSpecificity("sensitivity", values.specificity), gains.sensitivityAtSpecificity),
      guide("Your baseline", [values.auc, values.auc], [y.min, y.max]),
    ],
  };
}

const extraCases = (count: number, where: string): string[] =>
  valueRow("extraCasesPerThousand", [count], `${measures.extraCasesPerThousand.name}, ${where}`);

function moreOrFewer(change: number, noun: string): Sentence {
  return strong(`${expectedPeople(Math.abs(change))} ${change < 0 ? "fewer" : "more"} ${noun}`);
}

function falseAlarms({ extraCasesPerThousand: cases, extraFalseAlarmsPerThousand: alarms }: IncrementResult): Sentence {
  return Math.abs(alarms) < 0.5 && Math.abs(cases) >= 1
    ? strong("about as many false alarms")
    : moreOrFewer(alarms, "false alarms");
}

/** Said only where the false alarms change the figure. It starts with a space. */
function netWorth({ extraCasesPerThousand, netCasesPerThousand }: IncrementResult): Sentence {
  const net = expectedPeople(netCasesPerThousand);
  if (net === expectedPeople(extraCasesPerThousand)) return [];
  return say` It is worth ${strong(net)} extra cases per 1,000 with no extra false alarms.`;
}

function whatItTakes(result: IncrementResult, values: Values): Sentence {
  if (values.auc === 1) return say`No marker can improve a perfect model.`;
  if (result.effect === Infinity) return say`No marker of finite strength makes a model perfect.`;
  return say`It takes one independent marker that differs between the groups by ${strong(`${ratio(result.effect)} SD`)} (odds ratio ${ratio(result.effectOddsRatio)} per SD), or ${strong(counted(result.weakMarkers, "weak marker"))} of ${shortDecimal(values.weakEffect)} SD.`;
}

export const increment = defineView<Values, IncrementResult>({
  name: "increment",
  label: "Gain in AUC",
  group: "A published AUC",
  question: "The AUC rose. Is that worth it?",
  intro: "What a small rise in AUC buys for patients, and what it takes to get it.",
  sections: [
    { id: "gain", title: "The gain, by every measure", panels: ["changes", "measures"] },
    {
      id: "baselines",
      title: "Theory: the same gain on top of another model",
      panels: ["same-auc-gain", "same-slope-gain"],
    },
  ],
  record: { figures: ["auc", "newAuc", "effect", "prevalence", "threshold"] },
  alternatives: [
    {
      label: "Describe the gain by",
      options: [
        { label: "New AUC", names: ["newAuc"] },
        { label: "Marker’s effect", names: ["effect"] },
      ],
    },
  ],
  parameters: shared.withDefaults(defaults.increment, [
    { ...shared.auc, label: "Old AUC", help: "Of the model without the new marker." },
    { name: "newAuc", label: "New AUC", help: "Of the model with it.", kind: kinds.auc, initial: 0.82 },
    {
      name: "effect",
      label: "Effect of the new marker",
      help: "The difference between cases and controls, in standard deviations, independent of the old model.",
      kind: kinds.number("0 to 10", linear(0, 3, 0.01), "0.5"),
      initial: 0.5,
    },
    shared.prevalence,
    shared.threshold,
    {
      name: "specificity",
      label: "Fixed specificity",
      help: "For comparing sensitivities at the same rate of false alarms.",
      kind: kinds.openFraction,
      folded: true,
    },
    {
      name: "weakEffect",
      label: "Effect of a weak marker",
      help: "In standard deviations. Cohen calls 0.2 small.",
      kind: kinds.number("0.001 to 10", linear(0.01, 1, 0.01), "0.2"),
      folded: true,
    },
  ]),
  figure(result, { calc, values }) {
    const curves = calc.curves.increment(values);
    const { before, after } = result;
    const flat = [before, after].map((model) => ({ ...model, ...model.point, ...model.benefit }));
    const rate = 1 - values.specificity;
    const atSpecificity = `at specificity ${shortPercent(values.specificity)}`;
    return {
      answer: say`Going from ${show.auc(values.auc)} to ${show.auc(result.newAuc)} finds ${moreOrFewer(result.extraCasesPerThousand, "cases")} per 1,000 people, with ${falseAlarms(result)}, at a threshold of ${shortPercent(values.threshold)}.`,
      detail: say`That is what theory predicts from the AUCs alone.${netWorth(result)} ${whatItTakes(result, values)}`,
      headline: [
        keyFigure("deltaNetBenefit", result.deltaNetBenefit),
        keyFigure("deltaRelativeUtility", result.deltaRelativeUtility),
        keyFigure("idi", result.idi, "Change in discrimination slope"),
        keyFigure("nri", result.nri, "Net reclassification (NRI)"),
      ],
      notes: result.notes,
      onward: { label: "With the new model", links: toPatient(after.point) },
      charts: [
        decisionChart(
          [line("Old model", "model", curves.netBenefit), line("New model", "other", curves.newNetBenefit, "dashed")],
          curves.treatAll,
          values.prevalence,
          thresholdHandle(values.threshold, curves.treatAll.x),
        ),
        {
          ...rocChart(
            `Sensitivity ${atSpecificity} goes from ${show.sensitivity(before.sensitivityAtSpecificity)} to ${show.sensitivity(after.sensitivityAtSpecificity)}.`,
            [
              weak(line("Old model", "model", curves.roc)),
              line("New model", "other", curves.newRoc),
              quiet(point("Old model", rate, before.sensitivityAtSpecificity, "model")),
              quiet(point("New model", rate, after.sensitivityAtSpecificity, "other")),
            ],
            fractionHandle(
              "specificity",
              "Fixed specificity",
              rate,
              { x: curves.roc.x, y: curves.roc.x },
              (each) => 1 - each,
            ),
          ),
          title: "ROC curves",
        },
        baselineChart("same-auc-gain", `${show.deltaAuc(result.deltaAuc)} in AUC`, curves.sameAucGain, values),
        baselineChart("same-slope-gain", `${show.idi(result.idi)} in slope`, curves.sameSlopeGain, values),
      ],
      tables: [
        {
          id: "changes",
          title: "The gain, by every measure",
          columns: ["Measure", "Value"],
          rows: [
            ...valueRows(gainMeasures, result),
            valueRow(
              "deltaSensitivity",
              [result.deltaSensitivityAtSpecificity],
              nameAtSpecificity("deltaSensitivity", values.specificity),
            ),
            extraCases(result.extraCasesPerThousand, "at the threshold"),
            extraCases(result.extraCasesAtSpecificityPerThousand, atSpecificity),
            ...valueRows(["effect"], result),
            [`Weak markers of ${shortDecimal(values.weakEffect)} SD needed`, people(result.weakMarkers)],
          ],
          note: "NRI is the net reclassification improvement, and IDI the integrated discrimination improvement.",
        },
        {
          id: "measures",
          title: "The two models at the threshold",
          columns: ["Measure", "Old", "New"],
          rows: valueRows(
            ["auc", "slope", "sensitivity", "specificity", "ppv", "npv", "youden", ...benefitMeasures],
            ...flat,
          ),
          note: `Binormal models with equal variances, at a prevalence of ${shortPercent(values.prevalence)}.`,
        },
      ],
    };
  },
});
