// <auc-calc>: attributes and properties in, a result and its event out.
import { type Calculator, quoted, suggestion } from "aucalc";
import { kebabCase, presentationNames, readPresentation } from "../params/presentation.ts";
import { parse, print, type Settings } from "../params/settings.ts";
import { sharedCalculator } from "../run/calculator.ts";
import { evaluate } from "../run/evaluate.ts";
import { State } from "../run/state.ts";
import { views } from "../views/index.ts";
import { Screen } from "./screen.ts";

const parameters = views.flatMap((view) => view.parameters);
const entryNames = [...new Set([...parameters.map(({ name }) => name), ...presentationNames])];

export class AucCalc extends HTMLElement {
  static readonly observedAttributes = ["view", ...entryNames.map(kebabCase)];

  static {
    for (const name of entryNames) {
      Object.defineProperty(this.prototype, name, {
        get(this: AucCalc) {
          return this.#read(name);
        },
        set(this: AucCalc, value: unknown) {
          this.#write(name, value);
        },
      });
    }
  }

  readonly #state = new State();
  readonly #screen = new Screen(this.attachShadow({ mode: "open" }), this.#state, () => this.#changed());
  #calc: Calculator | undefined;
  #result: object | undefined;
  #outdated = true;

  get view(): string {
    return this.#state.viewName;
  }

  set view(name: string | undefined) {
    this.#state.switchView(name ?? undefined);
    this.#changed();
  }

  /** The library's result for the present settings, if they are valid. */
  get result(): object | undefined {
    this.#update();
    return this.#result;
  }

  /** Every setting as text, as a link holds them. */
  get entries(): Settings {
    return this.#state.entries;
  }

  /** Replaces the view and all settings at once. */
  open(view: string | undefined, entries: Settings): void {
    this.#state.open(view, entries);
    this.#changed();
  }

  attributeChangedCallback(attribute: string, _old: string | null, text: string | null): void {
    if (attribute === "view") this.view = text ?? undefined;
    else
      this.#write(
        entryNames.find((name) => kebabCase(name) === attribute)!,
        text,
      );
  }

  connectedCallback(): void {
    this.#screen.setConnected(true);
    void this.#start();
  }

  disconnectedCallback(): void {
    this.#screen.setConnected(false);
  }

  async #start(): Promise<void> {
    try {
      this.#calc = await sharedCalculator();
    } catch {
      this.#screen.showFailure("aucalc cannot start, because this browser or page does not allow WebAssembly.");
    }
    this.#changed();
  }

  #read(name: string): unknown {
    const { view, settings, presentation } = this.#state;
    return presentation[name] ?? (view && parse(view, settings).values[name]);
  }

  #write(name: string, value: unknown): void {
    const parameter = [...(this.#state.view?.parameters ?? []), ...parameters].find((each) => each.name === name);
    const text = (): string => (parameter ? print(parameter, value) : [value].flat().join(" "));
    this.#state.author(name, value === undefined || value === null ? undefined : text());
    this.#changed();
  }

  #changed(): void {
    this.#outdated = true;
    queueMicrotask(() => this.#update());
  }

  #update(): void {
    if (!this.#outdated || !this.#calc) return;
    this.#outdated = false;
    this.#result = undefined;
    const { view, viewName, settings, presentation } = this.#state;
    if (view) {
      const outcome = evaluate(this.#calc, view, settings, readPresentation(presentation).labels);
      this.#result = outcome.result;
      this.#screen.show(view, outcome);
    } else {
      this.#screen.showFailure(
        `There is no view ${quoted(viewName)}. ${suggestion(
          viewName,
          views.map(({ name }) => name),
        )}`,
      );
    }
    this.dispatchEvent(new CustomEvent("result", { detail: this.#result, bubbles: true }));
  }
}
