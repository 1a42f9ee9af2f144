// Controls for a table's columns and for their values.
import { type ColumnOutline, levelKey, type Outline } from "aucalc";
import { html, nothing, type TemplateResult } from "lit-html";
import { people } from "../../figure/format.ts";
import { type ColumnKind, printNames, type ValuesKind } from "../../params/data-kinds.ts";
import { namesIn } from "../../params/list-text.ts";
import { readOr } from "../../params/number-text.ts";
import { columnNamed, couldBeMarker, valuesOf } from "../../views/questions/columns.ts";
import type { Host } from "../host.ts";
import type { Field } from "./number-field.ts";
import { type Options, select, selectField } from "./select.ts";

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
      any: where(() => true),
    });
  return optionLists.get(outline)![role];
}

export function columnControl(field: Field, kind: ColumnKind, host: Host): TemplateResult {
  const options = columnOptions(host.outcome.data?.outline, kind.role);
  return selectField(field, field.placeholder === undefined ? options : [["", field.placeholder], ...options]);
}

const includes = (list: string[], label: string): boolean => list.some((each) => levelKey(each) === levelKey(label));

/** Where no value marks controls and only one is still open, it must be that one. */
function withLastAsControls(roles: string[]): string[] {
  const forced = !roles.includes("control") && roles.filter((role) => role === "").length === 1;
  return roles.map((role) => role || (forced ? "control" : ""));
}

/** Each value of the outcome is a case, a control, or left out. */
function eventControl(
  field: Field,
  kind: ValuesKind,
  levels: NonNullable<ColumnOutline["levels"]>,
  host: Host,
): TemplateResult {
  const cases = readOr(() => kind.parse(field.text), []);
  const controls = namesIn(host.settings["nonevent"]);
  // Settings name only the cases and the controls, so roles wait here until every value has one.
  const keyFor = (event: string): string =>
    `roles ${host.settings["outcome"]} ${event} ${levels.map(({ label }) => label)}`;
  const waiting = controls.length === 0 ? host.recall(keyFor(field.text))?.split(",") : undefined;
  const roles = levels.map(({ label }, i) =>
    includes(cases, label)
      ? "case"
      : includes(controls, label)
        ? "control"
        : controls.length > 0
          ? "out"
          : (waiting?.[i] ?? ""),
  );
  const shown = withLastAsControls(roles);
  const assign = (index: number, role: string): void => {
    const next =
      levels.length === 2
        ? shown.map((_, i) => (i === index ? role : role === "case" ? "control" : "case"))
        : withLastAsControls(shown.with(index, role));
    const having = (wanted: string): string[] => levels.filter((_, i) => next[i] === wanted).map(({ label }) => label);
    const event = kind.print(having("case"));
    const settled = !next.includes("") && next.includes("control");
    host.remember(keyFor(event), settled ? undefined : next.join());
    host.replace({
      ...host.settings,
      event,
      nonevent: settled && (levels.length > 2 || levels[1]?.label === "") ? printNames(having("control")) : "",
    });
  };
  const options: Options = [
    ["case", "Cases"],
    ["control", "Controls"],
    ...(levels.length > 2 ? [["out", "Left out"] as const] : []),
  ];
  const row = ({ label, count }: (typeof levels)[number], i: number): TemplateResult =>
    html`<div class="entry level">
      <span>${label || "Empty"} <small>(${people(count)})</small></span
      >${select({ ...field, id: `event-${i + 1}`, label: `Rows with ${label || "an empty cell"}`, text: shown[i]!, invalid: field.invalid && shown[i] === "", set: (role) => assign(i, role) }, options)}
    </div>`;
  return html`${levels.map(row)}`;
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
  if (kind.control === "event") return eventControl(field, kind, valuesOf(column), host);
  return labels.length > 2 || field.text ? groupsControl(field, labels) : nothing;
}
