import type { CountsParameters, CountsResult } from "aucalc";
import { interval, percent, say, strong, withInterval } from "../figure/format.ts";
import { box, guide, line, point, quiet, weak } from "../figure/series.ts";
import type { Series } from "../figure/charts.ts";
import type { Sentence } from "../figure/types.ts";
import * as kinds from "../params/kinds.ts";
import type { Parameter } from "../params/settings.ts";
import { carryCutoff } from "./shared/carry.ts";
import { fractionHandle, iconArray, rocChart, shareAxis } from "./shared/charts.ts";
import { show } from "./shared/measures.ts";
import * as shared from "./shared/parameters.ts";
import { estimateColumns, estimateRows, keyFigure } from "./shared/rows.ts";
import { assumedShape, onOtherShape } from "./shared/shapes.ts";
import { cellsTable, countsRows } from "./shared/two-by-two.ts";
import { casesName, controlsName, diseaseName, testName, whatTheTestDoes } from "./shared/words.ts";
import { defineView } from "./view.ts";

function cell(name: string, label: string, help: string, initial: number): Parameter {
  return { name, label, help, initial, kind: kinds.count(0, 10000) };
}

function intervalBox({ sensitivity, specificity }: CountsResult): Series {
  return box(
    "95% intervals",
    "reference",
    [1 - specificity.high!, 1 - specificity.low!],
    [sensitivity.low!, sensitivity.high!],
  );
}

function impliedAucs({ binormalAuc, constantDorAuc }: CountsResult): Sentence {
  if (!binormalAuc || !constantDorAuc) return say`With a count of zero, the table implies no AUC.`;
  return say`With ${assumedShape.binormal}, the AUC would be ${strong(show.auc(binormalAuc.estimate))} (${interval(binormalAuc, show.auc)}).${onOtherShape("auc", binormalAuc.estimate, constantDorAuc.estimate)}`;
}

export const counts = defineView<CountsParameters, CountsResult>({
  name: "counts",
  label: "2×2 table",
  group: "A test result",
  question: "What does this 2×2 table say about the test?",
  intro: "Four counts give every measure with its interval, and the AUC that they imply.",
  sections: [{ id: "per-thousand", title: "What happens to the people tested", panels: ["people", "cells"] }],
  // An empty field stands for the sample's value.
  record: { figures: ["prevalence", "threshold"], onlyChosen: true },
  names: ["caseLabel", "controlLabel", "markerLabel"],
  grid: {
    heads: (labels) => [casesName(labels), controlsName(labels)],
    rows: { Positive: ["tp", "fp"], Negative: ["fn", "tn"] },
  },
  parameters: [
    cell("tp", "True positives", "Have the disease, and test positive.", 45),
    cell("fn", "False negatives", "Have the disease, and test negative.", 5),
    cell("fp", "False positives", "Do not have it, and test positive.", 20),
    cell("tn", "True negatives", "Do not have it, and test negative.", 80),
    shared.statedPrevalence,
    {
      ...shared.threshold,
      help: "The risk at which you would treat. Give one to see net benefit.",
      placeholder: "none",
      folded: true,
    },
  ],
  figure(result, { calc, values, labels }) {
    const curves = calc.curves.counts(values);
    const { prevalence } = result;
    const whose = `${values.prevalence === undefined ? "the sample’s" : "the stated"} prevalence of ${percent(prevalence)}`;
    const before = curves.afterPositive.x.length > 0 ? curves.afterPositive.x : curves.afterNegative.x;
    return {
      answer: whatTheTestDoes(result.people, labels),
      detail: say`That is at ${whose}. ${impliedAucs(result)}`,
      headline: (["sensitivity", "specificity", "ppv", "dor"] as const).map((name) => keyFigure(name, result[name])),
      notes: result.notes,
      onward: { label: "Go on to", links: carryCutoff(result, prevalence, values.threshold) },
      charts: [
        rocChart(
          `A table is one point of a ROC curve.${result.binormalAuc ? " The rest of each curve is an assumption." : ""}`,
          [
            intervalBox(result),
            ...(result.binormalAuc
              ? [
                  line(shared.modelNames.binormal, "model", curves.binormalRoc),
                  weak(line(shared.modelNames["constant-dor"], "other", curves.constantDorRoc)),
                ]
              : []),
            quiet(point("This table", 1 - result.specificity.estimate, result.sensitivity.estimate)),
          ],
        ),
        {
          kind: "plot",
          id: "post-test",
          title: `Chance of ${diseaseName(labels)} after ${testName(labels)}`,
          caption: `${result.ppv ? `After a positive result it is ${withInterval(result.ppv, show.ppv)}.` : "Nobody tested positive."}`,
          hint: "Drag the line to try another prevalence.",
          square: true,
          x: shareAxis(`Chance before ${testName(labels)} (prevalence)`),
          y: shareAxis(`Chance after ${testName(labels)}`),
          series: [
            quiet(guide("No information", [0, 1], [0, 1])),
            line("Positive result", "case", curves.afterPositive),
            line("Negative result", "control", curves.afterNegative, "dashed"),
            quiet(point("Positive result", prevalence, result.ppv?.estimate, "case")),
            quiet(point("Negative result", prevalence, result.npv && 1 - result.npv.estimate, "control")),
          ],
          handle: fractionHandle("prevalence", "Prevalence", prevalence, { x: before, y: before }),
        },
        iconArray(result.people, labels),
      ],
      tables: [
        {
          id: "measures",
          title: "Every measure",
          columns: estimateColumns,
          rows: [...countsRows(result), ...estimateRows(["binormalAuc", "constantDorAuc"], result)],
          note: `At ${whose}. Proportions have Wilson intervals, and ratios log intervals${result.halfAdded ? ", with 0.5 added to every cell" : ""}.`,
        },
        cellsTable(result.cells, labels, "The table as entered"),
      ],
    };
  },
});
