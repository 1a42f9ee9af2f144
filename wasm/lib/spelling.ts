import { closest, distance } from "fastest-levenshtein";

/** The known name that `name` is probably a slip for. */
export function probablyMeant(name: string, known: readonly string[]): string | undefined {
  if (known.length === 0 || name.length > 200) return undefined;
  const lowered = known.map((each) => each.toLowerCase());
  const nearest = closest(name.toLowerCase(), lowered);
  const close = distance(name.toLowerCase(), nearest) <= Math.max(1, nearest.length / 3) || nearest.startsWith(name);
  return close && name ? known[lowered.indexOf(nearest)] : undefined;
}

/** Text in quotation marks, cut short enough for a message. */
export function quoted(text: string): string {
  return `“${text.length > 60 ? `${text.slice(0, 60)}…` : text}”`;
}

/** A value of a column, as a sentence names it. */
export const valueNamed = (label: string): string => (label === "" ? "an empty cell" : quoted(label));

/** "a, b and c", or "a, b or c". */
export function listed(items: readonly string[], type: Intl.ListFormatType = "conjunction"): string {
  return new Intl.ListFormat("en-GB", { type }).format(items);
}

/** A sentence that offers the name probably meant, or else lists the first few. */
export function suggestion(name: string, known: readonly string[]): string {
  const meant = probablyMeant(name, known);
  if (meant !== undefined) return `Did you mean ${quoted(meant)}?`;
  return `Choose from ${known.slice(0, 20).map(quoted).join(", ")}${known.length > 20 ? " and others" : ""}.`;
}
