// The choices in the dialog that saves a figure.
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import type { Chart } from "../../figure/charts.ts";
import { longestLabel } from "../../params/presentation.ts";
import { type FigureStyle, isMarked, isShading, letterOf } from "./figure-style.ts";
import type { Wording } from "./wording.ts";

export interface FigureForm {
  style: FigureStyle;
  wording: Wording;
  /** Every chart of the view, and those of the figure in their order. */
  offered: Chart[];
  charts: Chart[];
  /** The names and the other texts that the figure holds. */
  markers: string[];
  groups: string[];
  texts: string[];
  /** Whether a marker's unit would show anywhere. */
  measured(marker: string): boolean;
  toggle(chart: Chart): void;
  /** Follows each change to `style` or `wording`. */
  changed(): void;
}

function segments<Key extends keyof FigureStyle>(
  form: FigureForm,
  legend: string,
  key: Key,
  choices: [FigureStyle[Key], string][],
): TemplateResult {
  const choose = (value: FigureStyle[Key]): void => {
    form.style[key] = value;
    form.changed();
  };
  return html`<fieldset class="segments">
    <legend>${legend}</legend>
    <div>
      ${choices.map(([value, label]) => html`<label><input type="radio" name="figure-${key}" .checked=${live(form.style[key] === value)} @change=${() => choose(value)} /><span>${label}</span></label>`)}
    </div>
  </fieldset>`;
}

function tick(label: unknown, checked: boolean, change: () => void, disabled = false): TemplateResult {
  return html`<label class="tick"
    ><input type="checkbox" .checked=${live(checked)} ?disabled=${disabled} @change=${change} />${label}</label
  >`;
}

function parts({ style, charts, changed }: FigureForm): unknown {
  const plots = charts.filter((chart) => chart.kind === "plot");
  if (plots.length === 0) return nothing;
  const part = (key: "bands" | "cutoff" | "grid", label: string): TemplateResult =>
    tick(label, style[key], () => {
      style[key] = !style[key];
      changed();
    });
  return html`<fieldset>
    <legend>Show</legend>
    ${plots.some(({ series }) => series.some(isShading)) ? part("bands", "Bands and shading") : nothing}
    ${plots.some(({ series, handle }) => handle ?? series.some(isMarked)) ? part("cutoff", "Cut-off or marked point") : nothing}
    ${part("grid", "Grid")}
  </fieldset>`;
}

function field({ wording, changed }: FigureForm, kind: keyof Wording, key: string): TemplateResult {
  const enter = ({ target }: Event): void => {
    wording[kind].set(key, (target as HTMLInputElement).value);
    changed();
  };
  const label = { names: `Name for ${key}`, units: `Unit of ${key}`, texts: `Text for ${key}` }[kind];
  return html`<input
    type="text"
    class=${kind}
    aria-label=${label}
    placeholder=${kind === "units" ? "unit" : key}
    maxlength=${(kind === "texts" ? 2 : 1) * longestLabel}
    .value=${live(wording[kind].get(key) ?? "")}
    @input=${enter}
  />`;
}

function names(form: FigureForm): unknown {
  const all = [...form.markers, ...form.groups];
  if (all.length === 0) return nothing;
  return html`<fieldset>
    <legend>Display names</legend>
    ${repeat(
      all,
      (name) => name,
      (name) =>
        html`<div class="named">
          ${field(form, "names", name)}${form.measured(name) ? field(form, "units", name) : nothing}
        </div>`,
    )}
  </fieldset>`;
}

function panels({ offered, charts, toggle }: FigureForm): unknown {
  if (offered.length === 1) return nothing;
  const choice = (chart: Chart): TemplateResult => {
    const place = charts.indexOf(chart);
    const letter = place >= 0 && charts.length > 1 ? html`<b>${letterOf(place)}</b>` : nothing;
    return tick(
      html`<span>${chart.title}</span>${letter}`,
      place >= 0,
      () => toggle(chart),
      place === 0 && charts.length === 1,
    );
  };
  return html`<fieldset>
    <legend>Charts, lettered in the order ticked</legend>
    ${offered.map(choice)}
  </fieldset>`;
}

export function figureForm(form: FigureForm): TemplateResult {
  return html`<div class="figure-form">
    ${segments(form, "Width", "millimetres", [
      [85, "85 mm"],
      [180, "180 mm"],
    ])}
    ${segments(form, "Ink", "inks", [
      ["colour", "Colour"],
      ["greyscale", "Greyscale"],
    ])}
    ${parts(form)} ${names(form)} ${panels(form)}
    <details>
      <summary>Axis titles and legend</summary>
      ${repeat(
        form.texts,
        (text) => text,
        (text) => html`<div class="named">${field(form, "texts", text)}</div>`,
      )}
    </details>
  </div>`;
}
