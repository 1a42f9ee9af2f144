import { type CompareResult, defaults, type SeveralResult } from "aucalc";
import * as dataKinds from "../params/data-kinds.ts";
import * as kinds from "../params/kinds.ts";
import type { Parameter } from "../params/settings.ts";
import { compareFigure } from "./compare/figure.ts";
import { furtherParameters, isSeveral, othersIn, withoutRepeat } from "./compare/marker-list.ts";
import { severalFigure } from "./compare/several/figure.ts";
import { severalQuestion } from "./compare/several/questions.ts";
import { keptDirections } from "./questions/answers.ts";
import { columnsWithParts, firstGroup, firstMarker } from "./questions/columns.ts";
import { directionQuestion } from "./questions/direction.ts";
import { severalReport } from "./report/compare-several.ts";
import { compareReport } from "./report/compare.ts";
import * as data from "./shared/data-parameters.ts";
import * as shared from "./shared/parameters.ts";
import { defineView } from "./view.ts";

/** Several markers have no partial AUCs, and so no bootstrap. */
const forTwo = (...parameters: Parameter[]): Parameter[] =>
  parameters.map((parameter) => ({ ...parameter, applies: (settings) => !isSeveral(settings) }));

// The values are of the kind that gave the result.
export const compare = defineView<never, CompareResult | SeveralResult>({
  name: "compare",
  label: "Compare",
  group: "Your data",
  question: "Is one ROC curve better than another?",
  intro: "Up to twelve markers in the same people, or one marker in two groups.",
  sections: [
    { id: "over-time", title: "Risk over time", panels: ["incidence", "aucs-over-time"] },
    { id: "every-pair", title: "Every pair, tested", panels: ["pairs"] },
    { id: "areas", title: "Each curve’s whole and partial AUC", panels: ["measures"] },
    { id: "shape", title: "Theory: the shapes of the curves", panels: ["theory"] },
  ],
  names: ["caseLabel", "controlLabel"],
  example: { example: "wisconsin", outcome: "diagnosis", marker: "radius" },
  data: {
    firstColumns(settings, outline) {
      const taken = columnsWithParts(settings);
      const marker = settings["marker"] || firstMarker(outline, [...taken, ...othersIn(settings["other"])]);
      return {
        marker,
        other: firstMarker(outline, [...taken, marker]),
        group: firstGroup(outline, [...taken, marker]),
      };
    },
    doubt: (result, values) =>
      "pairs" in result ? severalQuestion(result, values) : directionQuestion(result, values),
    report: (result, context) => ("pairs" in result ? severalReport(result, context) : compareReport(result, context)),
  },
  alternatives: [
    {
      label: "Compare with",
      options: [
        { label: "Other markers", names: ["other"] },
        { label: "Another group", names: ["group"] },
      ],
    },
    data.rangeAlternative,
  ],
  parameters: shared.withDefaults(defaults.compare, [
    ...data.tableParameters(["wisconsin", "simulated-follow-up"]),
    ...data.markerParameters("marker", "Marker"),
    ...furtherParameters,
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
    ...forTwo({
      name: "primary",
      label: "Verdict by",
      help: "Choose before you see the results: picking the smaller p-value finds differences that are not there.",
      kind: kinds.choice({ auc: "Whole AUC", partial: "Partial AUC" }),
      folded: true,
    }),
    keptDirections,
    ...forTwo(...data.rangeParameters),
    {
      ...shared.statedPrevalence,
      help: "Carried into the other views. The comparison does not depend on it.",
      folded: true,
    },
    ...forTwo(data.replicates, data.seed),
    ...data.readingParameters,
  ]),
  adjust: withoutRepeat,
  figure: (result, { values, labels, outline }) =>
    "pairs" in result ? severalFigure(result, values, labels, outline) : compareFigure(result, values, labels),
});
