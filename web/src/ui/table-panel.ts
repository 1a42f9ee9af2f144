import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { people } from "../figure/format.ts";
import type { Table } from "../figure/types.ts";
import { awaitedPacks } from "../packs/packs.ts";
import { action } from "./actions.ts";
import exporting from "./export/exports.pack.ts";
import { selectable } from "./export/selectable.ts";
import type { Host } from "./host.ts";
import { rowMarkup, scroller } from "./table-markup.ts";

/** A sortable table shows this many rows until more are asked for. */
const firstRows = 15;

/** Rows without a value go last, either way. */
function sortedRows(keys: NonNullable<Table["sorting"]>["keys"], column: number, sign: number): number[] {
  const { compare } = new Intl.Collator("en", { numeric: true });
  return Array.from(keys.keys()).toSorted((i, j) => {
    const [a, b] = [keys[i]![column], keys[j]![column]];
    if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
    return sign * (typeof a === "number" ? a - (b as number) : compare(a, b as string));
  });
}

/** The column that a sortable table is sorted by, which way, and how many rows show. */
function orderOf({ id, sorting }: Table, host: Host): [number, number, number] {
  const [column = sorting!.column, sign = -1, shown = firstRows] =
    host.recall(`order ${id}`)?.split(" ").map(Number) ?? [];
  return [column, sign, shown];
}

/** All its rows, in the order that the user chose. */
function asSorted(table: Table, host: Host): Table {
  if (!table.sorting) return table;
  const [column, sign] = orderOf(table, host);
  return { ...table, rows: sortedRows(table.sorting.keys, column, sign).map((i) => table.rows[i]!) };
}

function body(table: Table, host: Host): unknown {
  const { id, title, columns, rows, choices, current, sorting } = table;
  const choosable = choices?.[0] && Object.keys(choices[0]).every(host.presentation.hasControl);
  const row = (i: number): TemplateResult => {
    const [name, ...cells] = rows[i]!;
    const choose = (): void => host.setAll(choices![i]!);
    return rowMarkup(
      choosable ? html`<button type="button" class="link" @click=${choose}>${name}</button>` : name,
      cells,
      i === current,
    );
  };
  if (!sorting)
    return scroller(
      title,
      columns.map((column) => html`<th scope="col">${column}</th>`),
      rows.map((_, i) => row(i)),
    );

  const [column, sign, shown] = orderOf(table, host);
  const arrange = (...order: number[]): void => host.remember(`order ${id}`, order.join(" "));
  const heading = (label: string, i: number): TemplateResult =>
    html`<th scope="col" aria-sort=${i !== column ? nothing : sign > 0 ? "ascending" : "descending"}>
      <button type="button" class="link" @click=${() => arrange(i, i === column ? -sign : i === 0 ? 1 : -1, shown)}>
        ${label}
      </button>
    </th>`;
  return guard([rows, columns.join(), column, sign, shown], () => [
    scroller(title, columns.map(heading), sortedRows(sorting.keys, column, sign).slice(0, shown).map(row)),
    shown < rows.length
      ? html`<div class="buttons">
          <button type="button" @click=${() => arrange(column, sign, shown + 100)}>
            Show more of the ${people(rows.length)}
          </button>
        </div>`
      : nothing,
  ]);
}

export function tablePanel(table: Table, host: Host): TemplateResult {
  const [statusKey, textKey] = [`copy ${table.id}`, `copy by hand ${table.id}`];
  const copyTable = async (): Promise<void> => {
    const whole = awaitedPacks() ?? host.wholeTable(asSorted(table, host));
    const { status, byHand } = typeof whole === "string" ? { status: whole } : await exporting.copyTable(whole);
    host.remember(statusKey, status);
    host.remember(textKey, byHand);
    if (status === "Copied") setTimeout(() => host.remember(statusKey, undefined), 2500);
  };
  const byHand = host.recall(textKey);
  return html`<section
    class="table ${table.columns.length > 3 || table.rows[1]?.[1]?.includes("(") ? "wide" : ""} ${table.rows.some(([name]) => name?.includes(" ")) ? "worded" : ""}"
    data-panel=${table.id}
  >
    <header>
      <h2 aria-level=${host.standalone ? 2 : 3}>${table.title}</h2>
      <span class="help" role="status">${host.recall(statusKey) ?? ""}</span>
      <button type="button" class="plain" aria-label="Copy the table: ${table.title}" @click=${copyTable}>Copy</button>
    </header>
    ${byHand ? selectable(`${table.title}, as text`, byHand) : nothing} ${body(table, host)}
    ${table.actions ? html`<div class="buttons">${table.actions.map((each) => action(each, host))}</div>` : nothing}
    ${table.note ? html`<p class="caption">${table.note}</p>` : nothing}
  </section>`;
}
