import type { ComparedCurve, CompareResult, Judgement } from "aucalc";
import { interval, people, pNumber, ratio, withInterval } from "../../figure/format.ts";
import type { Table } from "../../figure/types.ts";
import { areaRows, areasNote, shapeRows } from "../shared/areas.ts";
import { rangeStated } from "../shared/data-words.ts";
import { type Measure, measures, show } from "../shared/measures.ts";
import type { Labels } from "../view.ts";
import { nameOf, type Values } from "./answer.ts";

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

export function compareTables(result: CompareResult, values: Values, labels: Labels): Table[] {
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
      note: areasNote(result),
    },
  ];
}
