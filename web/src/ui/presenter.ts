// For a projector: one large chart, the answer's sentence and the sliders.
import { html, nothing, type TemplateResult } from "lit-html";
import { AsyncDirective, directive } from "lit-html/async-directive.js";
import { keyed } from "lit-html/directives/keyed.js";
import type { Chart } from "../figure/charts.ts";
import { answerPanel } from "./answer-panel.ts";
import { chartPanel } from "./chart-panel.ts";
import { form } from "./controls/form.ts";
import type { Host } from "./host.ts";

/** A presenter's clicker sends these. */
const turns: Record<string, number> = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 };

/** Where it is refused, as in a frame, the stage still fills the window. */
function enterFullScreen(): void {
  if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
}

interface Stage {
  leave(): void;
  turn(by: number): void;
  redraw(): void;
}

/** Listens to the whole window for as long as the stage is shown. A field keeps its own keys. */
class StageEvents extends AsyncDirective {
  #stage!: Stage;
  #listening: AbortController | undefined;

  render(stage: Stage): unknown {
    this.#stage = stage;
    if (!this.#listening) this.reconnected();
    return nothing;
  }

  protected override reconnected(): void {
    const { signal } = (this.#listening = new AbortController());
    const pressed = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || event.altKey || event.metaKey) return;
      if (event.key === "Escape") this.#stage.leave();
      else if (Object.hasOwn(turns, event.key)) this.#stage.turn(turns[event.key]!);
    };
    addEventListener("keydown", pressed, { signal });
    addEventListener("resize", () => this.#stage.redraw(), { signal });
    // In full screen the browser keeps Escape to itself.
    addEventListener("fullscreenchange", () => document.fullscreenElement ?? this.#stage.leave(), { signal });
  }

  protected override disconnected(): void {
    this.#listening!.abort();
    if (document.fullscreenElement) void document.exitFullscreen();
  }
}

const stageEvents = directive(StageEvents);

/** The usual numbers, and whichever the chart's grip moves. An interval that was not given is left out. */
function sliderNames({ view, settings, presentation }: Host, chart: Chart | undefined): string[] {
  const dragged = chart?.kind === "plot" ? chart.handle?.parameter : undefined;
  const unused = view.parameters.flatMap(({ name, upTo }) =>
    upTo && !settings[name] && !settings[upTo.name] ? [name, upTo.name] : [],
  );
  return view.parameters
    .filter(({ name, kind, folded }) => name === dragged || (!folded && ["number", "numbers"].includes(kind.control)))
    .map(({ name }) => name)
    .filter((name) => presentation.hasControl(name) && !unused.includes(name));
}

export function presentButton(host: Host): TemplateResult | typeof nothing {
  const first = host.lastFigure?.charts.find(({ id }) => host.presentation.hasPanel(id, "charts"));
  if (!first) return nothing;
  const start = (): void => {
    host.present(first.id);
    enterFullScreen();
  };
  return html`<button type="button" class="present" @click=${start}>Present</button>`;
}

export function presenter(host: Host): TemplateResult {
  const { view, presentation, outcome } = host;
  const charts = host.lastFigure?.charts ?? [];
  const place = Math.max(
    0,
    charts.findIndex(({ id }) => id === presentation.presented),
  );
  const chart = charts[place];
  const sliders = sliderNames(host, chart);
  // Type grows with the screen, from its usual size in a window of 900 × 500.
  const magnify = Math.max(1, Math.min(innerWidth / 900, innerHeight / 500));
  const staged: Host = {
    ...host,
    presentation: {
      ...presentation,
      // The rest of the height is for the bar, the chart's title, its legend and its axis.
      plotHeight: Math.max(140, Math.floor(innerHeight - 175 * magnify)),
      hasControl: (name) => sliders.includes(name),
      hasPanel: (id) => id === "answer",
    },
  };
  const leave = (): void => host.present(undefined);
  const turn = (by: number): void => chart && host.present(charts.at((place + by) % charts.length)!.id);
  return html`<div class="stage" tabindex="-1" .style=${`font-size: ${15 * magnify}px`}>
    ${stageEvents({ leave, turn, redraw: host.redraw })}
    <header>
      <h1>${view.question}</h1>
      ${
        charts.length > 1
          ? html`<button type="button" aria-label="Previous chart" @click=${() => turn(-1)}>←</button>
              <span role="status">Chart ${place + 1} of ${charts.length}</span>
              <button type="button" aria-label="Next chart" @click=${() => turn(1)}>→</button>`
          : nothing
      }
      ${document.fullscreenEnabled && !document.fullscreenElement ? html`<button type="button" @click=${enterFullScreen}>Full screen</button>` : nothing}
      <button type="button" aria-keyshortcuts="Escape" @click=${leave}>Close</button>
    </header>
    ${answerPanel(staged)}
    <div class="shown ${outcome.figure ? "" : "withheld"}">
      ${chart ? keyed(chart.id, chartPanel(chart, staged, magnify)) : nothing}
    </div>
    ${form(staged)}
  </div>`;
}
