// Controls for a table's columns and for their values.
import type { ColumnOutline, Outline } from "aucalc";
import { html, nothing, type TemplateResult } from "lit-html";
import { type ColumnKind, printNames, type ValuesKind } from "../../params/data-kinds.ts";
import { namesIn } from "../../params/list-text.ts";
import { columnNamed, couldBeMarker, valuesOf } from "../../views/questions/columns.ts";
import type { Host } from "../host.ts";
import type { Field } from "./number-field.ts";
import { eventControl } from "./outcome-roles.ts";
import { type Options, selectField } from "./select.ts";

/** A link may hold a list of any length. */
const mostGrades = 60;
const optionLists = new WeakMap<Outline, Record<ColumnKind["role"], Options>>();

export function columnOptions(outline: Outline | undefined, role: ColumnKind["role"]): Options {
  if (!outline) return [];
  const where = (suits: (column: ColumnOutline) => unknown): Options =>
    outline.columns.filter(suits).map(({ name }) => [name, name]);
  if (!optionLists.has(outline))
    optionLists.set(outline, {
      categories: where(({ levels }) => levels),
      scores: where(couldBeMarker),
      counts: where(({ countable }) => countable),
      weights: where(({ numeric }) => numeric),
      times: where(({ numeric, looksLike }) => numeric || looksLike === "dates"),
      dates: where(({ looksLike }) => looksLike === "dates"),
      any: where(() => true),
    });
  return optionLists.get(outline)![role];
}

export function columnControl(field: Field, kind: ColumnKind, host: Host): TemplateResult {
  const options = columnOptions(host.outcome.data?.outline, kind.role);
  return selectField(field, field.placeholder === undefined ? options : [["", field.placeholder], ...options]);
}

/** Until there is an order, it shows the one that the question offers. */
function gradesControl(field: Field, { outcome }: Host): TemplateResult | typeof nothing {
  const offered = outcome.problems[0]?.remedies?.[0]?.set[field.id];
  const order = namesIn(field.text || offered).slice(0, mostGrades);
  if (!field.text && order.length === 0) return nothing;
  const button = (label: string, grade: string, next: () => string[]): TemplateResult =>
    html`<button type="button" aria-label="${label}: ${grade}" @click=${() => field.set(printNames(next()))}>
      ${label}
    </button>`;
  const row = (grade: string, i: number): TemplateResult =>
    html`<div class="entry level">
      <span>${grade}</span
      >${i === 0 ? nothing : button("Move up", grade, () => order.with(i, order[i - 1]!).with(i - 1, grade))}${button("Remove", grade, () => order.toSpliced(i, 1))}
    </div>`;
  return html`<fieldset>
    <legend>Grades, lowest first</legend>
    ${order.map(row)}
    ${field.text ? html`<div class="buttons"><button type="button" @click=${() => field.set("")}>Ask again</button></div>` : nothing}
  </fieldset>`;
}

function groupsControl(field: Field, labels: string[]): TemplateResult {
  const [first = "", second = ""] = namesIn(field.text);
  const options: Options = labels.map((label) => [label, label]);
  const other = (label: string): string => labels.find((each) => each !== label)!;
  return html`${selectField({ ...field, label: "First group", text: first, set: (label) => field.set(printNames([label, second || other(label)])) }, options)}
  ${selectField({ ...field, id: `${field.id}-2`, label: "Second group", text: second, set: (label) => field.set(printNames([first || other(label), label])) }, options)}`;
}

/** Nothing, where the column raises no question. */
export function valuesControl(field: Field, kind: ValuesKind, host: Host): TemplateResult | typeof nothing {
  if (kind.control === "grades") return gradesControl(field, host);
  const { outline } = host.outcome.data ?? {};
  const column = outline && columnNamed(outline, host.settings[kind.of]);
  if (!column?.levels) return nothing;
  const labels = column.levels.map(({ label }) => label);
  if (kind.control === "event") return eventControl(field, valuesOf(column), host);
  return labels.length > 2 || field.text ? groupsControl(field, labels) : nothing;
}
