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
  const learned = [development.fitted && "models", !values.thresholds && "thresholds"].filter(Boolean).join(" and ");
  const source = learned ? `The ${learned} come from` : "There are";
  return `Validation, where ${values.validateOn}: ${lowerFirst(rowsUsed(validation, { ...values, validateOn: undefined }, labels))} ${source} ${sampleStated(development, labels)}${lost}.`;
}

/** One note for each part, and then those that both have. */
export function bothNotes(validation: Scored, development: Scored): string[] {
  const own = ({ notes, part }: Scored, other: Scored): string[] => {
    const text = notes.filter((note) => !other.notes.includes(note)).join(" ");
    return text ? [`In the ${part} rows: ${text}`] : [];
  };
  const isRepeated = (note: string): boolean => development.notes.includes(note);
  return [...own(validation, development), ...own(development, validation), ...validation.notes.filter(isRepeated)];
}
