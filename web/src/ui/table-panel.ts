import { html, nothing, type TemplateResult } from "lit-html";
import { clipboardTable, delimited } from "../figure/spreadsheet.ts";
import type { Table } from "../figure/types.ts";
import { copy } from "./export/deliver.ts";
import { selectable } from "./export/selectable.ts";
import type { Host } from "./host.ts";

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

export function tablePanel(table: Table, host: Host): TemplateResult {
  const key = `copy ${table.id}`;
  const copyTable = async (): Promise<void> => {
    const copied = await copy({ "text/html": clipboardTable(table), "text/plain": delimited(table, "\t") });
    host.remember(key, copied ? "done" : "blocked");
    if (copied) setTimeout(() => host.remember(key, undefined), 2500);
  };
  const blocked = host.recall(key) === "blocked";
  return html`<section class="table ${table.columns.length > 3 ? "wide" : ""}" data-panel=${table.id}>
    <header>
      <h2 aria-level=${host.standalone ? 2 : 3}>${table.title}</h2>
      <span class="help" role="status"
        >${host.recall(key) === "done" ? "Copied" : blocked ? "Copying is blocked: select the text below" : ""}</span
      >
      <button type="button" class="plain" aria-label="Copy the table: ${table.title}" @click=${copyTable}>Copy</button>
    </header>
    ${blocked ? selectable(`${table.title}, as text`, delimited(table, "\t")) : nothing} ${tableMarkup(table)}
    ${table.note ? html`<p class="caption">${table.note}</p>` : nothing}
  </section>`;
}
