// Where each view was left, so that the navigation returns there.
import { writeLink } from "../../params/link.ts";
import { withoutLayout } from "../../params/presentation.ts";
import type { Settings } from "../../params/settings.ts";
import type { Session } from "../../run/session.ts";
import { catalogue, listingNamed, viewNamed } from "../../views/catalogue.ts";
import type { Listing } from "../../views/view.ts";
import { OwnTable } from "./own-table.ts";

export class Trail {
  readonly #session: Session;
  readonly left = new Map<string, Settings>();
  readonly table = new OwnTable();
  readonly #answered = new Set<string>();

  constructor(session: Session) {
    this.#session = session;
    session.companions = () => this.#companions();
  }

  record(): void {
    const { state, sources } = this.#session;
    const { view, entries, isPrepared } = state;
    // A prepared figure is not where the user left off, unless it shows their table.
    if (!view || (isPrepared && entries["example"] !== "")) return;
    if (this.table.note(view, entries, sources.own?.source))
      for (const { name, takesData } of catalogue)
        if (takesData && !(name === "studies" && this.left.get(name)?.["rows"])) this.left.delete(name);
    if (this.#session.outcome.figure) this.#answered.add(view.name);
    else this.#answered.delete(view.name);
    this.left.set(view.name, withoutLayout(view, entries));
  }

  /** Where a dropped table belongs: in a view whose restored settings wait for one, or else in a fresh `marker`. */
  linkForTable(): string {
    const waits = ({ name, takesData }: Listing): boolean => takesData && this.left.get(name)?.["example"] === "";
    const view = this.table.isAwaited ? catalogue.find(waits) : undefined;
    return view ? writeLink(view.name, this.entriesFor(view)) : writeLink("marker", {});
  }

  /** The other views of data that were left on the table now shown, and had an answer. */
  #companions(): [view: string, entries: Settings][] {
    const { viewName, settings } = this.#session.state;
    return [...this.left]
      .filter(([name, { example }]) => name !== viewName && this.#answered.has(name) && example === settings["example"])
      .filter(([, entries]) => "outcome" in entries && "outcome" in settings)
      .map(([name]) => [name, this.entriesFor({ name } as Listing)]);
  }

  entriesFor({ name }: Pick<Listing, "name">): Settings {
    const [view, left] = [listingNamed(name)!, this.left.get(name)];
    const test = view.takesTest ? this.#session.tests?.own.carryTo(viewNamed(name)!, left) : undefined;
    return test ?? this.table.carryTo(view, left) ?? left ?? {};
  }
}
