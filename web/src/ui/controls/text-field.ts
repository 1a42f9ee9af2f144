// The text field of a number.
import { html, nothing, type TemplateResult } from "lit-html";
import type { NumberKind } from "../../params/kinds.ts";
import { typed } from "./typing.ts";

export interface NumberField {
  id: string;
  label: string;
  kind: NumberKind;
  text: string;
  placeholder?: string;
  /** Where the slider rests while the field is empty. */
  resting?: number;
  /** Whether its text may be a label, which says nothing of where the slider is. */
  labelled?: boolean;
  /** The ids of its help and its error message. */
  describedBy: string;
  invalid: boolean;
  set(text: string): void;
}

/** A phone's keypad for decimals has no minus sign. */
function keyboardFor({ scale: { min, stops } }: NumberKind): string {
  return (stops?.[0] ?? min) < 0 ? "text" : "decimal";
}

export function textField(field: NumberField): TemplateResult {
  return html`<input
    type="text"
    class="number"
    id=${field.id}
    name=${field.id}
    inputmode=${field.labelled ? "text" : keyboardFor(field.kind)}
    enterkeyhint="next"
    autocomplete="off"
    spellcheck="false"
    aria-label=${field.label}
    aria-describedby=${field.describedBy}
    aria-invalid=${field.invalid}
    placeholder=${field.placeholder ?? nothing}
    ${typed(field.text, field.set)}
  />`;
}
