// Where each view was left, so that the navigation returns there, and the user's table follows them between views.
import { withoutLayout } from "../params/presentation.ts";
import type { Settings } from "../params/settings.ts";
import { views } from "../views/index.ts";
import type { View } from "../views/view.ts";

/** What holds for the table as a whole, in any view of it. */
const tableSettings = [
  "example",
  "sheet",
  "rows",
  "outcome",
  "event",
  "nonevent",
  "prevalence",
  "unreadable",
  "limits",
  "decimalMark",
];
/** What a view starts with, if it has not been visited with this table. */
const firstSettings = ["marker", "grades", "direction"];

export class Trail {
  readonly #left = new Map<string, Settings>();
  #table: { identity: unknown; entries: Settings } | undefined;

  /** `file` stands for the user's file, if one is open. */
  record(view: View, entries: Settings, file: unknown): void {
    const own = entries["rows"] || (view.data && !entries["example"] && file);
    if (own) {
      const identity = entries["rows"] || file;
      const changed = identity !== this.#table?.identity || entries["sheet"] !== this.#table?.entries["sheet"];
      if (changed) for (const each of views) if (each.data) this.#left.delete(each.name);
      this.#table = { identity, entries };
    }
    this.#left.set(view.name, withoutLayout(view, entries));
  }

  entriesFor(view: View): Settings {
    const left = this.#left.get(view.name);
    if (!view.data || !this.#table || left?.["example"]) return left ?? {};
    const { entries } = this.#table;
    const pick = (names: string[]): Settings =>
      Object.fromEntries(
        view.parameters
          .filter(({ name }) => names.includes(name) && name in entries)
          .map(({ name }) => [name, entries[name]!]),
      );
    return { ...(left ?? pick(firstSettings)), ...pick(tableSettings) };
  }
}
