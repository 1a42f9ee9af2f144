// The link format, version 1: "#v=1&view=NAME&parameter=text&…". Links are stored by users, so this must keep reading it.
import { quoted } from "aucalc";
import type { Settings } from "./settings.ts";

const version = "1";
export const longestLink = 200_000;

export interface Link {
  view: string | undefined;
  /** Everything else in the link. */
  entries: Settings;
  /** Why the link cannot be read at all. */
  fault?: string;
}

export function readLink(hash: string): Link {
  if (hash.length > longestLink) {
    return {
      view: undefined,
      entries: {},
      fault: `This link is too long: the limit is ${longestLink.toLocaleString("en")} characters.`,
    };
  }
  const texts = new Map<string, string>();
  // Mail programs and page editors sometimes leave an ampersand escaped.
  for (const [name, text] of new URLSearchParams(hash.replace(/^#/, "").replaceAll("&amp;", "&"))) {
    const earlier = texts.get(name);
    texts.set(name, earlier === undefined || earlier === text ? text : `${earlier} or ${text}`);
    if (texts.size > 100)
      return { view: undefined, entries: {}, fault: "This link has more than 100 settings, which no view has." };
  }
  const { v = version, view, ...entries } = Object.fromEntries(texts);
  if (v === version) return { view, entries };
  const fault = `This link is in format ${quoted(v)}, and this copy of aucalc reads format ${version}. The link is damaged, or needs a newer copy.`;
  return { view: undefined, entries: {}, fault };
}

export function writeLink(view: string, entries: Settings): string {
  const query = new URLSearchParams({ v: version, view, ...entries }).toString();
  return `#${query.replaceAll("%2C", ",").replaceAll("%3B", ";")}`;
}
