import { type ElementPart, html, noChange, nothing, type TemplateResult } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";
import type { Field } from "./number-field.ts";

export type Options = readonly (readonly [value: string, label: string])[];

/** Fills a select. A table may have thousands of columns, so the same list is not built twice. */
class Filled extends Directive {
  #options: Options | undefined;
  #extra: HTMLOptionElement | undefined;

  render(_options: Options, _value: string): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, [options, value]: [Options, string]): unknown {
    const menu = element as HTMLSelectElement;
    if (options !== this.#options && JSON.stringify(options) !== JSON.stringify(this.#options)) {
      menu.replaceChildren();
      for (const [each, label] of options) menu.append(new Option(label, each));
    }
    this.#options = options;
    if (this.#extra?.value !== value) this.#extra?.remove();
    if (menu.value !== value) menu.value = value;
    // A value that is not among the options stays in view.
    if (menu.value !== value || menu.selectedIndex < 0)
      menu.prepend((this.#extra = new Option(value || "Choose…", value, false, true)));
    return noChange;
  }
}

const filled = directive(Filled);

export function select(field: Field, options: Options): TemplateResult {
  return html`<select
    id=${field.id}
    aria-label=${field.label}
    aria-describedby=${field.describedBy || nothing}
    aria-invalid=${field.invalid}
    ${filled(options, field.text)}
    @change=${(event: Event) => field.set((event.target as HTMLSelectElement).value)}
  ></select>`;
}

export function selectField(field: Field, options: Options): TemplateResult {
  return html`<div class="entry wrapping"><label for=${field.id}>${field.label}</label>${select(field, options)}</div>`;
}
