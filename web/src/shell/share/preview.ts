// An embed as its readers will see it. What the teacher changes in it goes into the code.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Settings } from "../../params/settings.ts";
import type { Dataset } from "../../run/dataset.ts";
import { AucCalc } from "../../ui/element.ts";

/** The iframe's own padding, and room for an answer that grows by a line. */
const margin = 24;

export class Preview {
  readonly #shown = new AucCalc();
  /** Out of sight and as wide as a phone, to measure the height that one needs. */
  readonly #narrow = new AucCalc();
  readonly #sizes: ResizeObserver;

  /** `table` is the user's own, if it is in use. `changed` follows each change of size, and is given each of settings. */
  constructor(table: Dataset | undefined, changed: (entries?: Settings) => void) {
    this.#sizes = new ResizeObserver(() => requestAnimationFrame(() => changed()));
    for (const calculator of [this.#shown, this.#narrow]) {
      calculator.session.sources.own = table;
      calculator.setAttribute("loading", "eager");
      this.#sizes.observe(calculator);
    }
    this.#shown.addEventListener("result", () => {
      const { view, entries, session } = this.#shown;
      if (!session.outcome.result) return;
      this.#narrow.session.sources.own = this.table;
      if (JSON.stringify(entries) !== JSON.stringify(this.#narrow.entries)) this.#narrow.open(view, entries);
      changed(entries);
    });
  }

  /** The teacher may have opened another file in the preview. */
  get table(): Dataset | undefined {
    return this.#shown.session.sources.own;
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
