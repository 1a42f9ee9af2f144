// The first rows of the table, as they were read.
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { counted } from "../figure/format.ts";
import { examples } from "../views/examples/index.ts";
import type { Host } from "./host.ts";
import { plainTable } from "./table-markup.ts";

const mostColumns = 30;

/** It stays, even where the example's rows are not shown. */
export function exampleCredit({ settings }: Host): unknown {
  const credit = examples.get(settings["example"] ?? "")?.credit;
  return credit ? html`<p class="caption credit">${credit}</p>` : nothing;
}

export function previewPanel({ outcome: { data }, standalone }: Host): unknown {
  if (!data) return nothing;
  const { rowCount, columns, preview } = data.outline;
  const title = `${data.name}: ${counted(rowCount, "row")}, ${counted(columns.length, "column")}`;
  const shown = {
    title,
    columns: columns.slice(0, mostColumns).map(({ name }) => name),
    rows: preview.map((row) => row.slice(0, mostColumns)),
  };
  return guard(
    [data.outline],
    () =>
      html`<section class="table preview" data-panel="preview">
        <header><h2 aria-level=${standalone ? 2 : 3}>${title}</h2></header>
        ${plainTable(shown)}
        <p class="caption">The first rows${columns.length > mostColumns ? " and columns" : ""}, as read.</p>
      </section>`,
  );
}
