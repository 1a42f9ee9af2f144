// The link format, version 1: "#v=1&view=NAME&parameter=text&…". Links are stored by users, so this must keep reading it.
import { quoted } from "aucalc";
import { people } from "../figure/format.ts";
import type { Settings } from "./settings.ts";

const version = "1";
const longestLink = 200_000;
const mostEntries = 100;

export interface Link {
  view: string | undefined;
  embedded: boolean;
  /** Everything else in the link. */
  entries: Settings;
  /** Why the link cannot be read at all. */
  fault?: string;
}

const refused = (fault: string): Link => ({ view: undefined, embedded: false, entries: {}, fault });

export function readLink(hash: string): Link {
  if (hash.length > longestLink)
    return refused(`This link is too long: the limit is ${people(longestLink)} characters.`);
  // Mail programs and page editors sometimes leave an ampersand escaped.
  const pairs = [...new URLSearchParams(hash.replace(/^#/, "").replaceAll("&amp;", "&"))];
  if (pairs.length > mostEntries) return refused(`This link has more than ${mostEntries} settings, which no view has.`);
  const texts = new Map<string, string>();
  for (const [name, text] of pairs) {
    const earlier = texts.get(name);
    texts.set(name, earlier === undefined || earlier === text ? text : `${earlier} or ${text}`);
  }
  const { v = version, view, embed = "0", ...entries } = Object.fromEntries(texts);
  if (v === version) return { view, embedded: embed !== "0", entries };
  return refused(
    `This link is in format ${quoted(v)}, and this copy of aucalc reads format ${version}. The link is damaged, or needs a newer copy.`,
  );
}

export function writeLink(view: string, entries: Settings): string {
  const query = new URLSearchParams({ v: version, view, ...entries }).toString();
  return `#${query.replaceAll("%2C", ",").replaceAll("%3B", ";")}`;
}
