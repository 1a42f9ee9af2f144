// A cut-off that was fixed on some rows and scored on the others.
import type { MarkerFigures } from "aucalc";
import { people, say, withInterval } from "../../figure/format.ts";
import type { Sentence, Table } from "../../figure/types.ts";
import { awaitsPrevalence } from "../questions/prevalence.ts";
import { aucLimit } from "../shared/areas.ts";
import { groupSizes, rowsUsed } from "../shared/data-words.ts";
import { measures, predictiveValues, show, testMeasures } from "../shared/measures.ts";
import type { Labels } from "../view.ts";
import { cutoffText, type Shown, type Values } from "./cutoff-text.ts";
import { zonesAlone } from "./zones.ts";

export function developmentStated(developed: MarkerFigures, values: Values): Sentence {
  const { sensitivity, specificity } = developed.atCutoff;
  const rates =
    developed.zones.length > 0
      ? ""
      : `, and the cut-off ${values.cutoff === undefined ? "that they chose " : ""}had a sensitivity of ${show.sensitivity(sensitivity.estimate)} and a specificity of ${show.specificity(specificity.estimate)}`;
  return say`In the development rows the AUC was ${show.auc(developed.auc.estimate)}${rates}. `;
}

export function partsUsed(result: Shown, values: Values, labels: Labels): string {
  return `Validated where ${values.validateOn}: ${rowsUsed(result, values, labels)} Developed on ${groupSizes(result.developed!, labels)}.`;
}

export function validationTable(result: Shown, values: Values, labels: Labels): Table {
  const row = (label: string, cell: (figures: MarkerFigures) => string): string[] => [
    label,
    cell(result.developed!),
    cell(result),
  ];
  const alone = zonesAlone(result, values);
  const shown = alone ? [] : [...testMeasures.slice(0, 4), ...(awaitsPrevalence(values) ? [] : predictiveValues)];
  return {
    id: "validation",
    title: `Development and validation${alone ? "" : `, at ${labels.markerLabel ?? result.marker} ${cutoffText(result.cutoff, result, values)}`}`,
    columns: ["Measure", "Development", "Validation"],
    rows: [
      row(
        `${labels.caseLabel ?? "Cases"}, ${labels.controlLabel ?? "controls"}`,
        ({ cases, controls }) => `${people(cases)}, ${people(controls)}`,
      ),
      row(measures.auc.name, ({ logit }) => withInterval(logit.auc, aucLimit)),
      ...shown.map((name) => row(measures[name].name, ({ atCutoff }) => withInterval(atCutoff[name], show[name]))),
    ],
    note: alone
      ? "Intervals are 95%."
      : `Intervals are 95%. ${values.cutoff === undefined ? "The development rows chose the cut-off, so their figures are apparent." : "The cut-off was given."}`,
  };
}
