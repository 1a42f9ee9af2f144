// A share's text field, with its % sign. It says how it took a number that could be meant either way.
import { html, nothing, type TemplateResult } from "lit-html";
import { AsyncDirective, directive } from "lit-html/async-directive.js";
import { beforeSign, readingsOf, spoken } from "../../params/percent-text.ts";
import { type NumberField, textField } from "./text-field.ts";

/** Places the text field, and the note that may follow it. */
export type Layout = (input: TemplateResult, note: unknown) => TemplateResult;

interface Entry {
  /** The setting that it made. It is forgotten when that changes. */
  taken: string;
  other: string | undefined;
  /** What the field holds, until the user leaves it or presses Enter. */
  unfinished?: string;
}

class PercentEntry extends AsyncDirective {
  #entry: Entry | undefined;

  render(field: NumberField, layout: Layout): TemplateResult {
    if (this.#entry?.taken !== field.text) this.#entry = undefined;
    const { kind, text } = field;
    const { other, unfinished } = this.#entry ?? {};
    const enter = (entry: Entry): void => {
      this.#entry = entry;
      // The setting may be the same as before, and then nothing else redraws.
      if (this.isConnected) this.setValue(this.render({ ...field, text: entry.taken }, layout));
      field.set(entry.taken);
    };
    const type = (typed: string, finished?: boolean): void => {
      const [taken, second] = readingsOf(kind, typed);
      enter({ taken, other: second, unfinished: finished ? undefined : typed });
    };
    const digits = beforeSign(text);
    const signed = digits !== undefined && !unfinished?.includes("%");
    const input = textField({
      ...field,
      label: `${field.label} (%)`,
      text: unfinished ?? digits ?? text,
      set: type,
    });
    const swap = (): void => enter({ taken: other!, other: text });
    return layout(
      html`<span class="percent">${input}<span aria-hidden="true" ?hidden=${!signed}>%</span></span>`,
      html`<p class="taken" aria-live="polite">
        ${other ? html`Taken as ${spoken(kind, text)}. <button type="button" @click=${swap}>I meant ${other}</button>` : nothing}
      </p>`,
    );
  }
}

export const percentEntry = directive(PercentEntry);
