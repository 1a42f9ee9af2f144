// What one calculator has been told: by its author, through attributes, properties or a link, and then by its user.
import { levelKey, type Outline } from "aucalc";
import { entryName, isPresentation, separate } from "../params/presentation.ts";
import {
  canonical,
  columnsIn,
  complete,
  emptied,
  parse,
  type Settings,
  without,
  withSetting,
} from "../params/settings.ts";
import { viewNamed, views } from "../views/index.ts";
import { columnNamed } from "../views/shared/suggestions.ts";
import type { Profile, View } from "../views/view.ts";

/** Keeps what a new table has the columns, and the outcome's values, for. */
function suitedTo(outline: Outline, view: View, settings: Settings): Settings {
  const { values } = parse(view, settings);
  if (columnsIn(view, values).some((name) => !columnNamed(outline, name))) return emptied(view, settings, "table");
  const present = columnNamed(outline, settings["outcome"])?.levels?.map(({ label }) => levelKey(label));
  const named = [values["event"] ?? [], values["nonevent"] ?? []].flat() as string[];
  return named.every((label) => present?.includes(levelKey(label))) ? settings : emptied(view, settings, "outcome");
}

export class State {
  #viewName: string | undefined;
  #authored: Settings = {};
  /** Filled in when first read, so that attributes may arrive in any order. */
  #current: Settings | undefined;
  /** After a change of view, what the author gave for another one is no mistake. */
  #switched = false;
  #hasOwnTable = false;
  #hasAuthoredTable = false;
  /** The settings of the user's table, and any rows from a link, while an example is shown in its place. */
  #aside: Settings = {};
  /** The settings were made for the user's last file or sheet, and may not suit the new one. */
  #inherited = false;

  get viewName(): string {
    return this.#viewName ?? views[0].name;
  }

  get view(): View | undefined {
    return viewNamed(this.viewName);
  }

  get presentation(): Settings {
    return separate(this.view, this.#authored).presentation;
  }

  get settings(): Settings {
    return (this.#current ??= this.#start());
  }

  set settings(settings: Settings) {
    this.#current = settings;
  }

  #start(): Settings {
    const { view } = this;
    const given = separate(view, this.#authored).settings;
    if (!view) return given;
    const foreign = Object.keys(given).filter(
      (name) => this.#switched && !view.parameters.some((each) => each.name === name),
    );
    return complete(view, {
      ...(view.data && (this.#hasOwnTable || given["rows"]) && { example: "" }),
      ...without(given, foreign),
    });
  }

  /** All that a link to this state holds. */
  get entries(): Settings {
    return { ...(this.view ? canonical(this.view, this.settings) : this.settings), ...this.presentation };
  }

  /** Whether the user's table is one that came in a link. */
  get hasLinkedTable(): boolean {
    return Boolean((this.settings["example"] ? this.#aside : this.settings)["rows"]);
  }

  open(viewName: string | undefined, entries: Settings): void {
    this.#restart();
    [this.#viewName, this.#authored, this.#switched] = [viewName, entries, false];
  }

  switchView(viewName: string | undefined): void {
    if (viewName === this.#viewName) return;
    this.#switched = this.#viewName !== undefined || this.#current !== undefined;
    this.#restart();
    this.#viewName = viewName;
  }

  /** The author sets an entry, or removes it. */
  author(given: string, text: string | undefined): void {
    const { view } = this;
    const name = text === undefined ? given : entryName(view, given, text);
    const entry: Settings = text === undefined ? {} : { [name]: text };
    if (!view || !this.#current || isPresentation(view, name)) {
      this.#authored = { ...without(this.#authored, [name]), ...entry };
    } else if (text === undefined) {
      this.#authored = without(this.#authored, [name]);
      this.#current = complete(view, without(this.settings, [name]));
    } else {
      this.#authored = withSetting(view, this.#authored, name, text);
      this.#current = name === "example" ? undefined : complete(view, withSetting(view, this.settings, name, text));
    }
  }

  /** The user changes a setting. Whatever depended on it starts afresh. */
  choose(name: string, text: string): void {
    const view = this.view!;
    if (this.settings[name] === text) return;
    if (name === "sheet") this.#inherited = true;
    if (name === "example") this.#setAside();
    const cleared = name === "example" ? this.#withoutTable() : emptied(view, this.settings, name);
    const back = name === "example" && !text ? Object.entries(this.#aside).filter(([each]) => each in cleared) : [];
    this.#current = withSetting(view, { ...cleared, ...Object.fromEntries(back) }, name, text);
  }

  #withoutTable(): Settings {
    return { ...emptied(this.view!, this.settings, "table"), rows: "" };
  }

  #setAside(): void {
    if (!this.view?.data || this.#current?.["example"] !== "") return;
    const cleared = this.#withoutTable();
    this.#aside = Object.fromEntries(Object.entries(this.#current).filter(([name, text]) => cleared[name] !== text));
  }

  /** The author gives a table, or takes it away. */
  authorTable(given: boolean): void {
    this.#hasAuthoredTable = given;
    if (given) this.#authored = without(this.#authored, ["example", "rows"]);
    this.reset();
    this.#aside = {};
  }

  /** The user opens a file. A link that was waiting for one keeps its settings. */
  chooseTable(): void {
    const { example, rows, sheet } = this.settings;
    this.#inherited = this.#hasOwnTable || Boolean(rows);
    this.#hasOwnTable = true;
    this.#aside = {};
    if (example) this.choose("example", "");
    this.#current = { ...this.settings, rows: "", sheet: this.#inherited ? "" : (sheet ?? "") };
  }

  /** Fills in the columns that have not been chosen, once the table is known. */
  fitTo(outline: Profile): void {
    const view = this.view!;
    if (this.#inherited) this.#current = suitedTo(outline, view, this.settings);
    this.#inherited = false;
    this.#current = view.data!.suggest(this.settings, outline);
  }

  /** Back to what the author gave. */
  reset(): void {
    this.#restart();
    this.#hasOwnTable = this.#hasAuthoredTable;
  }

  #restart(): void {
    this.#setAside();
    this.#current = undefined;
  }
}
