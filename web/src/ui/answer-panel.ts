// The answer in words, or the reason that there is none.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Figure, Sentence } from "../figure/types.ts";
import { type Problem, without } from "../params/settings.ts";
import type { Host } from "./host.ts";

function sentence(parts: Sentence): unknown[] {
  return parts.map((part) => (typeof part === "string" ? part : html`<strong>${part.strong}</strong>`));
}

function problemText({ message, stray }: Problem, host: Host): TemplateResult {
  const remove = (): void => host.replace(without(host.settings, [stray!]));
  return html`<p class="detail">
    ${message} ${stray === undefined ? nothing : html`<button type="button" @click=${remove}>Leave it out</button>`}
  </p>`;
}

function culprit([first]: Problem[], { view }: Host): string {
  const label = view.parameters.find(({ name }) => name === first?.parameter)?.label;
  return label ? `“${label}”` : "this";
}

function keyFigures({ headline }: Figure): TemplateResult {
  return html`<dl class="key-figures">
    ${headline.map(
      ({ label, value, interval }) =>
        html`<div>
          <dt>${label}</dt>
          <dd>${value}${interval ? html` <small>${interval}</small>` : nothing}</dd>
        </div>`,
    )}
  </dl>`;
}

export function answerPanel(host: Host): TemplateResult {
  const { outcome, presentation } = host;
  const { figure, problems } = outcome;
  const words = figure && presentation.hasPanel("answer");
  return html`<div class="answer ${problems.length > 0 ? "blocked" : ""}">
    <div role="status">
      ${
        problems.length > 0
          ? html`<p class="lead">There is no answer until ${culprit(problems, host)} is put right.</p>
              ${problems.map((problem) => problemText(problem, host))}`
          : nothing
      }
      ${words ? html`<p class="lead">${sentence(figure.answer)}</p>` : nothing}
    </div>
    ${words ? html`<p class="detail">${sentence(figure.detail)}</p>` : nothing}
    ${figure && presentation.hasPanel("key-figures") ? keyFigures(figure) : nothing}
    ${words ? figure.notes.map((note) => html`<p class="note">${note}</p>`) : nothing}
  </div>`;
}
