// The whole of one calculator: question, answer, controls, charts, tables and method.
import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import type { Chart } from "../figure/types.ts";
import { answerPanel } from "./answer-panel.ts";
import { chartPanel } from "./chart-panel.ts";
import { form } from "./controls/form.ts";
import { embedFooter } from "./embed-footer.ts";
import type { Host } from "./host.ts";
import { tablePanel } from "./table-panel.ts";

/** `charts` are the last ones that could be drawn. Without a figure they are invisible, but hold their place. */
export function calculator(host: Host, charts: Chart[]): TemplateResult {
  const {
    view,
    presentation: { hasPanel },
    outcome: { figure },
  } = host;
  const controls = form(host);
  const tables = figure?.tables.filter(({ id }) => hasPanel(id, "tables")) ?? [];
  return html` ${
      hasPanel("title")
        ? html`<header class="title">
            <h1 aria-level=${host.standalone ? 1 : 2}>${view.question}</h1>
            <p>${view.intro}</p>
            ${host.standalone ? html`<button type="button" class="plain" @click=${host.reset}>Back to the example</button>` : nothing}
          </header>`
        : nothing
    }
    <div class="body ${controls === nothing ? "" : "with-controls"}">
      ${answerPanel(host)} ${controls}
      <div class="output">
        <div class="charts ${figure ? "" : "withheld"}">
          ${repeat(
            charts.filter(({ id }) => hasPanel(id, "charts")),
            ({ id }) => `${view.name} ${id}`,
            (chart) => chartPanel(chart, host),
          )}
        </div>
        <div class="tables">${tables.map((table) => tablePanel(table, host))}</div>
        ${
          hasPanel("method")
            ? html`<details class="method" ?open=${host.printing}>
                <summary>How this is computed</summary>
                ${unsafeHTML(view.method)}
              </details>`
            : nothing
        }
      </div>
    </div>
    ${host.standalone ? nothing : embedFooter(host)}`;
}

export function failure(message: string): TemplateResult {
  return html`<div class="answer blocked" role="alert"><p class="detail">${message}</p></div>`;
}
