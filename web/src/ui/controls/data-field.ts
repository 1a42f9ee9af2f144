// A field for one of a column's values. Its slider runs over the data, and it shows a value as the file writes it.
import type { TemplateResult } from "lit-html";
import type { DataSlider } from "../../figure/types.ts";
import { through } from "../../params/scales.ts";
import { type NumberField, numberField } from "./number-field.ts";

export function dataField(field: NumberField, { stops, value, labels, graded }: DataSlider): TemplateResult {
  const labelOf = (text: string): string =>
    labels.find((each) => String(each.value) === text)?.label ?? text.replace(/^=/, "");
  const shown = {
    ...field,
    text: labelOf(field.text),
    placeholder: labelOf(String(value)),
    labelled: labels.length > 0,
  };
  // A bare number is a grade's place in the order, and what is typed is the grade itself.
  const typed = (text: string): void =>
    field.set(graded && text.trim() !== "" && !Number.isNaN(Number(text.replace(",", "."))) ? `=${text}` : text);
  return numberField(
    { ...shown, set: typed },
    { ...shown, kind: { ...field.kind, scale: through(stops) }, resting: value },
  );
}
