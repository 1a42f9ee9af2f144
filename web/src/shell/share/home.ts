// Where the people who get a link or an embed will find aucalc.
import { html, nothing, type TemplateResult } from "lit-html";
import { webAddress } from "../../params/web-address.ts";

/** What was typed, as a page's address: a site's, or a path from the teacher's own page. A folder ends in a slash. */
export function homeFrom(typed: string): string | undefined {
  const text = typed.trim().replace(/#.*/s, "");
  const [first = ""] = text.split("/");
  const isSite = /^[^.].*\.(?!html?$)[a-z]{2,}$|:/i.test(first);
  const address = isSite
    ? webAddress(text.replace(/^(?![a-z]+:\/\/)/i, "https://"))?.href
    : encodeURI(text.toWellFormed()).replaceAll("%25", "%");
  if (!address) return undefined;
  if (/\?|\.html?$/i.test(address)) return address;
  // A disk has no index page for a folder.
  return address.replace(/\/?$/, /^https?:/.test(address) ? "/" : "/index.html");
}

export function scriptBeside(home: string): string {
  return home.replace(/\?.*/s, "").replace(/[^/]*$/, "aucalc.js");
}

const isLocal = (home: string): boolean => /^(file:|https?:\/\/(localhost\b|127\.|\[::1\]))/.test(home);

export function homeField(typed: string, change: (typed: string) => void): TemplateResult {
  return html`<label class="field"
      >Address of aucalc<input
        type="text"
        inputmode="url"
        name="page"
        .defaultValue=${typed}
        @input=${(event: Event) => change((event.target as HTMLInputElement).value)}
    /></label>
    ${isLocal(homeFrom(typed) ?? "") ? html`<p class="hint">That address works only on this computer. To reach others, put <code>index.html</code> and <code>aucalc.js</code> in a folder of any website, and enter its address here. For an embed, a path from your own page will do, such as <code>aucalc/</code>.</p>` : nothing}`;
}
