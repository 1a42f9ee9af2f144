// Controls for computed columns and for conditions on rows. Each shows its first values as it is typed.
import { formulaLimits, formulaName, formulaText, type Outline, secondFile } from "aucalc";
import { html, nothing, type TemplateResult } from "lit-html";
import { people } from "../../figure/format.ts";
import { listedFormulas, printFormulas } from "../../params/formula-kinds.ts";
import { parseLargeNumber, readOr } from "../../params/number-text.ts";
import { columnNamed } from "../../views/questions/columns.ts";
import type { Host } from "../host.ts";
import { columnOptions } from "./columns.ts";
import type { Field } from "./number-field.ts";
import { actionMenu, type Options, select } from "./select.ts";
import { filePicker } from "./source.ts";
import { typed } from "./typing.ts";

function formulaField({ id, label, text, describedBy, invalid, set }: Field, example: string): TemplateResult {
  return html`<input
    type="text"
    id=${id}
    aria-label=${label}
    aria-describedby=${describedBy}
    aria-invalid=${invalid}
    placeholder=${example}
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    ${typed(text, set)}
  />`;
}

function firstValues(outline: Outline | undefined, name: string): string {
  const at = outline?.columns.findIndex((column) => column.name === name && column.formula !== undefined) ?? -1;
  return at < 0 ? "" : `${outline!.preview.map((row) => row[at] || "missing").join(", ")}, …`;
}

function computedControl(field: Field, host: Host): TemplateResult {
  const outline = host.outcome.data?.outline;
  const formulas = listedFormulas(field.text);
  const isFree = (name: string): boolean => name.trim() !== "" && !formulas.some(([each]) => each === name);
  const row = ([name, formula]: [string, string], i: number): TemplateResult => {
    const change = (entry: [string, string]): void => field.set(printFormulas(formulas.with(i, entry)));
    const rename = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      if (isFree(input.value)) change([input.value, formula]);
      else input.value = name;
    };
    const [id, set] = [`${field.id}-${i + 1}`, (text: string): void => change([name, text])];
    return html`<div class="entry">
        <input
          type="text"
          id="${id}-name"
          aria-label="Name of computed column ${i + 1}"
          .value=${name}
          @change=${rename}
        />
        <button
          type="button"
          aria-label="Remove ${name}"
          @click=${() => field.set(printFormulas(formulas.toSpliced(i, 1)))}
        >
          Remove
        </button>
      </div>
      ${formulaField({ ...field, id, label: `Formula of ${name}`, text: formula, set }, "a / b, or ln(a)")}
      ${actionMenu(`${id}-column`, `Insert a column into ${name}`, [["", "Insert a column…"], ...columnOptions(outline, "any")], (column) => set(`${formula} ${formulaName(column)}`.trim()))}
      <p class="help" role="status">${firstValues(outline, name)}</p>`;
  };
  const add = (): void => {
    const name = Array.from({ length: formulas.length + 1 }, (_, i) => `computed${i + 1}`).find(isFree)!;
    field.set(printFormulas([...formulas, [name, ""]]));
  };
  return html`<fieldset class="formulas">
    <legend>${field.label}</legend>
    ${formulas.map(row)}
    <div class="buttons">
      <button type="button" ?disabled=${formulas.length >= formulaLimits.columns} @click=${add}>
        Compute a column
      </button>
    </div>
  </fieldset>`;
}

const sameOrNot: Options = [
  ["==", "is"],
  ["!=", "is not"],
];
const inOrder: Options = [
  [">=", "is at least"],
  [">", "is over"],
  ["<=", "is at most"],
  ["<", "is under"],
];

/** Menus that add one comparison to the condition: a column, then how it compares, then with what. */
function builder(field: Field, host: Host): unknown {
  const outline = host.outcome.data?.outline;
  const [columnId, signId, valueId] = [`${field.id}-column`, `${field.id}-sign`, `${field.id}-value`];
  const menu = (id: string, label: string, text: string, options: Options): TemplateResult =>
    select({ id, label, text, describedBy: "", invalid: false, set: (value) => host.remember(id, value) }, options);
  const column = outline && columnNamed(outline, host.recall(columnId));
  const offered = (outline?.columns ?? [])
    .filter(({ numeric, levels }) => numeric || levels)
    .map(({ name }) => [name, name] as const);
  const columns = menu(columnId, `${field.label}: add a condition`, column?.name ?? "", [
    ["", field.text ? "And also…" : "Choose a column…"],
    ...offered,
  ]);
  if (!column) return columns;

  const hasMenu = column.levels !== undefined && (!column.numeric || column.levels.length <= 10);
  const signs = !column.numeric ? sameOrNot : hasMenu ? [...sameOrNot, ...inOrder] : [...inOrder, ...sameOrNot];
  const [sign] = signs.find(([each]) => each === host.recall(signId)) ?? signs[0]!;
  const add = (text: string): void => {
    const number = column.numeric ? readOr<number | undefined>(() => parseLargeNumber(text, ""), undefined) : undefined;
    const before = /\||\bor\b/i.test(field.text) ? `(${field.text})` : field.text;
    host.remember(columnId, undefined);
    field.set(`${before && `${before} & `}${formulaName(column.name)} ${sign} ${number ?? formulaText(text)}`);
  };
  const value = hasMenu
    ? actionMenu(
        valueId,
        "Value",
        [["", "Choose…"], ...column.levels!.map(({ label }) => [label, label] as const)],
        add,
      )
    : html`<input
        type="text"
        id=${valueId}
        aria-label="Value"
        placeholder="a number"
        @change=${(event: Event) => add((event.target as HTMLInputElement).value)}
      />`;
  return html`${columns}
    <div class="entry">${menu(signId, "Comparison", sign, signs)}${value}</div>`;
}

function conditionControl(field: Field, host: Host): TemplateResult {
  const outline = host.outcome.data?.outline;
  const found = outline?.conditions[field.id as keyof Outline["conditions"]];
  const first = found?.first.map((value) => (Number.isNaN(value) ? "missing" : value ? "yes" : "no")).join(", ");
  const validateOnFile = (file: File): void => {
    host.supplySecond(file);
    field.set(secondFile.condition);
  };
  const takesFile = field.id === "validateOn" && !host.settings["example"] && !host.settings["rows"] && outline;
  return html`<fieldset class="formulas">
    <legend>${field.label}</legend>
    ${builder(field, host)} ${formulaField(field, 'age >= 50 & sex == "F"')}
    <p class="help" role="status">
      ${found ? `True in ${people(found.rows)} of ${people(outline!.rowCount)} rows: ${first}, …` : ""}
    </p>
    ${takesFile ? html`<div class="buttons">${filePicker("Validate on a second file", "", validateOnFile)}</div>` : nothing}
  </fieldset>`;
}

export const formulaControl = (field: Field, host: Host): TemplateResult =>
  (field.id === "computed" ? computedControl : conditionControl)(field, host);
