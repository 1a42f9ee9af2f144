import { html, nothing, type TemplateResult } from "lit-html";
import { type Chart, handlesOf } from "../figure/charts.ts";
import { awaitedPacks } from "../packs/packs.ts";
import { liveChart } from "./charts/live-chart.ts";
import exporting from "./export/exports.pack.ts";
import type { Host } from "./host.ts";

export function chartPanel(chart: Chart, host: Host, magnify = 1): TemplateResult {
  const { theme } = host;
  const handleSettings = handlesOf(chart).map(({ parameter }) =>
    host.presentation.hasControl(parameter) ? (host.settings[parameter] ?? "") : undefined,
  );
  const drawer = host.recall(`drawer ${chart.id}`);
  const awaited = drawer && awaitedPacks(host.redraw);
  const opened = awaited ? undefined : drawer;
  const open = (name: string | undefined): void => host.remember(`drawer ${chart.id}`, name);
  const { plotHeight } = host.presentation;
  return html`<figure data-panel=${chart.id}>
    <header>
      <h2 aria-level=${host.standalone ? 2 : 3}>${chart.title}</h2>
      <button
        type="button"
        class="plain"
        aria-expanded=${drawer === "Numbers"}
        aria-label="Numbers behind ${chart.title}"
        @click=${() => open(drawer === "Numbers" ? undefined : "Numbers")}
      >
        Numbers
      </button>
      <button
        type="button"
        class="plain"
        aria-haspopup="dialog"
        aria-label="Save ${chart.title}"
        @click=${() => open("Save")}
      >
        Save
      </button>
    </header>
    ${opened === "Save" ? exporting.saveDialog(chart, host, () => open(undefined)) : nothing}
    <div><div>${awaited ? html`<p class="note" role="status">${awaited}</p>` : nothing}</div></div>
    <div
      class="plot"
      ${liveChart({ chart, theme, plotHeight, magnify, handleSettings, set: host.set, urgent: host.printing })}
    ></div>
    <figcaption class="caption">
      ${chart.caption}
      ${handleSettings[0] !== undefined && handlesOf(chart)[0]!.stops.x.length > 0 && "hint" in chart ? chart.hint : nothing}${opened === "Numbers" ? exporting.numbers(chart) : nothing}
    </figcaption>
  </figure>`;
}
