// A figure's charts and tables: the open ones, then the sections. A closed section draws nothing.
import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { counted } from "../figure/format.ts";
import { arrange, type Panels } from "../figure/sections.ts";
import { awaitedPacks } from "../packs/packs.ts";
import { writeLink } from "../params/link.ts";
import { canonical } from "../params/settings.ts";
import methods from "../views/methods.pack.ts";
import { chartPanel } from "./chart-panel.ts";
import dataControls from "./data-controls.pack.ts";
import type { Host } from "./host.ts";
import { tablePanel } from "./table-panel.ts";

/** Without a present figure, the last one is invisible but holds its place, so that the page does not jump. */
function panels({ charts, tables }: Panels, host: Host): TemplateResult {
  const withheld = host.outcome.figure ? "" : "withheld";
  return html`<div class="charts ${withheld}">
      ${repeat(
        charts,
        ({ id }) => id,
        (chart) => chartPanel(chart, host),
      )}
    </div>
    <div class="tables ${withheld}">
      ${repeat(
        tables,
        ({ id }) => id,
        (table) => tablePanel(table, host),
      )}
    </div>`;
}

/** "2 charts, 1 table". */
function contents({ charts, tables }: Panels): string {
  return Object.entries({ chart: charts.length, table: tables.length })
    .filter(([, count]) => count > 0)
    .map(([noun, count]) => counted(count, noun))
    .join(", ");
}

function linkTo(id: string, { view, settings, lasting }: Host): TemplateResult {
  const href = writeLink(view.name, { ...canonical(view, settings), ...lasting, at: id });
  return html`<a class="permalink" href=${href}>Link to this section</a>`;
}

function section(id: string, title: string, hint: string, content: () => unknown, host: Host): TemplateResult {
  const open = host.unfolded || host.presentation.isOpen(id);
  const toggled = ({ target }: Event): void => {
    if ((target as HTMLDetailsElement).open !== open) host.noteOpenSections();
  };
  return html`<details class="section ${id === "method" ? id : ""}" data-section=${id} ?open=${open} @toggle=${toggled}>
    <summary>${title}${hint ? html` <small>${hint}</small>` : nothing}</summary>
    ${open ? [html`<div class="contents">${content()}</div>`, host.standalone ? linkTo(id, host) : nothing] : nothing}
  </details>`;
}

export function output(host: Host): TemplateResult {
  const { view, outcome, lastFigure } = host;
  const { hasPanel, picked } = host.presentation;
  const blocked = outcome.problems.length > 0;
  const { open, folded } = arrange(picked ? [] : (view.sections ?? []), {
    charts: lastFigure?.charts.filter(({ id }) => hasPanel(id, "charts")) ?? [],
    tables: (!blocked && lastFigure?.tables.filter(({ id }) => hasPanel(id, "tables"))) || [],
  });
  const preview = (): unknown =>
    outcome.data && hasPanel("preview", "tables") ? dataControls.previewPanel(host) : nothing;
  // A question about the table is answered by looking at its rows.
  return html`<div class="output">
    ${blocked ? preview() : nothing} ${panels(open, host)} ${picked && !blocked ? preview() : nothing}
    <div class="sections">
      ${repeat(
        blocked ? [] : folded,
        ({ id }) => id,
        (each) => section(each.id, each.title, contents(each), () => panels(each, host), host),
      )}
      ${outcome.data && !picked && !blocked ? section("preview", "The first rows, as read", "", preview, host) : nothing}
      ${hasPanel("method") ? section("method", "How this is computed", "", () => awaitedPacks(host.redraw) ?? unsafeHTML(methods.of(view.name)), host) : nothing}
    </div>
    ${outcome.data ? dataControls.exampleCredit(host) : nothing}
  </div>`;
}
