import { defaults, type PatientResult } from "aucalc";
import type { Table } from "../figure/types.ts";
import * as kinds from "../params/kinds.ts";
import { logarithmic } from "../params/scales.ts";
import type { Parameter } from "../params/settings.ts";
import { patientAnswer } from "./patient/answer.ts";
import { patientCharts } from "./patient/charts.ts";
import { chanceFormat, pairsOf, type Values } from "./patient/words.ts";
import { benefitMeasures, likelihoodRatios, measures, pointMeasures } from "./shared/measures.ts";
import * as shared from "./shared/parameters.ts";
import { keyFigure, valueRows } from "./shared/rows.ts";
import { cellsTable } from "./shared/two-by-two.ts";
import { diseaseName, testName } from "./shared/words.ts";
import { defineView, type Labels } from "./view.ts";

function secondRate(name: string, rate: string, other: string): Parameter {
  return {
    name,
    label: `Second test’s ${rate}`,
    help: "Give both figures to add a second test. It is assumed to be independent of the first.",
    kind: kinds.rate,
    placeholder: "none",
    needs: [other],
    folded: true,
  };
}

function secondTable({ second }: PatientResult, values: Values, labels: Labels): Table[] {
  if (!second) return [];
  const chance = chanceFormat(values);
  return [
    {
      id: "two-tests",
      title: "After two tests",
      columns: ["Results", `Probability of ${diseaseName(labels)}`],
      rows: pairsOf(second).map(({ label, after }) => [label, after === undefined ? "cannot occur" : chance(after)]),
      note: "The tests are assumed to be independent, in people with the disease and in people without.",
    },
  ];
}

export const patient = defineView<Values, PatientResult>({
  name: "patient",
  label: "Patient",
  group: "A test result",
  question: "What does this result mean for my patient?",
  intro: "A result moves the probability of disease from where it stood before the test.",
  record: { figures: ["prevalence", "sensitivity", "specificity", ...likelihoodRatios, "threshold"] },
  names: ["caseLabel", "controlLabel", "markerLabel"],
  sections: [
    { id: "any-start", title: "From any starting point", panels: ["post-test"] },
    { id: "all-measures", title: "Whole people, and every measure", panels: ["cells", "measures"] },
  ],
  alternatives: [
    {
      label: "Describe the test by",
      options: [
        { label: "Sensitivity, specificity", names: ["sensitivity", "specificity"] },
        { label: "Likelihood ratios", names: [...likelihoodRatios] },
      ],
    },
  ],
  parameters: shared.withDefaults(defaults.patient, [
    {
      ...shared.prevalence,
      label: "Probability before the test",
      help: "How common the disease is among patients like this one.",
    },
    { ...shared.sensitivity, kind: kinds.rate },
    { ...shared.specificity, kind: kinds.rate },
    {
      name: "positiveLikelihoodRatio",
      label: measures.positiveLikelihoodRatio.name,
      help: "LR+: a positive result multiplies the odds of disease by this.",
      kind: kinds.likelihoodRatio(logarithmic(1, 1000), "8"),
      initial: 8,
    },
    {
      name: "negativeLikelihoodRatio",
      label: measures.negativeLikelihoodRatio.name,
      help: "LR−: a negative result multiplies the odds of disease by this.",
      kind: kinds.likelihoodRatio(logarithmic(0.001, 1), "0.2"),
      initial: 0.2,
    },
    {
      ...shared.threshold,
      help: "The probability at which you would treat or refer. Give one to see whether testing can change that decision.",
      placeholder: "none",
    },
    secondRate("secondSensitivity", "sensitivity", "secondSpecificity"),
    secondRate("secondSpecificity", "specificity", "secondSensitivity"),
  ]),
  figure(result, { calc, values, labels }) {
    const chance = chanceFormat(values);
    const otherForm = values.sensitivity === undefined ? (["sensitivity", "specificity"] as const) : likelihoodRatios;
    const worth = result.netBenefit === undefined ? [] : ([...benefitMeasures, "treatAllNetBenefit"] as const);
    return {
      ...patientAnswer(result, values, labels),
      headline: [
        { label: "After a positive result", value: chance(result.afterPositive) },
        { label: "After a negative result", value: chance(result.afterNegative) },
        ...otherForm.map((name) => keyFigure(name, result[name])),
      ],
      notes: result.notes,
      charts: patientCharts(result, calc.curves.patient(values), values, labels),
      tables: [
        ...secondTable(result, values, labels),
        ...(result.people ? [cellsTable(result.people, labels, "The same in whole people")] : []),
        {
          id: "measures",
          title: `Every measure of ${testName(labels, result.second ? "the first test" : "the test")}`,
          columns: ["Measure", "Value"],
          rows: valueRows([...pointMeasures, ...worth], result),
          note: `At a probability of ${chance(values.prevalence)} beforehand.${worth.length > 0 ? " Net benefit is that of acting on every positive result, and on no other." : ""}`,
        },
      ],
    };
  },
});
