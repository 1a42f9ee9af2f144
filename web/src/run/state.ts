// What one calculator has been told: by its author, through attributes, properties or a link, and then by its user.
import { presentationNames, separate } from "../params/presentation.ts";
import { canonical, complete, type Settings, without, withSetting } from "../params/settings.ts";
import { viewNamed, views } from "../views/index.ts";
import type { View } from "../views/view.ts";

export class State {
  #viewName: string | undefined;
  #authored: Settings = {};
  /** Filled in when first read, so that attributes may arrive in any order. */
  #current: Settings | undefined;

  get viewName(): string {
    return this.#viewName ?? views[0].name;
  }

  get view(): View | undefined {
    return viewNamed(this.viewName);
  }

  get presentation(): Settings {
    return separate(this.#authored).presentation;
  }

  get settings(): Settings {
    const given = separate(this.#authored).settings;
    return (this.#current ??= this.view ? complete(this.view, given) : given);
  }

  set settings(settings: Settings) {
    this.#current = settings;
  }

  /** All that a link to this state holds. */
  get entries(): Settings {
    return { ...(this.view ? canonical(this.view, this.settings) : this.settings), ...this.presentation };
  }

  open(viewName: string | undefined, entries: Settings): void {
    this.#viewName = viewName;
    this.#authored = entries;
    this.reset();
  }

  /** Keeps what the author gave that the new view can use. */
  switchView(viewName: string | undefined): void {
    if (viewName === this.#viewName) return;
    const known = [
      ...(viewNamed(viewName ?? views[0].name)?.parameters.map(({ name }) => name) ?? []),
      ...presentationNames,
    ];
    const stale = Object.keys(this.#authored).filter((name) => !known.includes(name));
    this.open(viewName, without(this.#authored, stale));
  }

  /** The author sets an entry, or removes it. */
  author(name: string, text: string | undefined): void {
    const { view } = this;
    const entry: Settings = text === undefined ? {} : { [name]: text };
    const running =
      view && this.#current && !(name in separate({ [name]: text ?? this.#authored[name] ?? "" }).presentation);
    if (!running) {
      this.#authored = { ...without(this.#authored, [name]), ...entry };
    } else if (text === undefined) {
      this.#authored = without(this.#authored, [name]);
      this.#current = complete(view, without(this.settings, [name]));
    } else {
      this.#authored = withSetting(view, this.#authored, name, text);
      this.#current = complete(view, withSetting(view, this.settings, name, text));
    }
  }

  /** Back to what the author gave. */
  reset(): void {
    this.#current = undefined;
  }
}
