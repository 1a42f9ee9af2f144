// The figure for two curves.
import type { CompareResult } from "aucalc";
import type { Figure } from "../../figure/types.ts";
import { carryGain } from "../shared/carry.ts";
import { directionStated, isOnShape, rowsUsed } from "../shared/data-words.ts";
import { keyFigure } from "../shared/rows.ts";
import { horizonSlider } from "../time/charts.ts";
import { earlierHorizon } from "../time/words.ts";
import type { Labels } from "../view.ts";
import { compareAnswer, compareDetail, nameOf, type Values } from "./answer.ts";
import { compareCharts } from "./charts.ts";
import { compareTables } from "./tables.ts";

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

export function compareFigure(result: CompareResult, values: Values, labels: Labels): Figure {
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
}
