import { type ComparedCurve, type CompareResult, defaults, type Judgement } from "aucalc";
import { interval, people, pNumber, ratio, withInterval } from "../figure/format.ts";
import { line } from "../figure/series.ts";
import type { Colour, Plot, Series } from "../figure/charts.ts";
import type { Action, Table } from "../figure/types.ts";
import * as dataKinds from "../params/data-kinds.ts";
import * as kinds from "../params/kinds.ts";
import { compareAnswer, compareDetail, nameOf, type Values } from "./compare/answer.ts";
import method from "./methods/compare.md";
import { keptDirections } from "./questions/answers.ts";
import { columnsWithParts, firstGroup, firstMarker } from "./questions/columns.ts";
import { directionQuestion } from "./questions/direction.ts";
import { compareReport } from "./report/markers.ts";
import { areaRows, areasNote, aucLimit, shapeRows } from "./shared/areas.ts";
import { carryGain } from "./shared/carry.ts";
import { rocChart } from "./shared/charts.ts";
import * as data from "./shared/data-parameters.ts";
import { directionStated, groupSizes, rangeShade, rangeStated, rowsUsed } from "./shared/data-words.ts";
import { type Measure, measures, show } from "./shared/measures.ts";
import * as shared from "./shared/parameters.ts";
import { keyFigure } from "./shared/rows.ts";
import { defineView, type Labels } from "./view.ts";

function directions(
  { paired, second }: CompareResult,
  { marker, direction, otherDirection }: Values,
  labels: Labels,
): string {
  if (!paired) return directionStated(marker, direction, labels);
  return direction === otherDirection
    ? directionStated(`${marker} or ${second.name}`, direction, labels)
    : `${directionStated(marker, direction, labels)} ${directionStated(second.name, otherDirection, labels)}`;
}

function charts(result: CompareResult, values: Values, labels: Labels): Plot[] {
  const { first, second } = result;
  const curves = (label: (curve: ComparedCurve) => string): Series[] => [
    line(label(first), "model", first.roc),
    line(label(second), "other", second.roc, "dashed"),
  ];
  const symmetric = (curve: ComparedCurve, colour: Colour): Series => ({
    ...line(`${nameOf(curve, values)}, constant DOR`, colour, curve.constantDorRoc, "dotted"),
    mark: "guide",
  });
  const whole = rocChart(
    `From ${groupSizes(result, labels)}. The AUCs’ 95% intervals are ${interval(first.logit.auc, aucLimit)} and ${interval(second.logit.auc, aucLimit)}.`,
    [rangeShade(values), ...curves((curve) => `${nameOf(curve, values)}, AUC ${show.auc(curve.auc.estimate)}`)],
  );
  const near = rocChart(
    `The range of the partial AUC, ${rangeStated(values)}, enlarged.`,
    curves((curve) => nameOf(curve, values)),
  );
  const theory = rocChart(
    `Each dotted curve is the symmetric one with the same AUC.${first.fit || second.fit ? ` From the curves’ shapes, Parodi’s rule advises comparing the ${result.recommended === "auc" ? "whole" : "partial"} AUCs.` : ""} After Parodi’s figures 6 and 7.`,
    [symmetric(first, "model"), symmetric(second, "other"), ...curves((curve) => nameOf(curve, values))],
  );
  const zoom =
    values.minSensitivity === undefined
      ? { x: { ...near.x, max: values.maxFpr ?? 1 } }
      : { y: { ...near.y, min: values.minSensitivity } };
  return [
    { ...whole, title: "ROC curves" },
    { ...near, ...zoom, id: "partial", title: "The partial range", square: false },
    { ...theory, id: "theory", title: "The data against theory" },
  ];
}

/** A test as pROC gives it and, under it, any allowance for a small sample. */
function testRows(
  label: string,
  measure: Measure,
  plain: Pick<Judgement, "difference" | "p">,
  judged: Judgement,
): string[][] {
  const row = (name: string, { difference, p }: typeof plain): string[] => [
    name,
    show[measure](difference.estimate),
    interval(difference, measures[measure].unsigned),
    pNumber(p),
  ];
  return [
    row(label, plain),
    ...(judged.degreesOfFreedom === undefined ? [] : [row("The same, allowing for the small sample", judged)]),
  ];
}

