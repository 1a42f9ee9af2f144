// The table for a manuscript: the model in focus, the one before it, and their difference.
import type { Estimate, ModelPerformance, ModelsResult, StepPerformance } from "aucalc";
import {
  againstOne,
  type Format,
  percent,
  perThousand,
  precise,
  ratio,
  shortPercent,
  signed,
  withInterval,
} from "../../figure/format.ts";
import type { Table } from "../../figure/types.ts";
import { aucLimit } from "../shared/areas.ts";
import { groupSizes, prevalenceStated } from "../shared/data-words.ts";
import type { Labels } from "../view.ts";
import { focusOf, leading, type Values } from "./values.ts";
import { modelName, modelsStated, standing, stepP } from "./words.ts";

type Figure<Performance> = (performance: Performance) => Estimate | undefined;
type Row = [label: string, format: Format, level: Figure<ModelPerformance>, change?: Figure<StepPerformance>];

/** `deltaAuc` replaces the plain one where it allows for a small sample. */
function rowsFor(
  { atThreshold: [first], atSpecificity: [fixed] }: ModelPerformance,
  deltaAuc: Estimate | undefined,
): Row[] {
  const rows: Row[] = [
    ["AUC", aucLimit, (model) => model.aucLogit, (step) => deltaAuc ?? step.deltaAuc],
    ["Brier score", precise, (model) => model.brier, (step) => step.deltaBrier],
    ["Calibration slope", againstOne, (model) => model.calibrationSlope],
    ["Observed over expected", againstOne, (model) => model.observedToExpected],
  ];
  if (fixed) {
    rows.push([
      `Sensitivity at specificity ${shortPercent(fixed.specificity)}`,
      percent,
      (model) => model.atSpecificity[0]!.sensitivity,
      (step) => step.atSpecificity[0]!.deltaSensitivity,
    ]);
  }
  if (!first) return rows;
  const decisions = [
    ["Sensitivity", percent, "sensitivity", "eventNri"],
    ["Specificity", percent, "specificity", "noneventNri"],
    ["Positive predictive value", percent, "ppv", "deltaPpv"],
    ["Negative predictive value", percent, "npv", "deltaNpv"],
    ["Net benefit per 1,000", perThousand, "netBenefit", "deltaNetBenefit"],
  ] as const;
  return rows.concat(
    decisions.map(([label, format, level, change]): Row => [
      `${label}, at a risk of ${shortPercent(first.threshold)}`,
      format,
      (model) => model.atThreshold[0]![level],
      (step) => step.atThreshold[0]![change],
    ]),
  );
}

function testStated(step: ModelsResult["steps"][number]): string {
  if (!step.test) return "The models are not nested, so there is no test.";
  return step.test === "delong"
    ? `DeLong’s test of the AUCs: ${stepP(step)}.`
    : `Likelihood-ratio test: χ²\u00A0=\u00A0${ratio(step.chiSquare)}, df\u00A0=\u00A0${step.degreesOfFreedom}, ${stepP(step)}.`;
}

export function summaryTable(result: ModelsResult, values: Values, labels: Labels): Table {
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
    `From ${groupSizes(result, labels)}, at ${prevalenceStated(values.prevalence, result.prevalence)}.`,
    standing(result, values),
    "Intervals are 95%, and each AUC has the logit one.",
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
