// Keeps the record of the user's test up with one calculator's state.
import type { ParameterViews } from "aucalc";
import type { Alternative, Settings } from "../../params/settings.ts";
import type { State } from "../state.ts";
import { DescribedTest } from "./described-test.ts";

export class TestKeeper {
  /** The user's own test. */
  readonly own: DescribedTest;
  /** The test on show: the user's, or that of a prepared figure, of which only the user's changes become theirs. */
  shown: DescribedTest;
  readonly #calc: ParameterViews;
  readonly #state: State;
  #visit: number | undefined;
  #noted: Settings = {};

  constructor(calc: ParameterViews, state: State) {
    [this.#calc, this.#state] = [calc, state];
    this.own = this.shown = new DescribedTest(calc);
  }

  /** Follows each change of the state. */
  note(): void {
    const { view, visit, settings, isPrepared } = this.#state;
    if (visit === this.#visit) {
      if (this.own !== this.shown) this.own.edit(view!, this.#noted, settings);
      this.#state.settings = this.shown.edit(view!, this.#noted, settings);
    } else {
      this.shown = isPrepared ? new DescribedTest(this.#calc) : this.own;
      this.shown.open(view!, settings);
    }
    [this.#visit, this.#noted] = [visit, this.#state.settings];
  }

  /** The user starts from other givens. That describes no other test. */
  switchTo(alternative: Alternative, names: string[]): void {
    const state = this.#state;
    this.note();
    state.switchTo(alternative, names, this.shown.switchTo(state.view!, state.settings, names));
    this.#noted = state.settings;
  }
}
