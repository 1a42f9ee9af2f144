// The user's table follows them between the views of data.
import { type Settings, without } from "../../params/settings.ts";
import { readingNames } from "../../run/reading.ts";
import { viewNamed } from "../../views/catalogue.ts";
import dataViews from "../../views/data-views.pack.ts";
import type { Listing, View } from "../../views/view.ts";

/** What a view starts with, if it has not been visited with this table. */
const firstSettings = ["marker", "grades", "direction"];

export class OwnTable {
  #table: { identity: unknown; entries: Settings } | undefined;

  /** The settings with which it was last used. */
  get entries(): Settings | undefined {
    return this.#table?.entries;
  }

  /** Whether work was restored without its table. The next one to be opened is then taken for it. */
  get isAwaited(): boolean {
    return this.#table !== undefined && !this.#table.identity;
  }

  restore(entries: Settings | undefined, file: unknown): void {
    this.#table = entries && { identity: entries["rows"] || file, entries };
  }

  /** `file` stands for the user's file, if one is open. Returns whether this is another table than before. */
  note(view: View, entries: Settings, file: unknown): boolean {
    // Typed studies are in their own link, and leave the open file as it was.
    const identity = entries["rows"]
      ? "outcome" in entries && entries["rows"]
      : view.data && !entries["example"] && file;
    if (!identity) return false;
    const changed =
      (identity !== this.#table?.identity && !this.isAwaited) ||
      readingNames.some((name) => (entries[name] ?? "") !== (this.#table?.entries[name] ?? ""));
    this.#table = { identity, entries };
    return changed;
  }

  /** `left` is where the view was last left. */
  carryTo(view: Listing, left: Settings | undefined): Settings | undefined {
    if (!view.takesData || !this.#table || left?.["example"]) return undefined;
    const { entries } = this.#table;
    // A table of people is no table of studies.
    const ofPeople = view.parameters.includes("outcome");
    if (left && !ofPeople) return left;
    if ("outcome" in entries !== ofPeople) return viewNamed(view.name)!.example;
    const { tableSettings } = dataViews;
    const pick = (names: string[]): Settings =>
      Object.fromEntries(
        view.parameters.filter((name) => names.includes(name) && name in entries).map((name) => [name, entries[name]!]),
      );
    return { ...(left ? without(left, tableSettings) : pick(firstSettings)), ...pick(tableSettings) };
  }
}
