import type { Assessed, AssessedSample } from "aucalc";
import { decimal, people, perThousand, pNumber, withInterval } from "../../figure/format.ts";
import type { Table } from "../../figure/types.ts";
import type { Row } from "../shared/areas.ts";
import { groupSizes, prevalenceStated } from "../shared/data-words.ts";
import { casesName, casesNoun, controlsName, controlsNoun } from "../shared/words.ts";
import type { Labels } from "../view.ts";
import { modelRows, stepRows } from "./rows.ts";
import { summaryTable } from "./summary.ts";
import { comparedWithTheory } from "./theory.ts";
import { focusOf, leading, type Scored, type Values } from "./values.ts";
import { modelName, modelsStated, riskGroupNames, standing } from "./words.ts";

/** A column for each item or, once they are corrected for optimism, two. */
function sideBySide<P>(
  items: Assessed<P>[],
  nameOf: (index: number) => string,
  rows: Row<P>[],
): Pick<Table, "columns" | "rows"> {
  const corrected = items[0]!.corrected !== undefined;
  return {
    columns: [
      "Measure",
      ...items.flatMap((_, i) => (corrected ? [`${nameOf(i)}, corrected`, "Apparent"] : [nameOf(i)])),
    ],
    rows: rows.map(([label, format, pick]) => [
      label,
      ...items.flatMap((item) => [
        withInterval(pick(leading(item)), format),
        ...(corrected ? [format(pick(item)?.estimate)] : []),
      ]),
    ]),
  };
}

const testLabels = {
  delong: "DeLong",
  "likelihood-ratio": "Likelihood ratio",
  wald: "Wald",
  "penalised-likelihood-ratio": "Penalised likelihood ratio",
};
const stepName = (index: number): string => `Model ${index + 1} to ${index + 2}`;

function stepsTable(result: Scored, values: Values): Table {
  const { columns, rows } = sideBySide(result.steps, stepName, stepRows(result.steps[0]!));
  const across = (label: string, cell: (step: Scored["steps"][number]) => string): string[] => [
    label,
    ...result.steps.flatMap((step) => (step.corrected ? [cell(step), ""] : [cell(step)])),
  ];
  return {
    id: "steps",
    title: "What each step adds",
    columns,
    rows: [
      across("The new model, by AUC", ({ verdict }) => verdict ?? "–"),
      across("Test", ({ test }) => (test ? testLabels[test] : "None: not nested")),
      across("p", ({ p }) => pNumber(p)),
      ...(result.steps.some(({ p, evidence }) => evidence.p !== p)
        ? [across("p, allowing for the small sample", ({ evidence }) => pNumber(evidence.p))]
        : []),
      ...rows,
    ],
    note: `${standing(result, values)} Intervals are 95%. The net reclassification improvement (NRI) has no valid test, and a miscalibrated model can raise it, so read it beside the Brier score.`,
  };
}

function reclassification(result: Scored, values: Values, labels: Labels): Table[] {
  const focus = focusOf(result, values);
  const curves = result.steps[focus - 1]?.curves;
  if (!curves || result.models[0]!.atThreshold.length === 0) return [];
  const names = riskGroupNames(result);
  const weights = [
    (values.weight || result.censored > 0) && "weighted",
    values.prevalence && "at the stated prevalence",
  ]
    .filter(Boolean)
    .join(" and ");
  const everyone = [...curves.caseTable, ...curves.controlTable]
    .flatMap((row) => [...row])
    .reduce((sum, mass) => sum + mass);
  const cell = (count: number, weighted: number): string =>
    people(count) + (weights && count > 0 ? ` (${perThousand(weighted / everyone)})` : "");
  const rows = (group: string, counts: Float64Array[], weighted: Float64Array[]): string[][] =>
    counts.map((row, i) => [`${group}, ${names[i]}`, ...Array.from(row, (count, j) => cell(count, weighted[i]![j]!))]);
  return [
    {
      id: "reclassification",
      title: `Reclassification from model ${focus} to model ${focus + 1}`,
      columns: [`Risk from model ${focus} (down) and ${focus + 1} (across)`, ...names],
      rows: [
        ...rows(casesName(labels), curves.caseCounts, curves.caseTable),
        ...rows(controlsName(labels), curves.controlCounts, curves.controlTable),
      ],
      note: `A better model moves ${casesNoun(labels)} to the right of the diagonal, and ${controlsNoun(labels)} to the left.${weights && ` In brackets is the number per 1,000 people, ${weights}.`}`,
    },
  ];
}

function subgroupTables(
  sample: AssessedSample & { name: string },
  index: number,
  values: Values,
  labels: Labels,
  part: Scored["part"],
): Table[] {
  const who = `${values.subgroup} = ${sample.name}`;
  const note = `${groupSizes(sample, labels)}. The models are those of all the ${part ? "development " : ""}rows, scored in this subgroup${part ? ` of the ${part} rows` : ""}.`;
  return [
    {
      id: `subgroup-${index + 1}`,
      title: `Each model, where ${who}`,
      ...sideBySide(sample.models, (i) => modelName(i, values), modelRows(sample.models[0]!)),
      note,
    },
    ...(sample.steps[0]
      ? [
          {
            id: `subgroup-${index + 1}-steps`,
            title: `Each step, where ${who}`,
            ...sideBySide(sample.steps, stepName, stepRows(sample.steps[0])),
          },
        ]
      : []),
  ];
}

export function modelsTables(result: Scored, values: Values, labels: Labels): Table[] {
  const { models, steps } = result;
  return [
    summaryTable(result, values, labels),
    {
      id: "measures",
      title: "Each model",
      ...sideBySide(models, (i) => modelName(i, values), modelRows(models[0]!)),
      note: `${modelsStated(result, values)} ${standing(result, values)} Intervals are 95%. At ${prevalenceStated(values.prevalence, result.prevalence)}. Relative utility is also called standardised net benefit.`,
    },
    ...(steps.length > 0 ? [stepsTable(result, values)] : []),
    ...reclassification(result, values, labels),
    {
      id: "expected",
      title: "Observed beside expected",
      columns: ["Measure", ...models.flatMap((_, i) => [`${modelName(i, values)}, observed`, "Expected"])],
      rows: comparedWithTheory(result).map(({ label, pairs }) => [
        label,
        ...pairs.flatMap(({ observed, expected }) => [decimal(observed), decimal(expected)]),
      ]),
      note: "Expected is what a calibrated binormal model with equal variances gives at the same AUC and prevalence. Both are from the apparent values.",
    },
    ...result.subgroups.flatMap((sample, i) => subgroupTables(sample, i, values, labels, result.part)),
  ];
}
