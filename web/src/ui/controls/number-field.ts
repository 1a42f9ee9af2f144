// A number's text field and slider.
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { NumberKind } from "../../params/kinds.ts";
import { readOr } from "../../params/number-text.ts";
import { nearest } from "../../params/scales.ts";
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

export type Field = Omit<NumberField, "kind">;

function position({ kind, text, resting, labelled }: NumberField): number {
  const { min, max, stops } = kind.scale;
  const rest = resting ?? stops?.[0] ?? min;
  const value = text === "" || labelled ? rest : readOr(() => kind.parse(text), rest);
  return stops ? nearest(stops, value) : Math.min(max, Math.max(min, value));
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
    autocomplete="off"
    spellcheck="false"
    aria-label=${field.label}
    aria-describedby=${field.describedBy}
    aria-invalid=${field.invalid}
    placeholder=${field.placeholder ?? nothing}
    ${typed(field.text, field.set)}
  />`;
}

export function slider(field: NumberField): TemplateResult {
  const { min, max, step, stops } = field.kind.scale;
  const slide = (event: Event): void => {
    const value = (event.target as HTMLInputElement).valueAsNumber;
    field.set(String(stops ? stops[value] : value));
  };
  return html`<input
    type="range"
    class=${field.text.trim() === "" ? "unset" : ""}
    name="${field.id}-slider"
    min=${min}
    max=${max}
    step=${step}
    .value=${live(String(position(field)))}
    aria-label=${field.label}
    aria-valuetext=${field.text || (field.placeholder ?? "empty")}
    @input=${slide}
  />`;
}

export function numberField(field: NumberField, sliding = field): TemplateResult {
  return html`<div class="entry"><label for=${field.id}>${field.label}</label>${textField(field)}</div>
    ${slider(sliding)}`;
}

/** Two fields on one line. Their sliders appear once there is a range to move. */
export function rangeField(label: string, low: NumberField, high: NumberField): TemplateResult {
  return html`<div class="entry range">
      <label for=${low.id}>${label}</label>${textField(low)}<span aria-hidden="true">to</span>${textField(high)}
    </div>
    ${low.text && high.text ? html`<div class="entry">${slider(low)}${slider(high)}</div>` : nothing}`;
}

/** A phone's keypad has no percent sign, so this adds it to a number that needs one. */
export function percentOffer({
  kind,
  text,
  set,
}: Pick<NumberField, "kind" | "text" | "set">): TemplateResult | typeof nothing {
  const value = readOr(() => kind.parse(text), 0);
  if (!kind.share || value <= 1 || value > 100) return nothing;
  return html`<button type="button" @click=${() => set(`${value}%`)}>Use ${value}%</button>`;
}
