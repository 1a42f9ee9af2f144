import { html, type TemplateResult } from "lit-html";
import type { Field } from "./number-field.ts";
import { typed } from "./typing.ts";

export function nameField({ id, label, text, describedBy, invalid, set }: Field): TemplateResult {
  return html`<div class="entry wrapping">
    <label for=${id}>${label}</label
    ><input type="text" id=${id} aria-describedby=${describedBy} aria-invalid=${invalid} ${typed(text, set)} />
  </div>`;
}
