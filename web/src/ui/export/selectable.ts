import { html, type TemplateResult } from "lit-html";

function selectAll(event: Event): void {
  (event.target as HTMLTextAreaElement).select();
}

/** Text to copy by hand, for when the host blocks the clipboard or downloads. */
export function selectable(label: string, text: string, rows = 4): TemplateResult {
  return html`<textarea
    class="selectable"
    readonly
    rows=${rows}
    aria-label=${label}
    .value=${text}
    @focus=${selectAll}
  ></textarea>`;
}
