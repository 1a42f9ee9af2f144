// Controls for lists of columns: the predictors of each model, columns of risks, and options that apply to some predictors.
import { modelLimits } from "aucalc";
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { type ColumnsKind, models, printNames } from "../../params/data-kinds.ts";
import { namesIn } from "../../params/list-text.ts";
import { readOr } from "../../params/number-text.ts";
import { addedBy, logsFor } from "../../views/models/lists.ts";
import { columnNamed } from "../../views/questions/columns.ts";
import type { Host } from "../host.ts";
import { columnOptions } from "./columns.ts";
import type { Field } from "./number-field.ts";
import { actionMenu } from "./select.ts";

/** A link may hold lists of any length. One entry past a limit is drawn, to show what is wrong. */
const { models: mostModels, terms: mostTerms } = modelLimits;

/** A menu that acts as soon as a column is picked. */
function adder(
  id: string,
  label: string,
  prompt: string,
  taken: string[],
  host: Host,
  add: (name: string) => void,
): TemplateResult {
  const free = columnOptions(host.outcome.data?.outline, "scores").filter(
    ([name]) => !taken.includes(name) && name !== host.settings["outcome"],
  );
  return actionMenu(id, label, [["", prompt], ...free], add);
}

/** The user's names for the models, less those of models that go. */
const namesKept = (stays: (index: number) => boolean, host: Host): string =>
  printNames(namesIn(host.settings["modelNames"]).filter((_, i) => stays(i)));

function chip(name: string, from: string, remove: () => void): TemplateResult {
  return html`<button type="button" class="chip" aria-label="Remove ${name} from ${from}" @click=${remove}>
    ${name}
  </button>`;
}

export function modelsControl(field: Field, host: Host): TemplateResult {
  const lists = readOr(() => models.parse(field.text), []).slice(0, mostModels + 1);
  const set = (changed: string[][]): void => {
    // A model with nothing left, or nothing of its own, goes.
    const stays = (i: number): boolean =>
      changed[i]?.length !== 0 && (!changed[i] || addedBy(changed, i)?.length !== 0);
    const next = changed.filter((_, i) => stays(i));
    const log = logsFor(lists, next, namesIn(host.settings["log"]), host.outcome.data?.outline);
    const splines = printNames(namesIn(host.settings["splines"]).filter((name) => next.flat().includes(name)));
    host.setAll({ [field.id]: models.print(next), log: printNames(log), splines, modelNames: namesKept(stays, host) });
  };
  /** Changes a model, and those that build on it. */
  const edit = (index: number, change: (list: string[]) => string[]): void => {
    const chainEnds = lists.findIndex((_, i) => i > index && !addedBy(lists, i));
    set(lists.map((list, i) => (i >= index && (chainEnds < 0 || i < chainEnds) ? [...new Set(change(list))] : list)));
  };
  const row = (list: string[], i: number): TemplateResult => {
    const added = addedBy(lists, i);
    const name = `model ${i + 1}`;
    return html`<div class="model">
      <b>${i + 1}</b>${added ? html`<span>= ${i} +</span>` : nothing}
      ${(added ?? list).slice(0, mostTerms + 1).map((column) => chip(column, name, () => edit(i, (each) => each.filter((other) => other !== column))))}
      ${adder(`models-${i + 1}`, `Add a predictor to ${name}`, "+", list, host, (column) => edit(i, (each) => [...each, column]))}
    </div>`;
  };
  const last = lists.at(-1) ?? [];
  return html`<fieldset>
    <legend>${field.label}</legend>
    ${lists.map(row)}
    ${
      lists.length < mostModels
        ? html`<div class="adders">
            ${adder("models-next", "New model: the last, plus", "New model: the last, plus…", last, host, (column) => set([...lists, [...last, column]]))}
            ${adder("models-apart", "New model: start afresh with", "New model: start afresh with…", [], host, (column) => set([...lists, [column]]))}
          </div>`
        : nothing
    }
  </fieldset>`;
}

export function columnsControl(field: Field, kind: ColumnsKind, host: Host): TemplateResult | typeof nothing {
  const chosen = readOr(() => kind.parse(field.text), []).slice(0, mostTerms + 1);
  const set = (next: string[]): void => field.set(kind.print(next));
  if (kind.role === "risks") {
    return html`<fieldset>
      <legend>${field.label}</legend>
      ${chosen.map((name, i) => html`<div class="model"><b>${i + 1}</b>${chip(name, "the models", () => host.setAll({ [field.id]: kind.print(chosen.toSpliced(i, 1)), modelNames: namesKept((each) => each !== i, host) }))}</div>`)}
      ${chosen.length < mostModels ? html`<div class="adders">${adder("risks-next", "Add a column of risks", "Add a column of risks…", chosen, host, (name) => set([...chosen, name]))}</div>` : nothing}
    </fieldset>`;
  }
  const { outline } = host.outcome.data ?? {};
  const suits = (name: string): boolean => {
    const column = outline && columnNamed(outline, name);
    const distinct = column?.levels?.length ?? Infinity;
    return Boolean(column?.numeric) && distinct > 2 && (kind.role === "used" || distinct <= 20);
  };
  const offered = [
    ...new Set([
      ...readOr(() => models.parse(host.settings["models"] ?? ""), [])
        .flat()
        .slice(0, mostModels * mostTerms)
        .filter(suits),
      ...chosen,
    ]),
  ];
  const box = (name: string): TemplateResult => {
    const on = chosen.includes(name);
    return html`<label
      ><input
        type="checkbox"
        name=${field.id}
        value=${name}
        .checked=${live(on)}
        @change=${() => set(on ? chosen.filter((each) => each !== name) : [...chosen, name])}
      />${name}</label
    >`;
  };
  return offered.length === 0
    ? nothing
    : html`<fieldset class="ticks">
        <legend>${field.label}</legend>
        ${offered.map(box)}
      </fieldset>`;
}
