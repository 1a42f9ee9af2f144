import { html, nothing, type TemplateResult } from "lit-html";
import type { Table } from "../figure/types.ts";

export function scroller(title: string, head: unknown, rows: unknown): TemplateResult {
  return html`<div class="scroller" tabindex="0" role="group" aria-label=${title}>
    <table>
      <thead>
        <tr>
          ${head}
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>
  </div>`;
}

/** A cell may break between a figure and its interval, and nowhere else. */
function cellMarkup(cell: string): TemplateResult {
  const start = cell.endsWith(")") ? cell.lastIndexOf(" (") + 1 || cell.length : cell.length;
  return html`<td><span>${cell.slice(0, start)}</span><small>${cell.slice(start)}</small></td>`;
}

export function rowMarkup(name: unknown, cells: string[], current = false): TemplateResult {
  return html`<tr aria-current=${current || nothing}>
    <th scope="row">${name}</th>
    ${cells.map(cellMarkup)}
  </tr>`;
}

export function plainTable({ title, columns, rows }: Pick<Table, "title" | "columns" | "rows">): TemplateResult {
  return scroller(
    title,
    columns.map((column) => html`<th scope="col">${column}</th>`),
    rows.map(([name, ...cells]) => rowMarkup(name, cells)),
  );
}
