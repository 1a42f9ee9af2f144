import { html, nothing, type TemplateResult } from "lit-html";
import type { Listing } from "../views/view.ts";

const groups = ["A test result", "A published AUC", "Your data", "Studies", "Learn"] satisfies Destination["group"][];

export interface Destination {
  group: Listing["group"] | "Learn";
  label: string;
  href: string;
  current: boolean;
}

export function navigation(destinations: Destination[]): TemplateResult {
  const link = ({ label, href, current }: Destination): TemplateResult =>
    html`<a href=${href} aria-current=${current ? "page" : nothing}>${label}</a>`;
  return html`<nav id="views" aria-label="Views">
    ${groups.map(
      (group) =>
        html`<div role="group" aria-label=${group}>
          <span aria-hidden="true">${group}</span>
          <div>${destinations.filter((each) => each.group === group).map(link)}</div>
        </div>`,
    )}
  </nav>`;
}
