// What the user has said of some cells: for every column, or column by column.
import { nameKey } from "../table/table.js";

export type PerColumn = string[] | Record<string, string[]>;

/** Undefined if nothing was said of this column. */
export function saidOf(said: PerColumn | undefined, column: string): string[] | undefined {
  if (!said || Array.isArray(said)) return said;
  if (Object.hasOwn(said, column)) return said[column];
  return Object.entries(said).find(([name]) => nameKey(name) === nameKey(column))?.[1];
}

/** For a remedy: what was said, and these cells too. */
export function alsoSaying(said: PerColumn | undefined, more: [column: string, cells: string[]][]): PerColumn {
  if (Array.isArray(said)) return [...new Set([...said, ...more.flatMap(([, cells]) => cells)])];
  const added = more.map(([column, cells]) => [column, [...(saidOf(said, column) ?? []), ...cells]]);
  return { ...said, ...(Object.fromEntries(added) as Record<string, string[]>) };
}
