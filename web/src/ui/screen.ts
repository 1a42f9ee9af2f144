// Draws one calculator into a shadow root, and carries its user's actions back to the state.
import { render, type RootPart } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { labelNames, readPresentation } from "../params/presentation.ts";
import { only } from "../params/settings.ts";
import type { Outcome } from "../run/evaluate.ts";
import type { Session } from "../run/session.ts";
import { linkedTableName } from "../run/sources.ts";
import { viewNamed } from "../views/catalogue.ts";
import type { View } from "../views/view.ts";
import { calculator, failure } from "./calculator.ts";
import { takeDrops } from "./drop.ts";
import exporting from "./export/exports.pack.ts";
import { keepingFocus } from "./focus.ts";
import type { Host, Placement } from "./host.ts";
import base from "./styles/base.css?inline";
import cells from "./styles/cells.css?inline";
import controls from "./styles/controls.css?inline";
import data from "./styles/data.css?inline";
import output from "./styles/output.css?inline";
import presenter from "./styles/presenter.css?inline";
import { paletteCss, ThemeReader } from "./theme.ts";

let sheet: CSSStyleSheet | undefined;

/** A constructed sheet is shared by all elements, and is allowed under a strict content security policy. */
function styleSheet(): CSSStyleSheet {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync([paletteCss, base, controls, cells, output, data, presenter].join("\n"));
  }
  return sheet;
}

/** The element that a screen belongs to. */
interface Owner {
  /** The settings have changed, and need a new outcome. */
  changed(): void;
  /** The user has changed what is shown of the same outcome. */
  rearranged(): void;
  placement(): Placement;
}

export class Screen {
  readonly #root = Object.assign(document.createElement("div"), { className: "calculator" });
  readonly #content = this.#root.appendChild(document.createElement("div"));
  readonly #theme = new ThemeReader(this.#root, () => this.#redrawSoon());
  readonly #memory = new Map<string, string | undefined>();
  readonly #session: Session;
  readonly #owner: Owner;
  #part: RootPart | undefined;
  #shown: Pick<Host, "view" | "outcome" | "lastFigure" | "lastResult"> | undefined;
  #redrawing = false;
  #unfolded = false;
  /** The visit whose link has been followed to its panel. */
  #arrived: number | undefined;

  constructor(shadow: ShadowRoot, session: Session, owner: Owner) {
    this.#session = session;
    this.#owner = owner;
    shadow.adoptedStyleSheets = [styleSheet()];
    const frame = shadow.appendChild(Object.assign(document.createElement("div"), { className: "frame" }));
    frame.append(this.#root);
    const takesFiles = (): boolean => this.#root.querySelector("input[type=file]") !== null;
    takeDrops(this.#root, takesFiles, (file) => this.#supply(file.name, file));
    // A slide deck would turn the page on the keys that move a slider or type a number.
    this.#root.addEventListener("keydown", (event) => {
      if ((event.target as Element).matches("input, select, textarea") && event.key !== "Escape")
        event.stopPropagation();
    });
  }

  show(view: View, outcome: Outcome): void {
    if (view !== this.#shown?.view) this.#memory.clear();
    const earlier = view === this.#shown?.view ? this.#shown : undefined;
    this.#shown = {
      view,
      outcome,
      lastFigure: outcome.figure ?? earlier?.lastFigure,
      lastResult: outcome.result ?? earlier?.lastResult,
    };
    this.#draw(false);
  }

  showFailure(message: string): void {
    this.#shown = undefined;
    this.#part = render(failure(message), this.#content);
  }

  setConnected(connected: boolean): void {
    this.#part?.setConnected(connected);
    this.#theme.forget();
  }

  /** Opens every section, and draws every chart now, in the colours of the moment. */
  prepareToPrint(): void {
    this.#theme.forget();
    this.#unfolded = true;
    this.#draw(false); // a chart has no width until it is in the page
    this.#draw(true);
  }

  finishPrinting(): void {
    this.#unfolded = false;
    this.#draw(false);
  }

