// A user's rows enter a link only through this checkbox.
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Embed } from "./embed-choices.ts";

export function usesOwnTable({ view, entries }: Embed): boolean {
  return view.data !== undefined && !entries["example"];
}

export function rowsChoice(
  embed: Embed,
  refusal: string,
  fetchedAs: string | undefined,
  choose: (included: boolean) => void,
): TemplateResult | typeof nothing {
  if (!usesOwnTable(embed)) return nothing;
  const included = Boolean(embed.entries["rows"]);
  const otherwise = fetchedAs
    ? html`Put your file beside your page on a website, as <code>${fetchedAs}</code>, where every reader can download
        it. For a page opened from a disk, tick the box instead.`
    : "Whoever opens it is asked for the file.";
  return html`<div class="rows-choice">
    <p>
      ${included ? html`<strong>This now holds the rows of the columns in use.</strong>` : html`This holds your settings and column names, and none of your rows. ${otherwise}`}
    </p>
    <label
      ><input type="checkbox" name="rows" .checked=${live(included)} @change=${() => choose(!included)} />
      <span
        >Put the columns in use into the link. <strong>Anyone with the link can read them</strong>, so leave this off
        for patients’ data.</span
      ></label
    >
    <p role="alert">${refusal}</p>
  </div>`;
}
