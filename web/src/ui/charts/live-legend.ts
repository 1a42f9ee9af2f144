// A chart's legend on the screen: in an empty corner of its plot, or else above it.
import { html, render, svg, type TemplateResult } from "lit-html";
import { join } from "lit-html/directives/join.js";
import { dashPatterns, type Theme } from "../../figure/palette.ts";
import type { Scene } from "./chartjs/options.ts";
import { emptyCorner } from "./corner.ts";
import { lineHeight } from "./layout.ts";
import { type LegendEntry, legendOf } from "./legend.ts";

function swatch({ symbol, paint, dash, weight }: LegendEntry, theme: Theme): TemplateResult {
  const [solid, faint, dashes] = [theme.solid[paint], theme.faint[paint], dashPatterns[dash].join(" ") || "none"];
  const edge = symbol === "wash" || symbol === "pale-dot" ? "none" : solid;
  if (symbol === "line")
    return svg`<path d="M0 6h22" stroke=${solid} stroke-width=${weight} stroke-dasharray=${dashes} />`;
  if (symbol === "block" || symbol === "wash")
    return svg`<path d="M1 1h20v10H1z" fill=${faint} stroke=${edge} stroke-dasharray=${dashes} />`;
  return svg`<circle cx="11" cy="6" r="4" fill=${symbol === "dot" ? solid : symbol === "ring" ? "none" : faint} stroke=${edge} />`;
}

export class LiveLegend {
  readonly #list = Object.assign(document.createElement("ul"), { className: "legend" });

  place({ chart, theme, layout }: Scene, surface: Element, above: Element, magnify: number): void {
    const entries = legendOf(chart);
    const corner = chart.kind === "plot" ? emptyCorner(chart, entries, layout.plot, theme) : undefined;
    const list = this.#list;
    // Further lines of a label are indented by the width of its symbol.
    list.style.cssText = corner
      ? `position:absolute;left:${corner.left}px;top:${corner.top}px;display:block;margin:0;padding-left:26px;text-indent:-26px;font-size:12px;line-height:${lineHeight}px;white-space:nowrap;pointer-events:none`
      : `zoom:${magnify}`;
    render(
      entries.map(
        (entry, i) =>
          html`<li>
            <svg width="22" height="12" aria-hidden="true">${swatch(entry, theme)}</svg
            >${corner ? join(corner.lines[i], html` <br />`) : entry.label}
          </li>`,
      ),
      list,
    );
    const parent = corner ? surface : above;
    if (list.parentNode !== parent) parent.append(list);
  }
}
