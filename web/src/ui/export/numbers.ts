import { html, type TemplateResult } from "lit-html";
import { chartNumbers } from "../../figure/chart-table.ts";
import type { Chart } from "../../figure/charts.ts";
import { plainTable } from "../table-markup.ts";

/** A chart's data, to be read. */
export function numbers(chart: Chart): TemplateResult {
  const { columns, formats, rows } = chartNumbers(chart);
  const printed = rows.map((row) => row.map((cell, i) => (typeof cell === "number" ? formats[i]!(cell) : cell)));
  return html`<div class="numbers">
    ${plainTable({ title: `Numbers behind ${chart.title}`, columns, rows: printed })}
  </div>`;
}
