// An embed as its readers will see it. What the teacher changes in it goes into the code.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Settings } from "../../params/settings.ts";
import type { Dataset } from "../../run/dataset.ts";
import { AucCalc } from "../../ui/element.ts";
import type { Size } from "./embed-code.ts";

/** The iframe's own padding, and room for an answer that grows by a line. */
const margin = 24;
/** That padding at the sides, and the gutter for a scrollbar. */
const sides = 42;
/** A phone, a column, and the least in which the controls stand beside the charts. */
const rulerWidths = [280, 440, 640];

export class Preview {
  readonly #shown = new AucCalc();
  /** Out of sight, to measure the height that each width needs. */
  readonly #rulers = rulerWidths.map((width) => {
    const ruler = new AucCalc();
    ruler.style.width = `${width}px`;
    return ruler;
  });
  readonly #observer: ResizeObserver;

  /** `table` is the user's own, if it is in use. `changed` follows each change of size, and is given each of settings. */
  constructor(table: Dataset | undefined, changed: (entries?: Settings) => void) {
    this.#observer = new ResizeObserver(() => requestAnimationFrame(() => changed()));
    for (const calculator of [this.#shown, ...this.#rulers]) {
      calculator.session.sources.author(table);
      calculator.setAttribute("loading", "eager");
      this.#observer.observe(calculator);
    }
    this.#shown.addEventListener("result", () => {
      const { view, entries, session } = this.#shown;
      if (!session.outcome.result) return;
      for (const ruler of this.#rulers) {
        ruler.session.sources.own = this.table;
        if (JSON.stringify(entries) !== JSON.stringify(ruler.entries)) ruler.open(view, entries);
      }
      changed(entries);
    });
  }

  /** The teacher may have opened another file in the preview. */
  get table(): Dataset | undefined {
    return this.#shown.session.sources.own;
  }

  open(page: string, view: string, entries: Settings): void {
    for (const calculator of [this.#shown, ...this.#rulers]) {
      calculator.setAttribute("page", page);
      calculator.open(view, entries);
    }
  }

  /** From the narrowest. */
  sizes(): Size[] {
    const wider = this.#shown.offsetWidth > rulerWidths.at(-1)! ? [this.#shown] : [];
    return [...this.#rulers, ...wider].map((each) => ({
      width: each.offsetWidth + sides,
      height: each.offsetHeight + margin,
    }));
  }

  /** `asksForFile` says that the embed, unlike this preview, will have no table. */
  template(measured: boolean, asksForFile: boolean): TemplateResult {
    const caption = asksForFile
      ? html`<strong>Readers see this only once they open your file themselves.</strong> To show it at once, tick the
          box above.`
      : "Preview. What you change here goes into the code.";
    return html`<p class="preview-caption">${caption}</p>
      <section class="preview" aria-label="Preview">${this.#shown}</section>
      ${measured ? html`<div class="ruler" inert>${this.#rulers}</div>` : nothing}`;
  }

  close(): void {
    this.#observer.disconnect();
  }
}
