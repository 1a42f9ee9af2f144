// An answer that the user gave about the table, in words.
import { html, nothing, type TemplateResult } from "lit-html";
import type { AnswerKind } from "../../params/data-kinds.ts";
import { readOr } from "../../params/number-text.ts";
import type { Field } from "./number-field.ts";

export function answerControl({ label, text, set }: Field, kind: AnswerKind): TemplateResult | typeof nothing {
  if (text === "") return nothing;
  return html`<div class="entry level">
    <span>${readOr(() => kind.says(kind.parse(text)), label)}</span
    ><button type="button" aria-label="Ask again: ${label}" @click=${() => set("")}>Ask again</button>
  </div>`;
}
