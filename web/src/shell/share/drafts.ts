// What a teacher chose in the share dialog, for when they open it again on the same view.
import { separate } from "../../params/presentation.ts";
import type { Settings } from "../../params/settings.ts";
import { type Embed, suggestedLayout } from "./embed-choices.ts";
import { usesOwnTable } from "./rows-choice.ts";

interface Draft {
  /** The calculator's entries when the dialog opened, with the suggested layout. */
  start: Settings;
  entries: Settings;
}

const changes = (from: Settings, to: Settings): [string, string | undefined][] =>
  Object.keys({ ...from, ...to })
    .filter((name) => from[name] !== to[name])
    .map((name) => [name, to[name]]);

export class Drafts {
  readonly #bySource = new WeakMap<object, Map<string, Draft>>();
  #open: Draft | undefined;

  /** The entries to start from: the calculator's present settings, with the teacher's controls, panels and names. */
  resume(source: object, embed: Embed): Settings {
    const { view } = embed;
    const drafts = this.#bySource.get(source) ?? new Map<string, Draft>();
    this.#bySource.set(source, drafts);
    const start = { ...suggestedLayout(embed), ...embed.entries };
    const last = drafts.get(view.name) ?? { start, entries: start };
    // Settings that were changed in the preview last until the calculator's own change. Rows must be asked for each time.
    const whole =
      !usesOwnTable(embed) &&
      !usesOwnTable({ ...embed, entries: last.entries }) &&
      changes(last.start, start).length === 0;
    const part = (entries: Settings): Settings => (whole ? entries : separate(view, entries).presentation);
    const merged = { ...start, ...Object.fromEntries(changes(part(last.start), part(last.entries))) };
    const entries = Object.fromEntries(Object.entries(merged).filter(([, text]) => text !== undefined)) as Settings;
    drafts.set(view.name, (this.#open = { start, entries }));
    return entries;
  }

  keep(entries: Settings): void {
    this.#open!.entries = entries;
  }
}
