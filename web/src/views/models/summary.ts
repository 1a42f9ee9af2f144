// The table for a manuscript: the model in focus, the one before it, and their difference.
import type { Estimate, ModelPerformance, StepPerformance } from "aucalc";
import {
  type Format,
  perThousand,
  ratio,
  shortPercent,
  signed,
  upperFirst,
  withInterval,
} from "../../figure/format.ts";
import type { Table } from "../../figure/types.ts";
import { aucLimit } from "../shared/areas.ts";
import { prevalenceStated } from "../shared/data-words.ts";
import { measures, show } from "../shared/measures.ts";
import { nameAtSpecificity } from "../shared/rows.ts";
import type { Labels } from "../view.ts";
import { focusOf, leading, type Scored, type Values } from "./values.ts";
import { modelName, modelsStated, sampleStated, standing, stepP, testNames } from "./words.ts";

type Figure<Performance> = (performance: Performance) => Estimate | undefined;
type Row = [label: string, format: Format, level: Figure<ModelPerformance>, change?: Figure<StepPerformance>];

/** Each measure at the first threshold, with the field of its change. */
const decisions = [
  ["sensitivity", "eventNri"],
  ["specificity", "noneventNri"],
  ["ppv", "deltaPpv"],
  ["npv", "deltaNpv"],
  ["netBenefit", "deltaNetBenefit"],
] as const;

/** `deltaAuc` replaces the plain one where it allows for a small sample. */
function rowsFor(
  { atThreshold: [first], atSpecificity: [fixed], concordance }: ModelPerformance,
  deltaAuc: Estimate | undefined,
): Row[] {
  const rows: Row[] = [
    [measures.auc.name, aucLimit, (model) => model.aucLogit, (step) => deltaAuc ?? step.deltaAuc],
    ...(concordance ? [[measures.concordance.name, show.concordance, (model) => model.concordance] satisfies Row] : []),
    [measures.brier.name, show.brier, (model) => model.brier, (step) => step.deltaBrier],
    ...(["calibrationSlope", "observedToExpected"] as const).map((name): Row => [
      measures[name].name,
      show[name],
      (model) => model[name],
    ]),
  ];
  if (fixed) {
    rows.push([
      nameAtSpecificity("sensitivity", fixed.specificity),
      show.sensitivity,
      (model) => model.atSpecificity[0]!.sensitivity,
      (step) => step.atSpecificity[0]!.deltaSensitivity,
    ]);
  }
  if (!first) return rows;
  return rows.concat(
    decisions.map(([level, change]): Row => [
      `${measures[level].name}${level === "netBenefit" ? " per 1,000" : ""}, at a risk of ${shortPercent(first.threshold)}`,
      level === "netBenefit" ? perThousand : show[level],
      (model) => model.atThreshold[0]![level],
      (step) => step.atThreshold[0]![change],
    ]),
  );
}

function testStated(step: Scored["steps"][number]): string {
  if (!step.test) return "The models are not nested, so there is no test.";
  if (step.p === undefined) return "There is no test.";
  return step.test === "delong"
    ? `DeLong’s test of the AUCs: ${stepP(step)}.`
    : `${upperFirst(testNames[step.test].replace(/^the /, ""))}: χ²\u00A0=\u00A0${ratio(step.chiSquare)}, df\u00A0=\u00A0${step.degreesOfFreedom}, ${stepP(step)}.`;
}

export function summaryTable(result: Scored, values: Values, labels: Labels): Table {
  const focus = focusOf(result, values);
  const shown = focus === 0 ? [0] : [focus - 1, focus];
  const step = result.steps[focus - 1];
  const rows = rowsFor(result.models[0]!, step?.evidence.degreesOfFreedom ? step.evidence.difference : undefined).map(
    ([label, format, level, change]) => [
      label,
      ...shown.map((i) => withInterval(level(leading(result.models[i]!)), format)),
      ...(step ? [withInterval(change?.(leading(step)), signed(format))] : []),
    ],
  );
  const note = [
    modelsStated(result, values),
    `From ${sampleStated(result, labels)}, at ${prevalenceStated(values.prevalence, result.prevalence)}.`,
    standing(result, values),
    "Intervals are 95%.",
    step ? `Differences of percentages are in points. ${testStated(step)}` : "",
  ];
  return {
    id: "summary",
    title: "Summary",
    columns: ["Measure", ...shown.map((i) => modelName(i, values)), ...(step ? ["Difference"] : [])],
    rows,
    note: note.join(" ").trim(),
  };
}

/** The same measures of the same models, in both samples. */
export function validationTable(validation: Scored, development: Scored, values: Values, labels: Labels): Table {
  const focus = focusOf(validation, values);
  const pairs = (focus === 0 ? [0] : [focus - 1, focus]).flatMap((i) =>
    [development, validation].map((sample) => ({ i, sample })),
  );
  return {
    id: "validation",
    title: "Development beside validation",
    columns: ["Measure", ...pairs.map(({ i, sample }) => `${modelName(i, values)}, ${sample.part}`)],
    rows: rowsFor(validation.models[0]!, undefined).map(([label, format, level]) => [
      label,
      ...pairs.map(({ i, sample }) => withInterval(level(leading(sample.models[i]!)), format)),
    ]),
    note: `${modelsStated(validation, values)} From ${sampleStated(development, labels)}, and ${sampleStated(validation, labels)} (${values.validateOn}).${development.fitted ? ` Development’s figures are ${development.models[0]!.corrected ? "corrected for optimism" : "apparent"}.` : ""} Intervals are 95%.`,
  };
}
