import type { Theme } from "../figure/palette.ts";
import type { Figure, Saving, Table } from "../figure/types.ts";
import type { Presentation } from "../params/presentation.ts";
import type { Alternative, Settings } from "../params/settings.ts";
import type { Outcome } from "../run/evaluate.ts";
import type { View } from "../views/view.ts";

/** Where a calculator finds itself. */
export interface Placement {
  /** Whether it is the page's own, rather than embedded in another. */
  standalone: boolean;
  /** The address of the full page with the present settings, if there is one. */
  fullPage: string | undefined;
  /** The address of a table that was fetched, which a link to the full page cannot carry. */
  tableAddress: string | undefined;
  /** The other views of this table that the user has set up, each with its settings. */
  companions(): [view: string, entries: Settings][];
}

/** What the templates may see of their calculator, and ask of it. */
export interface Host extends Placement {
  view: View;
  settings: Settings;
  presentation: Presentation;
  /** What links onward keep of it: the teacher's names and, on the page, that a prepared figure is not the user's. */
  lasting: Settings;
  outcome: Outcome;
  /** The outcome's figure or, while it has none, the last one of this view. */
  lastFigure: Figure | undefined;
  lastResult: object | undefined;
  /** The name of the user's own table, if one is open. */
  ownTable: string | undefined;
  theme: Theme;
  printing: boolean;
  /** Whether every section is open, as on paper. */
  unfolded: boolean;
  /** The user has opened or closed a section. */
  noteOpenSections(): void;
  /** Fills the screen with one chart or, with none, returns to the whole view. */
  present(chart: string | undefined): void;
  set(name: string, text: string): void;
  setAll(changes: Settings): void;
  replace(settings: Settings): void;
  switchTo(alternative: Alternative, names: string[]): void;
  /** Another view's settings for the test on show. */
  carriedTo(view: string): Settings;
  reset(): void;
  supply(name: string, source: File | string): void;
  /** A file to validate on. */
  supplySecond(file: File): void;
  cancel(): void;
  save(what: Saving): Promise<void>;
  /** A table with all its pages, or why that cannot be had. */
  wholeTable(table: Table): Promise<Table> | string;
  redraw(): void;
  /** Small facts about the display, such as which panels are unfolded. */
  recall(key: string): string | undefined;
  remember(key: string, value: string | undefined): void;
}
