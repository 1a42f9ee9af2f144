import { writeLink } from "../params/link.ts";
import { withoutLayout } from "../params/presentation.ts";
import { without } from "../params/settings.ts";
import type { State } from "../run/state.ts";

/** A link to the present settings on the page at `address`. It never holds rows, even those that came in a link. */
export function settingsLink({ view, viewName, entries }: State, address: string): string {
  return address.replace(/#.*/s, "") + writeLink(viewName, without(withoutLayout(view, entries), ["rows"]));
}
