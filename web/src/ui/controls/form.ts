// A view's controls, made from its list of parameters.
import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { type Alternative, applies, namesOf, optionFor, type Parameter, print } from "../../params/settings.ts";
import dataControls from "../data-controls.pack.ts";
import type { Host } from "../host.ts";
import { dataField } from "./data-field.ts";
import { nameField } from "./name-field.ts";
import { goToNextField } from "./next-field.ts";
import { type Field, numberField, percentOffer, rangeField } from "./number-field.ts";
import { correlationGrid, numberList } from "./number-lists.ts";
import { segments } from "./segments.ts";
import { selectField } from "./select.ts";

function fieldOf({ name, label, placeholder }: Parameter, host: Host): Field {
  return {
    id: name,
    label,
    text: host.settings[name] ?? "",
    placeholder: host.lastFigure?.question?.entry?.parameter === name ? "not set" : placeholder,
    invalid: host.outcome.problems.some(({ parameter, question }) => parameter === name && !question),
    describedBy: `${name}-problem ${name}-help`,
    set: (next) => host.set(name, next),
  };
}

function widget(parameter: Parameter, upper: Parameter | undefined, host: Host): unknown {
  const { name, label, kind } = parameter;
  const field = fieldOf(parameter, host);
  const { text, invalid } = field;
  switch (kind.control) {
    case "number": {
      if (upper)
        return rangeField(
          parameter.upTo!.label,
          { ...field, kind },
          { ...fieldOf(upper, host), describedBy: field.describedBy, kind },
        );
      // While something else is wrong, the last figure may be of another table.
      const over = invalid || host.outcome.problems.length === 0 ? host.lastFigure?.sliders?.[name] : undefined;
      if (over) return dataField({ ...field, kind }, over);
      return numberField({ ...field, kind, resting: host.lastResult && parameter.resting?.(host.lastResult as never) });
    }
    case "source":
      return dataControls.sourceControl(field, kind, host);
    case "column":
      return dataControls.columnControl(field, kind, host);
    case "columns":
      return dataControls.columnsControl(field, kind, host);
    case "models":
      return dataControls.modelsControl(field, host);
    case "event":
    case "grades":
    case "groups":
      return dataControls.valuesControl(field, kind, host);
    case "formula":
      return dataControls.formulaControl(field, host);
    case "answer":
      return dataControls.answerControl(field, kind);
    case "studies":
      return dataControls.studyGrid(field, host);
    case "names":
      return nameField(field);
    case "none":
      return nothing;
    case "numbers":
      return numberList(
        {
          ...field,
          text: text || (host.outcome.problems.length === 0 && host.lastFigure?.lists?.[name]?.join(",")) || "",
        },
        kind,
      );
    case "correlations":
      return correlationGrid(field, kind, host);
    case "choice":
      if (Object.keys(kind.options).length > 2) return selectField(field, Object.entries(kind.options));
      return segments(
        name,
        label,
        Object.entries(kind.options).map(([value, option]) => ({
          label: option,
          chosen: value.toLowerCase() === text.toLowerCase(),
          choose: () => field.set(value),
        })),
      );
  }
}

function control(parameter: Parameter, upper: Parameter | undefined, host: Host): TemplateResult | typeof nothing {
  const { name, help, terse = false } = parameter;
  const entry = widget(parameter, upper, host);
  if (entry === nothing) return nothing;
  const problem = host.outcome.problems.find((each) => !each.question && [name, upper?.name].includes(each.parameter));
  const culprit = problem?.parameter === upper?.name ? upper : parameter;
  const halfGiven = upper !== undefined && !host.settings[name] !== !host.settings[upper.name];
  return html`<div class="control" data-parameter=${name}>
    ${entry}
    <p class="problem" id="${name}-problem">${problem?.message}</p>
    ${problem && culprit?.kind.control === "number" ? percentOffer({ ...fieldOf(culprit, host), kind: culprit.kind }) : nothing}
    <p class="help" id="${name}-help" ?hidden=${terse && !halfGiven}>
      ${halfGiven ? "Enter the other limit too." : help}
    </p>
  </div>`;
}

