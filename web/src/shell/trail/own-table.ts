// The user's table follows them between the views of data.
import { type Settings, without } from "../../params/settings.ts";
import { readingNames } from "../../run/reading.ts";
import dataViews from "../../views/data-views.pack.ts";
import type { Listing, View } from "../../views/view.ts";

/** What a view starts with, if it has not been visited with this table. */
const firstSettings = ["marker", "grades", "direction"];

export class OwnTable {
  #table: { identity: unknown; entries: Settings } | undefined;

  /** `file` stands for the user's file, if one is open. Returns whether this is another table than before. */
  note(view: View, entries: Settings, file: unknown): boolean {
    const identity = entries["rows"] || (view.data && !entries["example"] && file);
    if (!identity) return false;
    const changed =
      identity !== this.#table?.identity || readingNames.some((name) => entries[name] !== this.#table?.entries[name]);
    this.#table = { identity, entries };
    return changed;
  }

  /** `left` is where the view was last left. */
  carryTo(view: Listing, left: Settings | undefined): Settings | undefined {
    if (!view.takesData || !this.#table || left?.["example"]) return undefined;
    const { entries } = this.#table;
    const { tableSettings } = dataViews;
    const pick = (names: string[]): Settings =>
      Object.fromEntries(
        view.parameters.filter((name) => names.includes(name) && name in entries).map((name) => [name, entries[name]!]),
      );
    return { ...(left ? without(left, tableSettings) : pick(firstSettings)), ...pick(tableSettings) };
  }
}
