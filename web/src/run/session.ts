// Keeps one calculator's outcome up with its state. The newest request wins.
import type { ParameterViews } from "aucalc";
import { readPresentation } from "../params/presentation.ts";
import { parse, type Settings, type Values } from "../params/settings.ts";
import type { View } from "../views/view.ts";
import analysis from "./analysis.pack.ts";
import { Dataset, type Source } from "./dataset.ts";
import { evaluate, type Outcome } from "./evaluate.ts";
import { TestKeeper } from "./record/keeper.ts";
import { Sources } from "./sources.ts";
import { State } from "./state.ts";

/** An answer that comes sooner than this appears together with its settings, and nothing flickers. */
const patienceMs = 100;

export interface Analysed {
  view: View;
  dataset: Dataset;
  values: Values;
}

export class Session {
  readonly state = new State();
  readonly sources = new Sources();
  /** Always that of the present settings. */
  outcome: Outcome = { problems: [] };
  /** There from the first update. */
  tests: TestKeeper | undefined;
  /** Takes a file that is no table, and says whether it did. */
  divert: ((file: File) => boolean) | undefined;
  /** The other views of this table that the user has set up, each with its settings. */
  companions = (): [view: string, entries: Settings][] => [];
  /** On the page, long work that a link asks for waits until the user has acted, in this visit. */
  consent: { visit: number | undefined } | undefined;
  readonly #listener: (view: View, outcome: Outcome) => void;
  #request: { superseded: AbortController; cancelled: AbortController } | undefined;
  /** Settles when the worker has given its first answer, or dropped the request. */
  #turn: Promise<void> = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #view: View | undefined;

  constructor(listener: (view: View, outcome: Outcome) => void) {
    this.#listener = listener;
  }

  update(calc: ParameterViews, view: View): void {
    this.#supersede();
    const sameView = view === this.#view;
    this.#view = view;
    const { state, sources } = this;
    (this.tests ??= new TestKeeper(calc, state)).note();
    if (view.name in calc.curves)
      return this.#publish(view, evaluate(calc, view, state.settings, readPresentation(state.presentation).labels));

    const { superseded, cancelled } = (this.#request = {
      superseded: new AbortController(),
      cancelled: new AbortController(),
    });
    const { signal } = superseded;
    this.outcome = { problems: [], data: sameView ? this.outcome.data : undefined, progress: { task: "computing" } };
    if (sameView) this.#timer ??= setTimeout(() => this.#publish(view, this.outcome), patienceMs);
    else this.#publish(view, this.outcome);

    // A worker cannot drop a request that it has begun, so only one is sent at a time.
    const send = (): Promise<void> | undefined =>
      signal.aborted
        ? undefined
        : new Promise((answered) => {
            const publish = (outcome: Outcome): void => {
              if (outcome.progress?.task !== "reading") answered();
              if (!signal.aborted) this.#publish(view, outcome);
            };
            const cancel = (): void => cancelled.abort();
            const unasked = this.consent !== undefined && this.consent.visit !== state.visit;
            void analysis
              .analyse({ calc, view, state, sources, signal, resampling: cancelled.signal, unasked, cancel, publish })
              .then(answered);
          });
    this.#turn = this.#turn.then(send);
  }

  #publish(view: View, outcome: Outcome): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.outcome = outcome;
    this.#listener(view, outcome);
  }

  /** The user opens a table. */
  supply(name: string, source: Source): void {
    if (source instanceof File && this.divert?.(source)) return;
    this.sources.replaceOwn(new Dataset(name, () => source));
    this.state.chooseTable();
  }

  /** The user opens a file to validate on. */
  supplySecond(file: File): void {
    const { own } = this.sources;
    this.sources.replaceOwn(own && new Dataset(own.name, own.source, own.reading, file));
  }

  /** Back to what the author gave. */
  reset(): void {
    this.sources.reset();
    this.state.reset();
  }

  /** Stops the resampling, and keeps the point estimates. */
  cancel(): void {
    this.#request?.cancelled.abort();
  }

  /** Gives up the running request. */
  stop(): void {
    this.#supersede();
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #supersede(): void {
    this.#request?.superseded.abort();
    this.cancel();
  }

  /** The view, table and values of the last request. */
  present(): Analysed {
    const view = this.#view!;
    return {
      view,
      dataset: this.sources.datasetFor(this.state.settings),
      values: parse(view, this.state.settings).values,
    };
  }
}
