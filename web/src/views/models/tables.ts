import type { Assessed, AssessedSample, ModelsResult } from "aucalc";
import {
  againstOne,
  clearOf,
  decimal,
  people,
  perThousand,
  pNumber,
  shortPercent,
  withInterval,
} from "../../figure/format.ts";
import type { Table } from "../../figure/types.ts";
import type { Row } from "../shared/areas.ts";
import { groupSizes, isSimple, prevalenceStated } from "../shared/data-words.ts";
import { casesName, casesNoun, controlsName, controlsNoun } from "../shared/words.ts";
import type { Labels } from "../view.ts";
import { modelRows, stepRows } from "./rows.ts";
import { summaryTable } from "./summary.ts";
import { comparedWithTheory } from "./theory.ts";
import { focusOf, leading, type Values } from "./values.ts";
import { modelName, modelsStated, standing } from "./words.ts";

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

const testLabels = { delong: "DeLong", "likelihood-ratio": "Likelihood ratio", wald: "Wald" };
const stepName = (index: number): string => `Model ${index + 1} to ${index + 2}`;

function stepsTable(result: ModelsResult, values: Values): Table {
  const { columns, rows } = sideBySide(result.steps, stepName, stepRows(result.steps[0]!));
  const across = (label: string, cell: (step: ModelsResult["steps"][number]) => string): string[] => [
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

function oddsRatios({ models }: ModelsResult, values: Values): Table {
  return {
    id: "odds-ratios",
    title: "Odds ratios",
    columns: ["Predictor", "Model", "Odds ratio", "Per SD", "Coefficient", "p"],
    rows: models.flatMap(({ terms, intercept }, i) => [
      ...terms.map(({ column, level, reference, transform, oddsRatio, oddsRatioPerSd, coefficient, p, nearCopy }) => {
        const per =
          level === undefined
            ? transform
              ? `${transform.includes("+") ? " + 1" : ""}, per doubling`
              : ", per unit"
            : `: ${level} against ${reference}`;
        const format = Math.abs(oddsRatio.estimate - 1) < 0.1 ? clearOf(1, decimal) : againstOne;
        return [
          column + per,
          String(i + 1),
          nearCopy ? "none: a near copy" : withInterval(oddsRatio, format),
          level === undefined && !nearCopy ? withInterval(oddsRatioPerSd, againstOne) : "–",
          coefficient.estimate.toPrecision(5).replace("-", "−"),
          pNumber(p),
        ];
      }),
      ["Intercept", String(i + 1), "–", "–", intercept!.toPrecision(5).replace("-", "−"), "–"],
    ]),
    note: `Logistic regression, with Wald’s 95% intervals and tests${isSimple(values) ? "" : ", on the sandwich variance"}. Logarithms are to base 2.${values.prevalence === undefined ? "" : ` Intercepts are moved to the stated prevalence of ${shortPercent(values.prevalence)}.`}`,
  };
}

function reclassification(result: ModelsResult, values: Values, labels: Labels): Table[] {
  const focus = focusOf(result, values);
  const curves = result.steps[focus - 1]?.curves;
  if (!curves || result.models[0]!.atThreshold.length === 0) return [];
  const edges = [0, ...result.models[0]!.atThreshold.map(({ threshold }) => threshold).toSorted((a, b) => a - b)];
  const names = edges.map((edge, i) =>
    i + 1 < edges.length ? `${shortPercent(edge)} to <${shortPercent(edges[i + 1])}` : `${shortPercent(edge)} or more`,
  );
  const weights = [values.weight && "weighted", values.prevalence && "at the stated prevalence"]
    .filter(Boolean)
    .join(" and ");
  const cell = (count: number, weighted: number): string =>
    people(count) + (weights && count > 0 ? ` (${perThousand(weighted / (result.cases + result.controls))})` : "");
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
): Table[] {
  const who = `${values.subgroup} = ${sample.name}`;
  const note = `${groupSizes(sample, labels)}. The models are those of all the rows, scored in this subgroup.`;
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

export function modelsTables(result: ModelsResult, values: Values, labels: Labels): Table[] {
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
    ...(result.fitted ? [oddsRatios(result, values)] : []),
    ...result.subgroups.flatMap((sample, i) => subgroupTables(sample, i, values, labels)),
  ];
}
