import { html, nothing, svg, type TemplateResult } from "lit-html";
import { chartNumbers } from "../figure/chart-table.ts";
import { shortDecimal } from "../figure/format.ts";
import { dashPatterns, type Theme } from "../figure/palette.ts";
import type { Chart } from "../figure/charts.ts";
import { awaitedPacks } from "../packs/packs.ts";
import { type LegendEntry, legendOf } from "./charts/legend.ts";
import { liveChart } from "./charts/live-chart.ts";
import exporting from "./export/exports.pack.ts";
import type { Host } from "./host.ts";
import { plainTable } from "./table-panel.ts";

function swatch({ symbol, paint, dash }: LegendEntry, theme: Theme): TemplateResult {
  const [solid, faint, dashes] = [theme.solid[paint], theme.faint[paint], dashPatterns[dash].join(" ") || "none"];
  if (symbol === "line")
    return svg`<path d="M0 6h22" stroke=${solid} stroke-width="2.25" stroke-dasharray=${dashes} />`;
  if (symbol === "block")
    return svg`<path d="M4 1h17v10H4z" fill=${faint} stroke=${solid} stroke-width="0.75" stroke-dasharray=${dashes} />`;
  return svg`<circle cx="16" cy="6" r="4" fill=${symbol === "dot" ? solid : faint} stroke=${symbol === "pale-dot" ? "none" : solid} />`;
}

function numbers(chart: Chart): TemplateResult {
  const { columns, rows } = chartNumbers(chart);
  const printed = rows.map((row) => row.map((cell) => (typeof cell === "number" ? shortDecimal(cell) : cell)));
  return html`<div class="numbers">
    ${plainTable({ title: `Numbers behind ${chart.title}`, columns, rows: printed })}
  </div>`;
}

function saveChart(chart: Chart, host: Host): TemplateResult {
  const awaited = awaitedPacks(host.redraw);
  return awaited ? html`<p class="note" role="status">${awaited}</p>` : exporting.saveChart(chart, host);
}

export function chartPanel(chart: Chart, host: Host): TemplateResult {
  const { theme } = host;
  const moved = chart.kind === "plot" ? chart.handle?.parameter : undefined;
  const handleSetting =
    moved !== undefined && host.presentation.hasControl(moved) ? (host.settings[moved] ?? "") : undefined;
  const drawer = host.recall(`drawer ${chart.id}`);
  const opener = (name: string, description: string): TemplateResult =>
    html`<button
      type="button"
      class="plain"
      aria-expanded=${drawer === name}
      aria-label="${description} ${chart.title}"
      @click=${() => host.remember(`drawer ${chart.id}`, drawer === name ? undefined : name)}
    >
      ${name}
    </button>`;
  const { plotHeight } = host.presentation;
  return html`<figure data-panel=${chart.id}>
    <header>
      <h2 aria-level=${host.standalone ? 2 : 3}>${chart.title}</h2>
      ${opener("Numbers", "Numbers behind")}${opener("Save", "Save")}
    </header>
    <div>
      ${drawer === "Save" ? saveChart(chart, host) : nothing}
      <ul class="legend">
        ${legendOf(chart).map((entry) => html`<li><svg width="22" height="12" aria-hidden="true">${swatch(entry, theme)}</svg>${entry.label}</li>`)}
      </ul>
    </div>
    <div
      class="plot"
      ${liveChart({ chart, theme, plotHeight, handleSetting, set: host.set, urgent: host.printing })}
    ></div>
    <figcaption class="caption">
      ${chart.caption}
      ${handleSetting !== undefined && chart.kind === "plot" ? chart.hint : nothing}${drawer === "Numbers" ? numbers(chart) : nothing}
    </figcaption>
  </figure>`;
}
