// The figure of pooled AUCs.
import { decimal, interval, percent, pValue, ratio, say, strong } from "../../figure/format.ts";
import type { Figure, Table } from "../../figure/types.ts";
import { carryAuc } from "../shared/carry.ts";
import { estimateRow, keyFigure } from "../shared/rows.ts";
import { casesNoun, controlsNoun, testName } from "../shared/words.ts";
import type { Labels } from "../view.ts";
import {
  across,
  type Aucs,
  forestOf,
  influenceTable,
  leftOut,
  subgroupNames,
  subgroupsStated,
  type Values,
} from "./words.ts";

function subgroupsTable(result: Aucs, { group }: Values): Table {
  const names = subgroupNames(result);
  return {
    id: "subgroups",
    title: `AUC by ${group}`,
    columns: ["Subgroup", "AUC", "95% interval"],
    rows: result.subgroups.map((auc, i) => estimateRow(names[i]!, auc, decimal)),
    note: `Knapp and Hartung’s test of equal AUCs: ${pValue(result.subgroupP)}. The subgroups share one variation between studies.`,
  };
}

export function aucsFigure(result: Aucs, values: Values, labels: Labels): Figure {
  const { auc, prediction, studies } = result;
  const range = prediction && `${decimal(prediction.low)} to ${decimal(prediction.high)}`;
  const lowest = Math.min(
    0.5,
    ...[auc, prediction, ...studies.map((study) => study.auc)].map((each) => each?.low ?? 1),
  );
  const forest = forestOf<Aucs["studies"][0]>(
    result,
    [{ axis: { label: "AUC", min: Math.floor(10 * lowest) / 10, max: 1 }, reference: auc.estimate }],
    ({ estimate, low, high }) => {
      const limits = `${low!.toFixed(3)} to ${high!.toFixed(3)}`;
      return estimate === undefined ? limits : `${estimate.toFixed(3)} (${limits})`;
    },
    {
      of: (study) => [study.auc],
      subgroups: result.subgroups.map((each) => [each]),
      summary: [auc],
      range: [prediction],
    },
    "Each 95% interval is drawn afresh on the logit scale, and may differ a little from the published one.",
  );
  return {
    answer: say`${across(result)}, ${testName(labels)} has an AUC of ${strong(decimal(auc.estimate))} (95% interval ${interval(auc, decimal)}).${range ? say` In a new setting, expect ${strong(range)}.` : ""}`,
    detail: say`On average, it ranks ${casesNoun(labels)} above ${controlsNoun(labels)} in ${percent(auc.estimate)} of pairs. An AUC also depends on how varied a setting’s patients are.${subgroupsStated(result, values)}`,
    headline: [
      keyFigure("auc", auc, "Pooled AUC"),
      { label: "In a new setting", value: range ?? "–" },
      { label: "SD of logits between studies (τ)", value: ratio(result.tau) },
      { label: "Variation beyond chance (I²)", value: percent(result.iSquared) },
    ],
    basis: leftOut(result),
    notes: result.notes,
    // Pooled AUCs give no prevalence, so those views keep their own.
    onward: {
      label: "What it means for patients",
      links: carryAuc(auc, 0).map((link) => ({ ...link, keeps: ["prevalence", "threshold"] })),
    },
    charts: [forest],
    tables: [
      ...(result.subgroups.length > 0 ? [subgroupsTable(result, values)] : []),
      ...influenceTable(studies, ["Its weight", "AUC without it"], (study) => [
        percent(study.weight),
        decimal(study.aucWithout),
      ]),
    ],
  };
}
