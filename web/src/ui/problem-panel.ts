// Why there is no answer: a question to settle, or a fault to put right.
import { html, nothing, type TemplateResult } from "lit-html";
import { type Problem, without } from "../params/settings.ts";
import { action } from "./actions.ts";
import type { Host } from "./host.ts";

function heading({ parameter, question }: Problem, { view }: Host): string {
  if (question) return question;
  if (parameter === "data") return "There is no table to analyse yet.";
  const { label, kind } = view.parameters.find(({ name }) => name === parameter) ?? {};
  if (kind?.control === "answer") return "This table cannot be analysed as it is.";
  return `There is no answer until ${label && kind?.control !== "none" ? `“${label}”` : "this"} is put right.`;
}

function explanation({ message, question, stray, remedies = [], onward }: Problem, host: Host): TemplateResult {
  const remove = (): void => host.replace(without(host.settings, [stray!]));
  return html`<p class="detail">${message}</p>
    <div class="buttons ${question ? "choices" : ""}">
      ${(onward ? [onward] : remedies).map((remedy) => action(remedy, host))}${stray === undefined ? nothing : html`<button type="button" @click=${remove}>Leave it out</button>`}
    </div>`;
}

export function problemPanel(problems: Problem[], host: Host): TemplateResult | typeof nothing {
  if (!problems[0]) return nothing;
  return html`<p class="lead">${heading(problems[0], host)}</p>
    ${problems.map((problem) => explanation(problem, host))}`;
}
