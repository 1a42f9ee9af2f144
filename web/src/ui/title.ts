// A view's question, whether the figures under it are an example, and what can be done with the whole view.
import { html, nothing, type TemplateResult } from "lit-html";
import { writeLink } from "../params/link.ts";
import { canonical, complete } from "../params/settings.ts";
import { action } from "./actions.ts";
import type { Host } from "./host.ts";
import { presentButton } from "./presenter.ts";

function showsExample({ view, settings }: Host): boolean {
  if (view.data) return Boolean(settings["example"]);
  const [present, example] = [settings, complete(view, {})].map((each) => canonical(view, each));
  return Object.keys({ ...present, ...example }).every((name) => present![name] === example![name]);
}

/** On a phone the controls lie below the answer, and out of sight. */
function goToControls({ target }: Event): void {
  const controls = ((target as Element).getRootNode() as ShadowRoot).querySelector<HTMLElement>(".controls");
  controls?.scrollIntoView();
  controls?.querySelector<HTMLElement>("button.primary, input.number")?.focus({ preventScroll: true });
}

function pageLinks(host: Host): unknown[] {
  const { view, settings, lasting, presentation } = host;
  const example = showsExample(host) && !presentation.picked;
  const link = (label: string, entries = view.example ?? {}): TemplateResult =>
    html`<a href=${writeLink(view.name, entries)}>${label}</a>`;
  return [
    example
      ? html`<span class="example">Example</span>
          <button type="button" class="link to-controls" @click=${goToControls}>Use your own</button>`
      : nothing,
    presentation.picked ? link("Show the whole view", { ...canonical(view, settings), ...lasting }) : nothing,
    example && !view.data ? nothing : link(example ? "Reset" : "Reset to the example"),
    presentButton(host),
  ];
}

export function title(host: Host): TemplateResult {
  const { view, standalone, outcome } = host;
  const reportable = view.data && outcome.figure && !outcome.progress;
  return html`<header class="title">
    <h1 aria-level=${standalone ? 1 : 2}>${view.question}</h1>
    <p>${view.intro}</p>
    <div class="buttons">
      ${standalone ? pageLinks(host) : nothing}${reportable ? action({ label: "Save a report", save: "report" }, host) : nothing}${reportable && host.companions().length > 0 ? action({ label: `Report all ${host.companions().length + 1} views`, save: "paper" }, host) : nothing}
    </div>
  </header>`;
}
