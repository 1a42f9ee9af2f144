// A number's text field and slider.
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { bareNumber, readOr } from "../../params/number-text.ts";
import { spoken } from "../../params/percent-text.ts";
import { nearest } from "../../params/scales.ts";
import { type Layout, percentEntry } from "./percent-entry.ts";
import { type NumberField, textField } from "./text-field.ts";

export type { NumberField };
export type Field = Omit<NumberField, "kind">;

function position({ kind, text, resting, labelled }: NumberField): number {
  const { min, max, stops } = kind.scale;
  const rest = resting ?? stops?.[0] ?? min;
  const value = text === "" || labelled ? rest : readOr(() => kind.parse(text), rest);
  return stops ? nearest(stops, value) : Math.min(max, Math.max(min, value));
}

/** A number's text field in its surroundings. */
export function numberEntry(field: NumberField, layout: Layout): unknown {
  return field.kind.percent ? percentEntry(field, layout) : layout(textField(field), nothing);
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
    aria-valuetext=${spoken(field.kind, field.text) || (field.placeholder ?? "empty")}
    @input=${slide}
  />`;
}

export function numberField(field: NumberField, sliding = field): TemplateResult {
  const layout: Layout = (input, note) =>
    html`<div class="entry"><label for=${field.id}>${field.label}</label>${input}</div>
      ${slider(sliding)}${note}`;
  return html`${numberEntry(field, layout)}`;
}

/** Two fields on one line. Their sliders appear once there is a range to move. */
export function rangeField(label: string, low: NumberField, high: NumberField): TemplateResult {
  return html`<div class="entry range">
      <label for=${low.id}>${label}</label>${textField(low)}<span aria-hidden="true">to</span>${textField(high)}
    </div>
    ${low.text && high.text ? html`<div class="entry">${slider(low)}${slider(high)}</div>` : nothing}`;
}

/** For an AUC of 80, or a prevalence of 4 from a link or an attribute, where a bare number is a fraction. */
export function percentOffer({
  kind,
  text,
  set,
}: Pick<NumberField, "kind" | "text" | "set">): TemplateResult | typeof nothing {
  const value = bareNumber(text) ?? 0;
  if (!kind.share || value <= 1 || value > 100) return nothing;
  return html`<button type="button" @click=${() => set(`${value}%`)}>Use ${value}%</button>`;
}
