// The figures of one published test follow the user between the views that read them.
import { canonical, complete, type Settings } from "../../params/settings.ts";
import type { View } from "../../views/view.ts";

const viewsOfOneTest = ["sensitivity", "accuracy", "utility"];
const testFigures = ["auc", "aucLow", "aucHigh", "prevalence"];

const exampleOf = (view: View): Settings => canonical(view, complete(view, view.example ?? {}));

export class PublishedFigures {
  readonly #figures: Record<string, string> = {};
  /** Each view's last entries that had an answer. */
  readonly #noted = new Map<string, Settings>();

  /** Keeps only what the user has changed, since each view has an example of its own. */
  note(view: View, entries: Settings): void {
    if (!viewsOfOneTest.includes(view.name)) return;
    const before = this.#noted.get(view.name) ?? exampleOf(view);
    this.#noted.set(view.name, entries);
    const changed = testFigures.filter((name) => name in entries && entries[name] !== before[name]);
    // An interval belongs to the AUC that it came with.
    if (changed.some((name) => name.startsWith("auc")))
      for (const name of ["aucLow", "aucHigh"]) this.#figures[name] = entries[name] ?? "";
    for (const name of changed) this.#figures[name] = entries[name]!;
  }

  /** `left` is where the view was last left. */
  carryTo(view: View, left: Settings | undefined): Settings | undefined {
    if (!viewsOfOneTest.includes(view.name)) return undefined;
    const start = left ?? exampleOf(view);
    const changed = Object.entries(this.#figures).filter(([name, text]) => name in start && start[name] !== text);
    if (changed.length === 0) return undefined;
    // The example's threshold suits the example's prevalence alone.
    const { prevalence } = this.#figures;
    const threshold = !left && prevalence && "threshold" in start ? { threshold: prevalence } : {};
    return { ...start, ...threshold, ...Object.fromEntries(changed) } as Settings;
  }
}