  #rearrange(entries: Record<string, string | undefined>): void {
    for (const [name, text] of Object.entries(entries)) this.#session.state.author(name, text);
    this.#redrawSoon();
    this.#owner.rearranged();
  }

  #noteOpenSections(): void {
    const open = Array.from(
      this.#root.querySelectorAll<HTMLElement>(".section[open]"),
      ({ dataset }) => dataset["section"],
    );
    this.#rearrange({ sections: open.join(" ") || undefined, at: undefined });
  }

  /** Scrolls to the panel or section that a link names, once the charts above it have their heights. */
  async #arrive(at: string): Promise<void> {
    const name = CSS.escape(at);
    const target = this.#root.querySelector<HTMLElement>(`[data-panel=${name}], [data-section=${name}]`);
    const { visit } = this.#session.state;
    if (!target || visit === this.#arrived) return;
    this.#arrived = visit;
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
    target.scrollIntoView();
    Object.assign(target, { tabIndex: -1 }).focus({ preventScroll: true });
  }

  #redrawSoon(): void {
    if (this.#redrawing) return;
    this.#redrawing = true;
    requestAnimationFrame(() => {
      this.#redrawing = false;
      this.#draw(false);
    });
  }

  #supply(name: string, source: File | string): void {
    this.#session.supply(name, source);
    this.#owner.changed();
  }

  /** On a phone the controls lie under the answer, and must not jump when a message takes its place. */
  #holdAnswerHeight({ problems }: Outcome): void {
    const answer = this.#root.querySelector<HTMLElement>(".answer");
    if (answer && problems.length === 0) answer.style.removeProperty("--held");
    else if (answer?.matches(":not(.blocked)"))
      answer.style.setProperty("--held", `${answer.getBoundingClientRect().height}px`);
  }

  #draw(printing: boolean): void {
    const session = this.#session;
    const { state } = session;
    // Settings that have moved on are drawn with their own outcome, when that comes.
    if (!this.#shown || this.#shown.outcome !== session.outcome || !this.#root.isConnected) return;
    const { view } = this.#shown;
    const act = (change: () => void): void => {
      if (state.view !== view) return; // a field of the last view, committing late
      change();
      session.consent &&= { visit: state.visit };
      this.#owner.changed();
    };
    const placement = this.#owner.placement();
    const host: Host = {
      ...placement,
      ...this.#shown,
      printing,
      settings: state.settings,
      presentation: readPresentation(state.presentation, view.sections),
      unfolded: this.#unfolded,
      present: (chart) => {
        this.#rearrange({ present: chart, at: undefined });
        if (chart !== undefined && host.presentation.presented !== undefined) return;
        requestAnimationFrame(() => this.#root.querySelector<HTMLElement>(".stage, .present")?.focus());
      },
      noteOpenSections: () => this.#noteOpenSections(),
      lasting: {
        ...only(state.presentation, labelNames),
        ...(placement.standalone && state.isPrepared && { show: "all" }),
      },
      ownTable: state.hasLinkedTable ? linkedTableName : session.sources.own?.name,
      theme: this.#theme.theme,
      set: (name, text) => state.settings[name] !== text && act(() => state.choose(name, text)),
      setAll: (changes) => act(() => Object.entries(changes).forEach(([name, text]) => state.choose(name, text))),
      replace: (settings) => act(() => (state.settings = settings)),
      switchTo: (alternative, names) => act(() => session.tests!.switchTo(alternative, names)),
      carriedTo: (name) => session.tests!.shown.carryTo(viewNamed(name)!)!,
      reset: () => act(() => session.reset()),
      supply: (name, source) => this.#supply(name, source),
      supplySecond: (file) => act(() => session.supplySecond(file)),
      cancel: () => session.cancel(),
      save: (what) => exporting.saveFile(what, session, placement),
      wholeTable: (table) => exporting.wholeTable(table, session),
      redraw: () => this.#redrawSoon(),
      recall: (key) => this.#memory.get(key),
      remember: (key, value) => {
        this.#memory.set(key, value);
        this.#redrawSoon();
      },
    };
    this.#holdAnswerHeight(this.#shown.outcome);
    keepingFocus(this.#root, () => (this.#part = render(keyed(view, calculator(host)), this.#content)));
    const { at } = host.presentation;
    if (at && host.standalone && host.outcome.figure) void this.#arrive(at);
  }
}
