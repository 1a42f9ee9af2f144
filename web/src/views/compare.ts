import { type CompareResult, defaults } from "aucalc";
import * as dataKinds from "../params/data-kinds.ts";
import * as kinds from "../params/kinds.ts";
import { compareAnswer, compareDetail, nameOf, type Values } from "./compare/answer.ts";
import { compareCharts } from "./compare/charts.ts";
import { compareTables } from "./compare/tables.ts";
import method from "./methods/compare.md";
import { keptDirections } from "./questions/answers.ts";
import { columnsWithParts, firstGroup, firstMarker } from "./questions/columns.ts";
import { directionQuestion } from "./questions/direction.ts";
import { compareReport } from "./report/compare.ts";
import { carryGain } from "./shared/carry.ts";
import * as data from "./shared/data-parameters.ts";
import { directionStated, isOnShape, rowsUsed } from "./shared/data-words.ts";
import * as shared from "./shared/parameters.ts";
import { keyFigure } from "./shared/rows.ts";
import { horizonSlider } from "./time/charts.ts";
import { earlierHorizon } from "./time/words.ts";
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

export const compare = defineView<Values, CompareResult>({
  name: "compare",
  label: "Compare",
  group: "Your data",
  question: "Is one ROC curve better than the other?",
  intro: "Two markers in the same people, or one marker in two groups.",
  method,
  sections: [
    { id: "over-time", title: "Risk over time", panels: ["incidence"] },
    { id: "areas", title: "Each curve’s whole and partial AUC", panels: ["partial-at-horizon", "measures"] },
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
    ...data.tableParameters(["wisconsin", "simulated-follow-up"]),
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
    const notes = result.notes.filter((note) => !isOnShape(note));
    const actions = earlierHorizon(result);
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
      sliders: horizonSlider(result),
      charts: compareCharts(result, values, labels),
      tables: compareTables(result, values, labels),
    };
  },
});
