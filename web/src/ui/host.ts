import type { Theme } from "../figure/palette.ts";
import type { Presentation } from "../params/presentation.ts";
import type { Settings } from "../params/settings.ts";
import type { Outcome } from "../run/evaluate.ts";
import type { View } from "../views/view.ts";

/** What the templates may see of their calculator, and ask of it. */
export interface Host {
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
