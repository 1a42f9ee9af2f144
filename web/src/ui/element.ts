// <auc-calc>: attributes and properties in, a result and its event out.
import { type ParameterViews, quoted, suggestion } from "aucalc";
import type { Figure } from "../figure/types.ts";
import { writeLink } from "../params/link.ts";
import { kebabCase, presentationNames, withoutLayout } from "../params/presentation.ts";
import { parse, print, type Settings } from "../params/settings.ts";
import { webAddress } from "../params/web-address.ts";
import { loadedCalculator, sharedCalculator } from "../run/calculator.ts";
import { Dataset, type Source } from "../run/dataset.ts";
import type { Outcome } from "../run/evaluate.ts";
import { Session } from "../run/session.ts";
import { fetchSource } from "../run/sources.ts";
import workers from "../run/workers.pack.ts";
import { catalogue, isPacked, viewNamed } from "../views/catalogue.ts";
import type { View } from "../views/view.ts";
import type { Placement } from "./host.ts";
import { Screen } from "./screen.ts";

const entryNames = [...new Set([...catalogue.flatMap(({ parameters }) => parameters), ...presentationNames])];

/** The DOM has a `focus` of its own. */
const propertyFor = (name: string): string => (name === "focus" ? "focusModel" : name);

/** The last part of an address, as the file is called on its disk. */
function fileAt(address: string): string {
  const name = address
    .replace(/[?#].*/s, "")
    .split("/")
    .at(-1)!;
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

export class AucCalc extends HTMLElement {
  static readonly observedAttributes = ["view", "page", "src", ...entryNames.map(kebabCase)];
  /** Where "Open in aucalc" leads, unless the `page` attribute says otherwise. */
  static defaultPage: string | undefined;

  static {
    for (const name of entryNames) {
      Object.defineProperty(this.prototype, propertyFor(name), {
        get(this: AucCalc) {
          return this.#read(name);
        },
        set(this: AucCalc, value: unknown) {
          this.#write(name, value);
        },
      });
    }
  }

  /** For the page around it. */
  readonly session = new Session((view, outcome) => this.#show(view, outcome));
  readonly #state = this.session.state;
  readonly #screen = new Screen(this.attachShadow({ mode: "open" }), this.session, {
    changed: () => this.#changed(),
    rearranged: () => this.dispatchEvent(new Event("rearrange")),
    placement: () => this.#placement(),
  });
  readonly #sight = new IntersectionObserver((entries) => entries.at(-1)!.isIntersecting && void this.#start(), {
    rootMargin: "200px",
  });
  #calc: ParameterViews | undefined;
  #data: Source | undefined;
  /** What the last `result` event told of. */
  #announced: object | undefined;
  #outdated = true;
  #cannotStart = false;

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
    return this.session.outcome.result;
  }

  /** The sentences, charts and tables of that result. */
  get figure(): Figure | undefined {
    this.#update();
    return this.session.outcome.figure;
  }

  /** Whether a worker has yet to give the result, or its intervals. */
  get busy(): boolean {
    this.#update();
    const { progress } = this.session.outcome;
    return (this.#outdated && !this.#cannotStart) || (progress !== undefined && progress.task !== "cancelled");
  }

  /** The table for a view of data: anything that `readTable` takes. */
  get data(): Source | undefined {
    return this.#data;
  }

  set data(source: Source | null | undefined) {
    this.#data = source ?? undefined;
    this.#setTable(
      source instanceof File ? source.name : "This page’s data",
      source === null || source === undefined ? undefined : () => source,
    );
  }

  get src(): string {
    return this.getAttribute("src") ?? "";
  }

  set src(address: string) {
    this.setAttribute("src", address);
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

  /** Opens a file as if the reader had picked it. */
  openFile(file: File): void {
    this.session.supply(file.name, file);
    this.#changed();
  }

  /** Returns to the settings and the table that attributes and properties gave. */
  reset(): void {
    this.session.reset();
    this.#changed();
  }

  attributeChangedCallback(attribute: string, _old: string | null, text: string | null): void {
    if (attribute === "view") this.view = text ?? undefined;
    else if (attribute === "src") this.#setTable(fileAt(text ?? ""), text ? () => fetchSource(text) : undefined);
    else if (attribute === "page") this.#changed();
    else
      this.#write(
        entryNames.find((name) => kebabCase(name) === attribute)!,
        text,
      );
  }

  connectedCallback(): void {
    // Properties set before this script loaded would hide the accessors.
    for (const name of ["view", "data", "src", ...entryNames.map(propertyFor)].filter((each) =>
      Object.hasOwn(this, each),
    )) {
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#screen.setConnected(true);
    addEventListener("beforeprint", this.#beforePrint);
    addEventListener("afterprint", this.#afterPrint);
    if (this.#calc || this.getAttribute("loading") === "eager") void this.#start();
    else this.#sight.observe(this);
  }

  disconnectedCallback(): void {
    this.#screen.setConnected(false);
    this.session.stop();
    this.#sight.disconnect();
    removeEventListener("beforeprint", this.#beforePrint);
    removeEventListener("afterprint", this.#afterPrint);
  }

  readonly #beforePrint = (): void => {
    this.#calc ??= loadedCalculator();
    this.#update();
    this.#screen.prepareToPrint();
  };

  readonly #afterPrint = (): void => this.#screen.finishPrinting();

  #placement(): Placement {
    const standalone = this.hasAttribute("standalone");
    const page = standalone ? undefined : (this.getAttribute("page") ?? AucCalc.defaultPage);
    const url = page === undefined ? undefined : webAddress(page, document.baseURI);
    return {
      standalone,
      companions: this.session.companions,
      fullPage: url && new URL(writeLink(this.view, withoutLayout(this.#state.view, this.entries)), url).href,
      tableAddress: this.src ? webAddress(this.src, document.baseURI)?.href : undefined,
    };
  }

  async #start(): Promise<void> {
    this.#sight.disconnect();
    if (isPacked(this.view)) workers.Team.prepare();
    try {
      this.#calc = await sharedCalculator();
    } catch {
      this.#cannotStart = true;
      this.#screen.showFailure(
        "aucalc cannot start, because this browser is too old or this page does not allow WebAssembly. For a page of yours, embed it as an iframe instead, or add 'wasm-unsafe-eval' to its script-src.",
      );
    }
    this.#changed();
  }

  #read(name: string): unknown {
    const { view, settings, presentation } = this.#state;
    return presentation[name] ?? (view && parse(view, settings).values[name]);
  }

  #write(name: string, value: unknown): void {
    const text = (): string => {
      if (typeof value === "string") return value;
      // A property may be set ahead of the view that has it.
      const owners = catalogue.filter(({ parameters }) => name !== "controls" && parameters.includes(name));
      const owner = owners.find((each) => each.name === this.view) ?? owners[0];
      const parameter = owner && viewNamed(owner.name)!.parameters.find((each) => each.name === name);
      return parameter ? print(parameter, value) : [value].flat().join(" ");
    };
    this.#state.author(name, value === undefined || value === null ? undefined : text());
    this.#changed();
  }

  #changed(): void {
    this.#outdated = true;
    queueMicrotask(() => this.#update());
  }

  #setTable(name: string, source: (() => Source | Promise<Source>) | undefined): void {
    this.session.sources.author(source && new Dataset(name, source));
    this.#state.authorTable(source !== undefined);
    this.#changed();
  }

  #update(): void {
    if (!this.#outdated || !this.#calc) return;
    this.#outdated = false;
    const { view, viewName } = this.#state;
    if (view) return this.session.update(this.#calc, view);
    this.session.stop();
    this.session.outcome = { problems: [] };
    this.#screen.showFailure(
      `There is no view ${quoted(viewName)}. ${suggestion(
        viewName,
        catalogue.map(({ name }) => name),
      )}`,
    );
    this.#announce(undefined);
  }

  #show(view: View, outcome: Outcome): void {
    this.#screen.show(view, outcome);
    if (outcome.problems.length > 0 || (outcome.result && outcome.result !== this.#announced))
      this.#announce(outcome.result);
  }

  #announce(result: object | undefined): void {
    this.#announced = result;
    this.dispatchEvent(new CustomEvent("result", { detail: result, bubbles: true }));
  }
}
