// The answer in words, or the reason that there is none.
import { html, nothing, type TemplateResult } from "lit-html";
import { counted } from "../figure/format.ts";
import type { Action, Figure, Sentence } from "../figure/types.ts";
import { action } from "./actions.ts";
import type { Host } from "./host.ts";
import { problemPanel } from "./problem-panel.ts";
import { sideQuestion } from "./side-question.ts";

function sentence(parts: Sentence): unknown[] {
  return parts.map((part) => (typeof part === "string" ? part : html`<strong>${part.strong}</strong>`));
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

function progressBar(host: Host): TemplateResult | typeof nothing {
  const { progress } = host.outcome;
  if (!progress) return nothing;
  const work = host.view.data ? "The bootstrap" : "The simulation";
  const { seconds } = progress;
  const time =
    seconds && (seconds < 90 ? counted(Math.ceil(seconds), "second") : counted(Math.round(seconds / 60), "minute"));
  if (progress.task === "cancelled") {
    return html`<div class="progress">
      <span role="status"
        >${work} ${time ? `may take ${time} and has not started` : "was cancelled"}, so what depends on it is
        missing.</span
      >${action({ label: time ? "Start" : "Resume", set: {} }, host)}
    </div>`;
  }
  const label = { reading: "Reading the file…", computing: "Working…", resampling: `${work} is running…` }[
    progress.task
  ];
  return html`<div class="progress">
    <span role="status">${label}</span><progress aria-label=${label} value=${progress.share ?? nothing}></progress>
    ${time ? html`<span>About ${time} left</span>` : nothing}
    ${progress.task === "resampling" ? html`<button type="button" @click=${host.cancel}>Cancel</button>` : nothing}
  </div>`;
}

function onwardLinks(label: string | undefined, links: Action[], host: Host): TemplateResult {
  if (label === undefined) return html`<span class="next">${links.map((link) => action(link, host))}</span>`;
  return html`<span>${label}: ${links.map((link, i) => [i > 0 ? ", " : "", action(link, host)])}.</span>`;
}

/** Which rows were used, and what to do next. */
function basis(
  { basis: rows, actions = [], actionsLabel, onward }: Figure,
  host: Host,
): TemplateResult | typeof nothing {
  const links =
    onward && (host.standalone || host.fullPage) && host.presentation.hasPanel("onward") ? onward.links : [];
  const offered = actions.filter(
    (each) => !("set" in each) || Object.keys(each.set).every(host.presentation.hasControl),
  );
  if (!rows && links.length + offered.length === 0) return nothing;
  return html`<p class="basis">
    ${rows} ${links.length > 0 ? onwardLinks(onward!.label, links, host) : nothing}
    ${offered.length > 0 ? actionsLabel : nothing} ${offered.map((each) => action(each, host))}
  </p>`;
}

export function answerPanel(host: Host): TemplateResult {
  const { outcome, presentation } = host;
  const { figure, problems } = outcome;
  const unfit = outcome.data?.unfit ?? [];
  const words = figure && presentation.hasPanel("answer");
  return html`<div class="answer ${problems.length > 0 ? "blocked" : ""} ${problems[0]?.question ? "asking" : ""}">
    <div role="status">
      ${problemPanel(problems, host)} ${words ? html`<p class="lead">${sentence(figure.answer)}</p>` : nothing}
    </div>
    ${words ? html`<p class="detail">${sentence(figure.detail)}</p>` : nothing}
    ${figure && presentation.hasPanel("key-figures") ? keyFigures(figure) : nothing}
    ${figure?.question ? sideQuestion(figure.question, host) : nothing}
    ${words ? html`${basis(figure, host)}${figure.notes.map((note) => html`<p class="note">${note}</p>`)}` : nothing}
    ${unfit.length > 0 ? html`<p class="note" role="status">These choices do not fit this file, and were dropped: ${unfit.join("; ")}.</p>` : nothing}
    ${progressBar(host)}
  </div>`;
}
