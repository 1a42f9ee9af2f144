// The buttons and links that a figure or a problem offers.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Action } from "../figure/types.ts";
import { writeLink } from "../params/link.ts";
import { only, without } from "../params/settings.ts";
import exporting from "./export/exports.pack.ts";
import type { Host } from "./host.ts";

export function action(offered: Action, host: Host): TemplateResult | typeof nothing {
  if ("set" in offered)
    return html`<button type="button" @click=${() => host.setAll(offered.set)}>${offered.label}</button>`;
  if ("save" in offered) {
    const saving = host.recall(offered.save) !== undefined;
    const save = (): void => {
      host.remember(offered.save, "saving");
      void host.save(offered).finally(() => host.remember(offered.save, undefined));
    };
    return html`<button type="button" ?disabled=${saving} @click=${save}>
      ${saving ? "Saving…" : offered.label}
    </button>`;
  }
  if ("copy" in offered) {
    const key = `copy ${offered.label}`;
    const copy = async (): Promise<void> => {
      host.remember(key, (await exporting.copy({ "text/plain": offered.copy })) ? "Copied" : "Copying is blocked");
      setTimeout(() => host.remember(key, undefined), 2500);
    };
    return html`<button type="button" aria-live="polite" @click=${copy}>${host.recall(key) ?? offered.label}</button>`;
  }
  const { view, entries = host.carriedTo(view), keeps } = offered;
  const settings = keeps ? { ...without(entries, keeps), ...only(host.carriedTo(view), keeps) } : entries;
  const hash = writeLink(view, { ...settings, ...host.lasting });
  if (host.standalone) return html`<a href=${hash}>${offered.label}</a>`;
  return host.fullPage
    ? html`<a href=${new URL(hash, host.fullPage).href} target="_blank" rel="noopener">${offered.label}</a>`
    : nothing;
}
