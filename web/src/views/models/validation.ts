// Where some rows are kept for validation, they lead, and the development stands beside them.
import { lowerFirst, people } from "../../figure/format.ts";
import type { Panel } from "../../figure/charts.ts";
import type { Panels } from "../../figure/sections.ts";
import { rowsUsed } from "../shared/data-words.ts";
import type { Labels } from "../view.ts";
import { modelsCharts } from "./charts.ts";
import { modelsTables } from "./tables.ts";
import type { Scored, Values } from "./values.ts";
import { sampleStated } from "./words.ts";

const repeated = /^(decision|roc|calibration|summary|measures|steps)/;

/** The main charts and tables once more, for the development rows. */
export function developmentPanels(development: Scored, values: Values, labels: Labels): Panels {
  const again = <P extends Panel>(panels: P[]): P[] =>
    panels
      .filter(({ id }) => repeated.test(id))
      .map((panel) => ({ ...panel, id: `development-${panel.id}`, title: `${panel.title}, in development` }));
  const charts = modelsCharts(development, values, labels).map((chart) => ({
    ...chart,
    handle: undefined,
    hint: undefined,
  }));
  return { charts: again(charts), tables: again(modelsTables(development, values, labels)) };
}

export function bothUsed(validation: Scored, development: Scored, values: Values, labels: Labels): string {
  const lost = development.excluded > 0 ? `, after leaving out ${people(development.excluded)}` : "";
  return `Validation, where ${values.validateOn}: ${lowerFirst(rowsUsed(validation, { ...values, validateOn: undefined }, labels))} The thresholds${development.fitted ? " and the models" : ""} come from ${sampleStated(development, labels)}${lost}.`;
}

/** Each says which rows it is about, unless both have it. */
export function bothNotes(validation: Scored, development: Scored): string[] {
  const own = ({ notes, part }: Scored, other: Scored): string[] =>
    notes.filter((note) => !other.notes.includes(note)).map((note) => `In the ${part} rows: ${note}`);
  const isRepeated = (note: string): boolean => development.notes.includes(note);
  return [...own(validation, development), ...own(development, validation), ...validation.notes.filter(isRepeated)];
}
