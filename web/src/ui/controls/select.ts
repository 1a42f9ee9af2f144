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

export function select(field: Field, options: Options, onKey?: (event: KeyboardEvent) => void): TemplateResult {
  return html`<select
    id=${field.id}
    aria-label=${field.label}
    aria-describedby=${field.describedBy || nothing}
    aria-invalid=${field.invalid}
    ${filled(options, field.text)}
    @keydown=${onKey}
    @change=${(event: Event) => field.set((event.target as HTMLSelectElement).value)}
  ></select>`;
}

/** On a closed menu, an arrow or a letter would pick an option unseen. It opens the menu instead, where that is allowed. */
function openInstead(event: KeyboardEvent): void {
  if (event.altKey || event.ctrlKey || event.metaKey || !/^(Arrow.+|Page.+|Home|End|\S)$/u.test(event.key)) return;
  event.preventDefault();
  try {
    (event.target as HTMLSelectElement).showPicker();
  } catch {
    // An older browser, or a frame on another site: the space bar still opens it.
  }
}

/** A menu that acts as soon as an option is picked. Its first option is the prompt. */
export function actionMenu(id: string, label: string, options: Options, act: (value: string) => void): TemplateResult {
  return select(
    { id, label, text: "", describedBy: "", invalid: false, set: (value) => value && act(value) },
    options,
    openInstead,
  );
}

export function selectField(field: Field, options: Options): TemplateResult {
  return html`<div class="entry wrapping"><label for=${field.id}>${field.label}</label>${select(field, options)}</div>`;
}
