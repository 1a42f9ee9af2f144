import { html, type TemplateResult } from "lit-html";
import type { SideQuestion } from "../figure/types.ts";
import { action } from "./actions.ts";
import type { Host } from "./host.ts";

/** Not a form, since a sandbox may forbid those. */
function percentEntry({ parameter, label }: SideQuestion["entry"], host: Host): TemplateResult {
  const use = ({ currentTarget }: Event): void => {
    const { value } = (currentTarget as Element).closest("span")!.querySelector("input")!;
    if (value.trim()) host.set(parameter, /^[\d.,\s]+$/.test(value) ? `${value.trim()}%` : value);
  };
  return html`<span class="entered">
    <label
      >${label}
      <input
        type="text"
        class="number"
        id="asked-${parameter}"
        inputmode="decimal"
        autocomplete="off"
        @keydown=${(event: KeyboardEvent) => event.key === "Enter" && use(event)}
      />
      %</label
    >
    <button type="button" @click=${use}>Use it</button>
  </span>`;
}

export function sideQuestion({ question, message, remedies, entry }: SideQuestion, host: Host): TemplateResult {
  const ways = [...remedies.map((remedy) => action(remedy, host)), percentEntry(entry, host)];
  return html`<div class="side-question" role="group" aria-label=${question}>
    <p><strong>${question}</strong> ${message}</p>
    <div class="buttons">${entry.first ? ways.toReversed() : ways}</div>
  </div>`;
}
