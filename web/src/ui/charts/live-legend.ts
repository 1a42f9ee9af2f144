// A chart's legend on the screen: in an empty corner of its plot, or else above it.
import { html, render, svg, type TemplateResult } from "lit-html";
import { join } from "lit-html/directives/join.js";
import type { Scene } from "./chartjs/options.ts";
import { emptyCorner } from "./corner.ts";
import { across, lineHeight } from "./layout.ts";
import { type LegendEntry, legendOf } from "./legend.ts";

function swatch({ radius, fill, stroke = "none", weight = 1, dash = [] }: LegendEntry): TemplateResult {
  const d = radius ? "M7 6a4 4 0 0 0 8 0 4 4 0 0 0-8 0" : fill ? "M1 1h20v10H1z" : "M0 6h22";
  return svg`<path d=${d} fill=${fill ?? "none"} stroke=${stroke} stroke-width=${weight} stroke-dasharray=${dash.join(" ") || "none"} />`;
}

export class LiveLegend {
  readonly #list = Object.assign(document.createElement("ul"), { className: "legend" });

  place({ chart, theme, layout }: Scene, surface: Element, above: Element, magnify: number): void {
    const entries = legendOf(chart, theme);
    const corner = chart.kind === "plot" ? emptyCorner(chart, entries, layout.plot, theme) : undefined;
    const list = this.#list;
    // Further lines of a label are indented by the width of its symbol.
    list.style.cssText = corner
      ? `position:absolute;left:${corner.left}px;top:${corner.top}px;display:block;margin:0;padding-left:26px;text-indent:-26px;font-size:12px;line-height:${lineHeight}px;white-space:nowrap;pointer-events:none`
      : `zoom:${magnify}`;
    // A legend that dodged the handle's line would jump during a drag, so the line passes behind it.
    const line = chart.kind === "plot" && chart.handle ? across(chart, layout.plot, chart.handle.x) : -1;
    if (corner && line > corner.left && line < corner.left + corner.width) list.style.background = theme.solid.paper;
    render(
      entries.map(
        (entry, i) =>
          html`<li>
            <svg width="22" height="12" aria-hidden="true">${swatch(entry)}</svg
            >${corner ? join(corner.lines[i], html` <br />`) : entry.label}
          </li>`,
      ),
      list,
    );
    const parent = corner ? surface : above;
    if (list.parentNode !== parent) parent.append(list);
  }
}