/** Each field has its whole name, so the heads are for the eye alone. */
function grid(cells: Parameter[], host: Host): TemplateResult {
  const { heads, rows } = host.view.grid!;
  const head = (text: string, side: string): TemplateResult => html`<b class=${side} aria-hidden="true">${text}</b>`;
  const cell = (name: string): unknown =>
    control(
      cells.find((each) => each.name === name)!,
      undefined,
      host,
    );
  return html`<div class="control cells">
    <span></span>${heads(host.presentation.labels).map((text) => head(text, "across"))}
    ${Object.entries(rows).map(([text, names]) => [head(text, "down"), names.map(cell)])}
  </div>`;
}

/** The options that the reader has all the controls for. */
function offeredOptions({ options }: Alternative, { presentation }: Host): Alternative["options"] {
  return options.filter(({ names }) => names.every(presentation.hasControl));
}

function alternativeControl(alternative: Alternative, host: Host): TemplateResult {
  const current = optionFor(alternative, host.settings);
  const options = offeredOptions(alternative, host).map((option) => ({
    label: option.label,
    chosen: option === current,
    choose: () => host.switchTo(alternative, option.names),
  }));
  return html`<div class="control">${segments(alternative.label, alternative.label, options)}</div>`;
}

function shownParameters({ view, settings, presentation, outcome }: Host): Parameter[] {
  const atFault = (name: string): boolean => outcome.problems.some(({ parameter }) => parameter === name);
  // Whatever the author chose, a reader must be able to open the file that is asked for.
  const awaitsTable = outcome.problems.length > 0 && !settings["example"] && !settings["rows"];
  // And to answer a question about it, where its buttons cannot list every choice.
  const asked = view.parameters
    .filter(({ name }) => outcome.problems.some(({ parameter, question }) => question && parameter === name))
    .map(({ name, setThrough = name }) => setThrough);
  return view.parameters.filter(
    (each) =>
      each.name in settings &&
      (presentation.hasControl(each.name) ||
        asked.includes(each.name) ||
        (each.kind.control === "source" && awaitsTable)) &&
      (applies(each, settings) || atFault(each.name)),
  );
}

export function form(host: Host): TemplateResult | typeof nothing {
  const { view, presentation, outcome } = host;
  const shown = shownParameters(host);
  if (shown.length === 0) return nothing;
  // Nothing is folded away from an author who picked the controls.
  const picked = !view.parameters.every(({ name }) => presentation.hasControl(name));
  const folded = picked
    ? []
    : shown.filter(({ name, folded: when }) => (when === "unset" ? !host.settings[name] : when));
  const cellNames = Object.values(view.grid?.rows ?? {}).flat();
  const given = shown.filter(({ name }) => cellNames.includes(name));
  const cells = given.length === cellNames.length ? given : [];
  const switches = (view.alternatives ?? []).filter((alternative) => offeredOptions(alternative, host).length > 1);
  const list = (parameters: Parameter[]): unknown =>
    repeat(
      parameters.flatMap((parameter) => [
        ...switches.filter((each) => shown.find(({ name }) => namesOf(each).includes(name)) === parameter),
        ...(shown.some(({ upTo }) => upTo?.name === parameter.name) ? [] : [parameter]),
      ]),
      (item) => ("name" in item ? item.name : item.label),
      (item) =>
        "name" in item
          ? control(
              item,
              shown.find(({ name }) => name === item.upTo?.name),
              host,
            )
          : alternativeControl(item, host),
    );
  // Nor is anything that differs from its default, or is at fault.
  const notable = folded.some(
    (parameter) =>
      (parameter.folded !== "filled" && host.settings[parameter.name] !== print(parameter, parameter.initial)) ||
      outcome.problems.some((each) => each.parameter === parameter.name),
  );
  const open = notable || host.recall("more") !== undefined;
  const toggled = (event: Event): void =>
    host.remember("more", (event.target as HTMLDetailsElement).open ? "open" : undefined);
  return html`<div class="controls" role="group" aria-label="Settings" @keydown=${goToNextField}>
    ${cells.length > 0 ? grid(cells, host) : nothing}
    ${list(shown.filter((parameter) => !folded.includes(parameter) && !cells.includes(parameter)))}
    ${
      folded.length === 0
        ? nothing
        : html`<details ?open=${open} @toggle=${toggled}>
            <summary>More options</summary>
            ${list(folded)}
          </details>`
    }
  </div>`;
}
