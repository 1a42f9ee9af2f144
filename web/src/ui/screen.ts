// Draws one calculator into a shadow root, and carries its user's actions back to the state.
import { render, type RootPart } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Chart } from "../figure/types.ts";
import { readPresentation } from "../params/presentation.ts";
import { withSetting } from "../params/settings.ts";
import type { Outcome } from "../run/evaluate.ts";
import type { State } from "../run/state.ts";
import type { View } from "../views/view.ts";
import { calculator, failure } from "./calculator.ts";
import type { Host, Placement } from "./host.ts";
import base from "./styles/base.css?inline";
import controls from "./styles/controls.css?inline";
import output from "./styles/output.css?inline";
import { paletteCss, ThemeReader } from "./theme.ts";

let sheet: CSSStyleSheet | undefined;

/** A constructed sheet is shared by all elements, and is allowed under a strict content security policy. */
function styleSheet(): CSSStyleSheet {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync([paletteCss, base, controls, output].join("\n"));
  }
  return sheet;
}

export class Screen {
  readonly #root = Object.assign(document.createElement("div"), { className: "calculator" });
  readonly #content = this.#root.appendChild(document.createElement("div"));
  readonly #theme = new ThemeReader(this.#root, () => this.#redrawSoon());
  readonly #memory = new Map<string, string | undefined>();
  readonly #state: State;
  readonly #changed: () => void;
  readonly #placement: () => Placement;
  #part: RootPart | undefined;
  #shown: { view: View; outcome: Outcome; charts: Chart[] } | undefined;
  #redrawing = false;

  constructor(shadow: ShadowRoot, state: State, changed: () => void, placement: () => Placement) {
    this.#placement = placement;
    this.#state = state;
    this.#changed = changed;
    shadow.adoptedStyleSheets = [styleSheet()];
    shadow.append(this.#root);
    // A slide deck would turn the page on the keys that move a slider or type a number.
    this.#root.addEventListener("keydown", (event) => {
      if ((event.target as Element).matches("input, select, textarea") && event.key !== "Escape")
        event.stopPropagation();
    });
  }

  show(view: View, outcome: Outcome): void {
    if (view !== this.#shown?.view) this.#memory.clear();
    const earlier = view === this.#shown?.view ? this.#shown.charts : [];
    this.#shown = { view, outcome, charts: outcome.figure?.charts ?? earlier };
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

  /** Draws every chart now, in the colours of the moment. */
  prepareToPrint(): void {
    this.#theme.forget();
    this.#draw(true);
  }

  #redrawSoon(): void {
    if (this.#redrawing) return;
    this.#redrawing = true;
    requestAnimationFrame(() => {
      this.#redrawing = false;
      this.#draw(false);
    });
  }

  #draw(printing: boolean): void {
    if (!this.#shown || !this.#root.isConnected) return;
    const { view, outcome, charts } = this.#shown;
    const state = this.#state;
    const replace: Host["replace"] = (settings) => {
      if (state.view !== view) return; // a field of the last view, committing late
      state.settings = settings;
      this.#changed();
    };
    const host: Host = {
      ...this.#placement(),
      view,
      outcome,
      printing,
      settings: state.settings,
      presentation: readPresentation(state.presentation),
      theme: this.#theme.theme,
      replace,
      set: (name, text) => state.settings[name] !== text && replace(withSetting(view, state.settings, name, text)),
      recall: (key) => this.#memory.get(key),
      remember: (key, value) => {
        this.#memory.set(key, value);
        this.#redrawSoon();
      },
    };
    this.#part = render(keyed(view, calculator(host, charts)), this.#content);
  }
}
