// Where each view was left, so that the navigation returns there, and the user's table or figures follow them.
import { withoutLayout } from "../params/presentation.ts";
import { canonical, complete, type Settings } from "../params/settings.ts";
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

/** The views that read one published test, and the figures of it that they share. */
const viewsOfOneTest = ["sensitivity", "accuracy", "utility"];
const testFigures = ["auc", "aucLow", "aucHigh", "prevalence"];

const exampleOf = (view: View): Settings => canonical(view, complete(view, view.example ?? {}));

export class Trail {
  readonly #figures: Record<string, string> = {};
  readonly #left = new Map<string, Settings>();
  #table: { identity: unknown; entries: Settings } | undefined;

  /** Keeps the figures that the user has changed, since each view has an example of its own. Call before `record`. */
  noteFigures(view: View, entries: Settings): void {
    if (!viewsOfOneTest.includes(view.name)) return;
    const before = this.#left.get(view.name) ?? exampleOf(view);
    const changed = testFigures.filter((name) => name in entries && entries[name] !== before[name]);
    // An interval belongs to the AUC that it came with.
    if (changed.some((name) => name.startsWith("auc")))
      for (const name of ["aucLow", "aucHigh"]) this.#figures[name] = entries[name] ?? "";
    for (const name of changed) this.#figures[name] = entries[name]!;
  }

  #withFigures(view: View, left: Settings | undefined): Settings {
    const start = left ?? exampleOf(view);
    const changed = Object.entries(this.#figures).filter(([name, text]) => name in start && start[name] !== text);
    if (changed.length === 0) return left ?? {};
    return { ...start, ...Object.fromEntries(changed) };
  }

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
    if (viewsOfOneTest.includes(view.name)) return this.#withFigures(view, left);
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
