// The page, without its drawing, for the views of published figures.
import { load } from "aucalc";
import { readLink } from "../../web/src/params/link.ts";
import { applies } from "../../web/src/params/settings.ts";
import { Session } from "../../web/src/run/session.ts";
import { Trail } from "../../web/src/shell/trail/trail.ts";
import { catalogue, viewNamed } from "../../web/src/views/catalogue.ts";

export const calc = await load();

export class Visitor {
  session = new Session(() => this.trail.record());
  trail = new Trail(this.session);
  state = this.session.state;

  constructor(link = "") {
    this.follow(link);
  }

  #after(change) {
    change();
    this.session.update(calc, this.state.view);
    return this;
  }

  follow(link) {
    const { view, entries } = readLink(link);
    return this.#after(() => this.state.open(view, entries));
  }

  go(view) {
    return this.#after(() => this.state.open(view, this.trail.entriesFor(viewNamed(view))));
  }

  type(texts) {
    for (const [name, text] of Object.entries(texts)) this.#after(() => this.state.choose(name, text));
    return this;
  }

  startFrom(...names) {
    const alternative = this.state.view.alternatives.find(({ options }) =>
      options.some((each) => `${each.names}` === `${names}`),
    );
    return this.#after(() => this.session.tests.switchTo(alternative, names));
  }

  get settings() {
    return this.state.settings;
  }

  get result() {
    return this.session.outcome.result;
  }

  get fields() {
    return this.state.view.parameters
      .filter((each) => each.name in this.settings && applies(each, this.settings))
      .map(({ name }) => name);
  }

  get destinations() {
    return catalogue.filter(({ takesTest }) => takesTest).map((view) => this.trail.entriesFor(view));
  }
}
