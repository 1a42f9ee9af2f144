// An embed as its readers will see it. What the teacher changes in it goes into the code.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Settings } from "../../params/settings.ts";
import { AucCalc } from "../../ui/element.ts";

/** The iframe's own padding, and room for an answer that grows by a line. */
const margin = 24;

export class Preview {
  readonly #shown = new AucCalc();
  /** Out of sight and as wide as a phone, to measure the height that one needs. */
  readonly #narrow = new AucCalc();
  readonly #sizes: ResizeObserver;

  /** `changed` follows each change of size, and each of settings, which it is given. */
  constructor(source: AucCalc, changed: (entries?: Settings) => void) {
    this.#sizes = new ResizeObserver(() => requestAnimationFrame(() => changed()));
    for (const calculator of [this.#shown, this.#narrow]) {
      calculator.session.sources.own = source.session.sources.own;
      calculator.setAttribute("loading", "eager");
      this.#sizes.observe(calculator);
    }
    this.#shown.addEventListener("result", () => this.#shown.session.outcome.result && changed(this.#shown.entries));
  }

  open(page: string, view: string, entries: Settings): void {
    for (const calculator of [this.#shown, this.#narrow]) {
      calculator.setAttribute("page", page);
      calculator.open(view, entries);
    }
  }

  heights(): { wide: number; narrow: number } {
    return { wide: this.#shown.offsetHeight + margin, narrow: this.#narrow.offsetHeight + margin };
  }

  /** `asksForFile` says that the embed, unlike this preview, will have no table. */
  template(measured: boolean, asksForFile: boolean): TemplateResult {
    const caption = asksForFile
      ? html`<strong>Readers see this only once they open your file themselves.</strong> To show it at once, tick the
          box above.`
      : "Preview. What you change here goes into the code.";
    return html`<p class="preview-caption">${caption}</p>
      <section class="preview" aria-label="Preview">${this.#shown}</section>
      ${measured ? html`<div class="ruler" inert><div>${this.#narrow}</div></div>` : nothing}`;
  }

  close(): void {
    this.#sizes.disconnect();
  }
}
