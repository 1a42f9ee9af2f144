// What one calculator has been told: by its author, through attributes, properties or a link, and then by its user.
import { combine, entryName, isPresentation, separate } from "../params/presentation.ts";
import {
  adoptedBy,
  type Alternative,
  canonical,
  complete,
  emptied,
  only,
  type Settings,
  withOption,
  without,
  withSetting,
} from "../params/settings.ts";
import { catalogue, viewNamed } from "../views/catalogue.ts";
import dataViews from "../views/data-views.pack.ts";
import type { Profile, View } from "../views/view.ts";
import { readingNames } from "./reading.ts";
import fitting from "./unfit.pack.ts";

const differing = (settings: Settings, from: Settings): Settings =>
  Object.fromEntries(Object.entries(settings).filter(([name, text]) => from[name] !== text));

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
  /** The settings were made for the user's last file, or for another reading of this one, and may not fit. */
  #inherited: "file" | "reading" | undefined;
  #lastOutline: Profile | undefined;
  /** The choices that did not fit the present file, until the user's next. */
  unfit: string[] = [];
  /** The texts of the givens that the user has switched away from. */
  #spare: Settings = {};
  /** What was said of each column that a parameter has held, such as a marker's direction. */
  readonly #saidOf = new Map<string, Settings>();
  #visit = 0;

  /** Counts the fresh starts, as opposed to changes of the settings. */
  get visit(): number {
    return this.#visit;
  }

  /** Whether its author picked the panels, as for a paper's figure. */
  get isPrepared(): boolean {
    return "show" in this.#authored;
  }

  get viewName(): string {
    return this.#viewName ?? catalogue[0].name;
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
    return complete(view, {
      ...(view.data && (this.#hasOwnTable || given["rows"]) && { example: "" }),
      ...(this.#switched ? adoptedBy(view, given) : given),
    });
  }

  /** All that a link to this state holds. */
  get entries(): Settings {
    return combine(this.view, this.view ? canonical(this.view, this.settings) : this.settings, this.presentation);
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
    this.unfit = [];
    if (readingNames.includes(name)) this.#inherited = "reading";
    if (name === "example") this.#setAside();
    if (name === "example" || readingNames.includes(name)) this.#forgetAsides();
    const cleared = name === "example" ? this.#withoutTable() : this.#withDependentsOf(name, text);
    const back = name === "example" && !text ? Object.entries(this.#aside).filter(([each]) => each in cleared) : [];
    this.#current = withSetting(view, { ...cleared, ...Object.fromEntries(back) }, name, text);
  }

  /** The user starts from other givens: with these texts, or else those that they had before. */
  switchTo(alternative: Alternative, names: string[], texts: Settings): void {
    this.#spare = { ...this.#spare, ...this.settings };
    this.#current = withOption(
      this.view!,
      { ...only(this.#spare, names), ...this.settings, ...texts },
      alternative,
      names,
    );
  }

  /** The settings that depend on a parameter, as they last were with this text, or else afresh. */
  #withDependentsOf(name: string, text: string): Settings {
    const cleared = emptied(this.view!, this.settings, name);
    if (!this.view!.parameters.some((each) => each.name === name && each.kind.control === "column")) return cleared;
    this.#saidOf.set(`${name} ${this.settings[name]}`, differing(this.settings, cleared));
    return { ...cleared, ...only(this.#saidOf.get(`${name} ${text}`) ?? {}, Object.keys(cleared)) };
  }

  #forgetAsides(): void {
    this.#spare = {};
    this.#saidOf.clear();
  }

  #withoutTable(): Settings {
    return { ...emptied(this.view!, this.settings, "table"), rows: "" };
  }

  #setAside(): void {
    if (!this.view?.data || this.#current?.["example"] !== "") return;
    this.#aside = differing(this.#current, this.#withoutTable());
  }

  /** The author gives a table, or takes it away. */
  authorTable(given: boolean): void {
    this.#hasAuthoredTable = given;
    if (given) this.#authored = without(this.#authored, ["example", "rows"]);
    this.reset();
    this.#aside = {};
  }

  /** The user opens a file. The settings of their last one stay as far as they fit, and those of a link whole. */
  chooseTable(): void {
    const { example, rows } = this.settings;
    const hadOne = this.#hasOwnTable || Boolean(rows);
    this.#hasOwnTable = true;
    this.#aside = {};
    this.#forgetAsides();
    this.unfit = [];
    if (example) this.choose("example", "");
    this.#inherited = hadOne ? "file" : undefined;
    this.#current = { ...this.settings, rows: "", ...(example && { sheet: "", encoding: "" }) };
  }

  /** Drops a way of reading the last file that the new one has refused. Returns whether there was one. */
  dropReading(name: string): boolean {
    const text = this.settings[name];
    if (this.#inherited !== "file" || !readingNames.includes(name) || !text) return false;
    const parameter = this.view!.parameters.find((each) => each.name === name)!;
    this.unfit.push(fitting.choiceNamed(parameter, [text]));
    this.#current = { ...this.settings, [name]: "" };
    return true;
  }

  /** Suits the settings to the table, once it is known. Returns false if it must be read again first. */
  fitTo(outline: Profile): boolean {
    const view = this.view!;
    if (this.#inherited) {
      const { settings, unfit } = fitting.withoutUnfit(view, this.settings, { next: outline, last: this.#lastOutline });
      // The last file's encoding would garble the names of this one.
      if (unfit.length > 0 && this.dropReading("encoding")) return false;
      this.#current = settings;
      if (this.#inherited === "file") this.unfit.push(...unfit);
    }
    this.#inherited = undefined;
    this.#lastOutline = outline;
    this.#current = dataViews.settled(view, this.settings, outline);
    return true;
  }

  /** Forgets the user's last table, for work that is restored with its own, or with none. */
  startOver(hasOwnTable: boolean): void {
    this.#restart();
    [this.#hasOwnTable, this.#aside, this.#inherited] = [hasOwnTable, {}, undefined];
  }

  /** Back to what the author gave. */
  reset(): void {
    this.#restart();
    this.#hasOwnTable = this.#hasAuthoredTable;
  }

  #restart(): void {
    this.#setAside();
    this.unfit = [];
    this.#current = undefined;
    this.#forgetAsides();
    this.#visit++;
  }
}
