// The whole of one calculator: question, answer, controls, charts, tables and method.
import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { writeLink } from "../params/link.ts";
import { canonical } from "../params/settings.ts";
import { action } from "./actions.ts";
import { answerPanel } from "./answer-panel.ts";
import { chartPanel } from "./chart-panel.ts";
import { form } from "./controls/form.ts";
import dataControls from "./data-controls.pack.ts";
import { embedFooter } from "./embed-footer.ts";
import type { Host } from "./host.ts";
import { tablePanel } from "./table-panel.ts";

function title(host: Host): TemplateResult {
  const { view, standalone, outcome } = host;
  const reportable = view.data && outcome.figure && !outcome.progress;
  return html`<header class="title">
    <h1 aria-level=${standalone ? 1 : 2}>${view.question}</h1>
    <p>${view.intro}</p>
    <div class="buttons">
      ${standalone && !host.presentation.hasPanel("tables") ? html`<a href=${writeLink(view.name, { ...canonical(view, host.settings), ...host.lasting })}>Show the whole view</a>` : nothing}${standalone ? html`<a href=${writeLink(view.name, view.example ?? {})}>Reset to the example</a>` : nothing}${reportable ? action({ label: "Save a report", save: "report" }, host) : nothing}
    </div>
  </header>`;
}

/** Without a present figure, the last one is invisible but holds its place, so that the page does not jump. */
export function calculator(host: Host): TemplateResult {
  const {
    view,
    presentation: { hasPanel },
    outcome,
    lastFigure,
  } = host;
  const controls = form(host);
  const charts = lastFigure?.charts.filter(({ id }) => hasPanel(id, "charts")) ?? [];
  const tables = (outcome.problems.length === 0 && lastFigure?.tables.filter(({ id }) => hasPanel(id, "tables"))) || [];
  const preview = outcome.data ? dataControls.previewPanel(host) : nothing;
  const withheld = outcome.figure ? "" : "withheld";
  return html` ${hasPanel("title") ? title(host) : nothing}
    <div class="body ${controls === nothing ? "" : "with-controls"}">
      ${answerPanel(host)} ${controls}
      <div class="output">
        ${outcome.problems.length > 0 ? preview : nothing}
        <div class="charts ${withheld}">
          ${repeat(
            charts,
            ({ id }) => id,
            (chart) => chartPanel(chart, host),
          )}
        </div>
        <div class="tables ${withheld}">
          ${repeat(
            tables,
            ({ id }) => id,
            (table) => tablePanel(table, host),
          )}
        </div>
        ${outcome.problems.length > 0 ? nothing : preview}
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
