// The whole of one calculator: question, answer, controls, charts, tables and method.
import { html, nothing, type TemplateResult } from "lit-html";
import { answerPanel } from "./answer-panel.ts";
import { form } from "./controls/form.ts";
import { embedFooter } from "./embed-footer.ts";
import type { Host } from "./host.ts";
import { output } from "./output.ts";
import { presenter } from "./presenter.ts";
import { title } from "./title.ts";

export function calculator(host: Host): TemplateResult {
  const { presentation, standalone } = host;
  if (standalone && presentation.presented !== undefined) return presenter(host);
  const controls = form(host);
  // A link to a figure opens on that figure, also where the controls would stand above it.
  const parts = standalone && presentation.picked ? [output(host), controls] : [controls, output(host)];
  return html` ${presentation.hasPanel("title") ? title(host) : nothing}
    <div class="body ${controls === nothing ? "" : "with-controls"}">${answerPanel(host)} ${parts}</div>
    ${standalone ? nothing : embedFooter(host)}`;
}

export function failure(message: string): TemplateResult {
  return html`<div class="answer blocked" role="alert"><p class="detail">${message}</p></div>`;
}
