import { html, nothing, type TemplateResult } from "lit-html";
import type { Table } from "../figure/types.ts";

export function tableMarkup({ title, columns, rows }: Pick<Table, "title" | "columns" | "rows">): TemplateResult {
  return html`<div class="scroller" tabindex="0" role="group" aria-label=${title}>
    <table>
      <thead>
        <tr>
          ${columns.map((column) => html`<th scope="col">${column}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          ([name, ...cells]) =>
            html`<tr>
              <th scope="row">${name}</th>
              ${cells.map((cell) => html`<td>${cell}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}

export function tablePanel(table: Table): TemplateResult {
  return html`<section class="table ${table.columns.length > 3 ? "wide" : ""}" data-panel=${table.id}>
    <header><h2>${table.title}</h2></header>
    ${tableMarkup(table)} ${table.note ? html`<p class="caption">${table.note}</p>` : nothing}
  </section>`;
}
