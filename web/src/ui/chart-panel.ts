import { html, nothing, type TemplateResult } from "lit-html";
import type { Chart } from "../figure/charts.ts";
import { awaitedPacks } from "../packs/packs.ts";
import { liveChart } from "./charts/live-chart.ts";
import exporting from "./export/exports.pack.ts";
import type { Host } from "./host.ts";

function fromPack(part: "numbers" | "saveChart", chart: Chart, host: Host): TemplateResult {
  const awaited = awaitedPacks(host.redraw);
  return awaited ? html`<p class="note" role="status">${awaited}</p>` : exporting[part](chart, host);
}

export function chartPanel(chart: Chart, host: Host, magnify = 1): TemplateResult {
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
    <div><div>${drawer === "Save" ? fromPack("saveChart", chart, host) : nothing}</div></div>
    <div
      class="plot"
      ${liveChart({ chart, theme, plotHeight, magnify, handleSetting, set: host.set, urgent: host.printing })}
    ></div>
    <figcaption class="caption">
      ${chart.caption}
      ${handleSetting !== undefined && chart.kind === "plot" ? chart.hint : nothing}${drawer === "Numbers" ? fromPack("numbers", chart, host) : nothing}
    </figcaption>
  </figure>`;
}
