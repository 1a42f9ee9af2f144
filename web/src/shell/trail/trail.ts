// Where each view was left, so that the navigation returns there.
import { withoutLayout } from "../../params/presentation.ts";
import type { Settings } from "../../params/settings.ts";
import type { Session } from "../../run/session.ts";
import { views } from "../../views/index.ts";
import type { View } from "../../views/view.ts";
import { OwnTable } from "./own-table.ts";
import { PublishedFigures } from "./published-figures.ts";

export class Trail {
  readonly #left = new Map<string, Settings>();
  readonly #figures = new PublishedFigures();
  readonly #table = new OwnTable();

  record({ state: { view, entries }, sources, outcome }: Session): void {
    if (!view) return;
    if (outcome.result) this.#figures.note(view, entries);
    if (this.#table.note(view, entries, sources.own?.source))
      for (const each of views) if (each.data) this.#left.delete(each.name);
    this.#left.set(view.name, withoutLayout(view, entries));
  }

  entriesFor(view: View): Settings {
    const left = this.#left.get(view.name);
    return this.#figures.carryTo(view, left) ?? this.#table.carryTo(view, left) ?? left ?? {};
  }
}
