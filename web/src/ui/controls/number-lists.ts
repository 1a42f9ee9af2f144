// Controls for a list of numbers and for a correlation matrix. Cells are kept as JSON, so that any text survives in them.
import { html, nothing, type TemplateResult } from "lit-html";
import type { CorrelationsKind, NumbersKind } from "../../params/kinds.ts";
import { splitNumbers, splitRows } from "../../params/list-text.ts";
import { readOr } from "../../params/number-text.ts";
import type { Host } from "../host.ts";
import { type Field, numberEntry, type NumberField, slider } from "./number-field.ts";
import { textField } from "./text-field.ts";

export function numberList(field: Field, kind: NumbersKind): TemplateResult {
  const cells = readOr(() => splitNumbers(field.text), [field.text]).slice(0, kind.most + 1);
  const set = (next: string[]): void => field.set(JSON.stringify(next));
  const row = (text: string, i: number): unknown => {
    const cell = {
      ...field,
      id: `${field.id}-${i + 1}`,
      label: `${kind.itemName} ${i + 1}`,
      kind: kind.item,
      text,
      set: (next: string) => set(cells.with(i, next)),
    };
    return numberEntry(
      cell,
      (input, note) =>
        html`<div class="item"><span aria-hidden="true">${i + 1}</span>${slider(cell)}${input}</div>
          ${note}`,
    );
  };
  return html`<fieldset>
    <legend>${field.label}</legend>
    ${cells.map(row)}
    <div class="buttons">
      <button type="button" ?disabled=${cells.length >= kind.most} @click=${() => set([...cells, "0.5"])}>
        Add ${kind.itemName.toLowerCase()}
      </button>
      <button type="button" ?disabled=${cells.length <= kind.fewest} @click=${() => set(cells.slice(0, -1))}>
        Remove last
      </button>
    </div>
  </fieldset>`;
}

export function correlationGrid(field: Field, kind: CorrelationsKind, host: Host): TemplateResult | typeof nothing {
  const size = Math.min(kind.most, readOr(() => splitNumbers(host.settings[kind.of] ?? ""), []).length);
  const given = readOr(() => splitRows(field.text, splitNumbers), []);
  const indices = Array.from({ length: size }, (_, i) => i);
  const at = (i: number, j: number): string => (i === j ? "1" : (given[Math.max(i, j)]?.[Math.min(i, j)] ?? "0"));
  const fill = (text: string, where: (i: number, j: number) => boolean): void =>
    field.set(
      JSON.stringify(
        indices.map((i) => indices.map((j) => (i !== j && where(Math.max(i, j), Math.min(i, j)) ? text : at(i, j)))),
      ),
    );
  const cell = (i: number, j: number): NumberField => ({
    ...field,
    id: `${field.id}-${j + 1}-${i + 1}`,
    label: `Correlation of ${j + 1} and ${i + 1}`,
    kind: kind.item,
    text: at(i, j),
    set: (text) => fill(text, (row, column) => row === i && column === j),
  });
  if (size < 2)
    return field.invalid
      ? html`<button type="button" @click=${() => field.set("")}>Clear the correlations</button>`
      : nothing;

  // One slider serves the cell that last had the focus.
  const [row = 1, column = 0] = host.recall(field.id)?.split(" ").map(Number) ?? [];
  const active = row < size ? cell(row, column) : cell(1, 0);
  const line = (i: number): TemplateResult =>
    html`<tr>
      <th scope="row">${i + 1}</th>
      ${indices.slice(0, i).map((j) => html`<td @focusin=${() => host.remember(field.id, `${i} ${j}`)}>${textField(cell(i, j))}</td>`)}
    </tr>`;
  return html`<fieldset>
    <legend>${field.label}</legend>
    <div class="matrix">
      <table>
        <tr>
          <td></td>
          ${indices.slice(1).map((j) => html`<th scope="col">${j}</th>`)}
        </tr>
        ${indices.slice(1).map(line)}
      </table>
    </div>
    <span class="help">${active.label}</span>${slider(active)}
    <div class="buttons">
      <button type="button" @click=${() => fill(active.text, () => true)}>Use this for every pair</button>
    </div>
  </fieldset>`;
}
