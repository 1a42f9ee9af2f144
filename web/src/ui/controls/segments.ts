import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";

export interface Segment {
  label: string;
  chosen: boolean;
  choose(): void;
}

/** A row of radio buttons. */
export function segments(name: string, label: string, options: Segment[]): TemplateResult {
  return html`<fieldset class="segments">
    <legend>${label}</legend>
    <div>
      ${options.map((option) => html`<label><input type="radio" name=${name} .checked=${live(option.chosen)} @change=${option.choose} /><span>${option.label}</span></label>`)}
    </div>
  </fieldset>`;
}