function tables(result: CompareResult, values: Values, labels: Labels): Table[] {
  const { first, second, metzKronman, primary, tests } = result;
  const both = (label: string, cell: (curve: ComparedCurve) => string): string[] => [label, cell(first), cell(second)];
  return [
    {
      id: "tests",
      title: `${nameOf(first, values)} minus ${nameOf(second, values)}`,
      columns: ["Comparison", "Difference", "95% interval", "p"],
      rows: [
        ...testRows("Whole AUC, DeLong’s test", "deltaAuc", result, tests.auc),
        ...testRows(
          "Raw partial AUC, bootstrap test",
          "deltaPartialAuc",
          { difference: result.partialDifference, p: result.partialP },
          tests.partial,
        ),
        ...(metzKronman
          ? [
              [
                "Height and shape, Metz and Kronman’s test",
                `χ² = ${ratio(metzKronman.chiSquare)}`,
                "–",
                pNumber(metzKronman.p),
              ],
            ]
          : []),
      ],
      note: `${result.paired ? "The tests are paired, on the rows complete for both markers." : values.cluster ? "The tests allow for clusters that span both groups." : "The two groups are independent."} The partial AUC is over ${rangeStated(values)}. The verdict rests on the ${primary === "auc" ? "whole" : "partial"} AUC.`,
    },
    {
      id: "measures",
      title: "Each curve",
      columns: ["Measure", nameOf(first, values), nameOf(second, values)],
      rows: [
        both(
          `${labels.caseLabel ?? "Cases"}, ${labels.controlLabel ?? "controls"}`,
          ({ cases, controls }) => `${people(cases)}, ${people(controls)}`,
        ),
        ...areaRows.map(([label, format, pick]) => both(label, (curve) => withInterval(pick(curve), format))),
        ...shapeRows(first.fit, second.fit),
      ],
      note: areasNote,
    },
  ];
}

export const compare = defineView<Values, CompareResult>({
  name: "compare",
  label: "Compare",
  group: "Your data",
  question: "Is one ROC curve better than the other?",
  intro: "Two markers in the same people, or one marker in two groups.",
  method,
  sections: [
    { id: "areas", title: "Each curve’s whole and partial AUC", panels: ["measures"] },
    { id: "shape", title: "Theory: the shapes of the curves", panels: ["theory"] },
  ],
  names: ["caseLabel", "controlLabel"],
  example: { example: "wisconsin", outcome: "diagnosis", marker: "radius" },
  data: {
    firstColumns(settings, outline) {
      const taken = columnsWithParts(settings);
      const marker = settings["marker"] || firstMarker(outline, [...taken, settings["other"]]);
      return {
        marker,
        other: firstMarker(outline, [...taken, marker]),
        group: firstGroup(outline, [...taken, marker]),
      };
    },
    doubt: directionQuestion,
    report: compareReport,
  },
  alternatives: [
    {
      label: "Compare with",
      options: [
        { label: "A second marker", names: ["other"] },
        { label: "Another group", names: ["group"] },
      ],
    },
    data.rangeAlternative,
  ],
  parameters: shared.withDefaults(defaults.compare, [
    ...data.tableParameters(["wisconsin"]),
    ...data.markerParameters("marker", "Marker"),
    ...data.markerParameters("other", "Second marker"),
    {
      name: "group",
      label: "Groups",
      help: "The column that splits the people in two.",
      kind: dataKinds.column("categories"),
      terse: true,
      of: "table",
    },
    {
      name: "groups",
      label: "Groups to compare",
      help: "Two of its values, where it has more.",
      kind: dataKinds.values("groups", "group"),
      terse: true,
      applies: (settings) => "group" in settings,
      of: "group",
    },
    {
      name: "primary",
      label: "Verdict by",
      help: "Choose before you see the results: picking the smaller p-value finds differences that are not there.",
      kind: kinds.choice({ auc: "Whole AUC", partial: "Partial AUC" }),
      folded: true,
    },
    keptDirections,
    ...data.rangeParameters,
    {
      ...shared.statedPrevalence,
      help: "Carried into the other views. The comparison does not depend on it.",
      folded: true,
    },
    data.replicates,
    data.seed,
    ...data.readingParameters,
  ]),
  figure(result, { values, labels }) {
    const { first, second, paired } = result;
    const notes = [...result.notes];
    const actions: Action[] = [];
    for (const [curve, parameter] of [
      [first, "direction"],
      [second, paired ? "otherDirection" : "direction"],
    ] as const) {
      if (curve.auc.estimate < 0.5) {
        notes.push(`The AUC of ${nameOf(curve, values)} is under 0.5. Check its direction.`);
        actions.push({
          label: `Reverse ${paired ? curve.name : values.marker}`,
          set: { [parameter]: values[parameter] === "lower" ? "higher" : "lower" },
        });
      } else if (curve.partialBelowChance)
        notes.push(
          `The partial AUC of ${nameOf(curve, values)} is below chance, where its standardised value has no clear meaning.`,
        );
    }
    return {
      answer: compareAnswer(result, values),
      detail: compareDetail(result, values),
      basis: `${rowsUsed(result, values, labels)} ${directions(result, values, labels)}`,
      headline: [
        keyFigure("auc", first.logit.auc, `AUC, ${nameOf(first, values)}`),
        keyFigure("auc", second.logit.auc, `AUC, ${nameOf(second, values)}`),
        keyFigure("deltaAuc", result.tests.auc.difference, "Difference in AUC"),
        keyFigure("deltaPartialAuc", result.tests.partial.difference, "Difference in partial AUC"),
      ],
      notes,
      actions,
      onward: {
        label: "In theory",
        links: carryGain([first.auc.estimate, second.auc.estimate], values.prevalence),
      },
      charts: charts(result, values, labels),
      tables: tables(result, values, labels),
    };
  },
});
