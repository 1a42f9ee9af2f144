// A user with a file, without the browser: the page's own state, and the outcome of each step.
import { State } from "../../web/src/run/state.ts";
import { outcomeOf, tableOf } from "./outcome.mjs";

export class Visit {
  state = new State();

  constructor(view = "marker", entries = {}) {
    this.state.open(view, { replicates: "0", ...entries });
  }

  async #update() {
    const { state, file } = this;
    const read = await tableOf(state.settings, file).catch((error) => {
      if (!state.dropReading(error.parameter)) throw error;
    });
    if (!read || !state.fitTo(read.profile)) return this.#update();
    const { result, figure, problems } = await outcomeOf(state.view, state.settings, file);
    return Object.assign(this, { result, figure, problem: problems[0] });
  }

  open(file) {
    this.file = file;
    this.state.chooseTable();
    return this.#update();
  }

  set(changes) {
    for (const [name, text] of Object.entries(changes)) this.state.choose(name, text);
    return this.#update();
  }

  get choices() {
    return (this.problem ?? this.figure.question)?.remedies?.map(({ label }) => label);
  }

  /** Presses the first choice, or the first that holds these words. */
  answer(words = "") {
    const { remedies } = this.problem ?? this.figure.question;
    return this.set(remedies.find(({ label }) => label.includes(words)).set);
  }
}
