// The buttons that save one chart.
import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { chartNumbers } from "../../figure/chart-table.ts";
import { delimited } from "../../figure/spreadsheet.ts";
import type { Chart } from "../../figure/charts.ts";
import type { Host } from "../host.ts";
import { csvFile, download, mayDropDownloads } from "./deliver.ts";
import { chartCanvas, chartSvg, pngOf } from "./picture.ts";
import { selectable } from "./selectable.ts";

const csv = (chart: Chart): string => delimited(chartNumbers(chart), ",");

const formats: Record<
  string,
  { label: string; file(chart: Chart): Blob | Promise<Blob>; byHand(chart: Chart): unknown }
> = {
  svg: {
    label: "SVG",
    file: (chart) => new Blob([chartSvg(chart)], { type: "image/svg+xml" }),
    byHand: (chart) => selectable("The chart as SVG", chartSvg(chart)),
  },
  png: {
    label: "PNG, 300 dpi",
    file: (chart) => pngOf(chartCanvas(chart)),
    byHand: (chart) =>
      Object.assign(chartCanvas(chart), { role: "img", ariaLabel: `${chart.title}: right-click to save` }),
  },
  csv: {
    label: "CSV",
    file: (chart) => csvFile(csv(chart)),
    byHand: (chart) => selectable("The chart’s numbers as CSV", csv(chart)),
  },
};

export function saveChart(chart: Chart, host: Host): TemplateResult {
  const [saved, byHand] = [`saved ${chart.id}`, `by hand ${chart.id}`];
  const last = formats[host.recall(saved) ?? ""];
  const save = async (extension: string): Promise<void> => {
    host.remember(saved, extension);
    host.remember(byHand, mayDropDownloads ? "open" : undefined);
    download(`aucalc-${host.view.name}-${chart.id}.${extension}`, await formats[extension]!.file(chart));
  };
  return html`<div class="save">
    <div class="buttons">
      ${Object.entries(formats).map(([extension, { label }]) => html`<button type="button" @click=${() => save(extension)}>${label}</button>`)}
      ${last ? html`<button type="button" class="plain" @click=${() => host.remember(byHand, "open")}>Nothing saved? Copy it by hand</button>` : nothing}
    </div>
    ${last && host.recall(byHand) ? guard([chart, last], () => last.byHand(chart)) : nothing}
  </div>`;
}
