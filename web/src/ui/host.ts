import type { Theme } from "../figure/palette.ts";
import type { Presentation } from "../params/presentation.ts";
import type { Settings } from "../params/settings.ts";
import type { Outcome } from "../run/evaluate.ts";
import type { View } from "../views/view.ts";

/** Where a calculator finds itself. */
export interface Placement {
  /** Whether it is the page's own, rather than embedded in another. */
  standalone: boolean;
  /** The address of the full page with the present settings, if there is one. */
  fullPage: string | undefined;
  reset(): void;
}

/** What the templates may see of their calculator, and ask of it. */
export interface Host extends Placement {
  view: View;
  settings: Settings;
  presentation: Presentation;
  outcome: Outcome;
  theme: Theme;
  printing: boolean;
  set(name: string, text: string): void;
  replace(settings: Settings): void;
  /** Small facts about the display, such as which panels are unfolded. */
  recall(key: string): string | undefined;
  remember(key: string, value: string | undefined): void;
}
