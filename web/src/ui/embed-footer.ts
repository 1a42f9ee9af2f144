// What an embedded calculator offers besides its view: a reset, and a way to the full page.
import { html, nothing, type TemplateResult } from "lit-html";
import { selectable } from "./export/selectable.ts";
import type { Host } from "./host.ts";

/** Returns whether it was allowed. Firefox refuses by throwing. */
function openWindow(address: string | undefined): boolean {
  try {
    return open(address, "_blank") !== null;
  } catch {
    return false;
  }
}

export function embedFooter(host: Host): TemplateResult {
  const { fullPage } = host;
  // A sandbox may forbid new windows. Opening one by script is the only way to find out.
  const follow = (event: MouseEvent): void => {
    if (parent === self) return;
    event.preventDefault();
    if (!openWindow(fullPage)) host.remember("address", "shown");
  };
  return html`<footer>
    <button type="button" class="plain" @click=${host.reset}>Reset</button>
    ${fullPage && host.tableAddress ? html`<a href=${host.tableAddress} download>Get the data</a>` : nothing}
    ${fullPage ? html`<a href=${fullPage} target="_blank" rel="noopener" @click=${follow}>Open in aucalc</a>` : nothing}
    ${
      fullPage && host.recall("address")
        ? html`<p class="help" role="status">This page blocks new windows. Copy this address into one:</p>
            ${selectable("The address of the full page", fullPage, 2)}`
        : nothing
    }
  </footer>`;
}
