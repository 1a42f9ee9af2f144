// Lists as text: 0.8,0.5 or 0,8; 0,5 or, where an item could be mistaken for a separator, JSON.
import { readOr, TextError } from "./number-text.ts";

const isItem = (item: unknown): boolean => typeof item === "string" || typeof item === "number";

function fromJson<T extends object = unknown[]>(text: string, opening = "["): T | undefined {
  if (!text.trim().startsWith(opening)) return undefined;
  try {
    return JSON.parse(text) as T;
  } catch {
    throw new TextError("This list is damaged: a bracket, comma or quotation mark is missing.");
  }
}

function items(list: unknown): string[] {
  if (!Array.isArray(list) || !list.every(isItem)) throw new TextError("This must be a list of numbers or names.");
  return list.map(String);
}

/** Commas separate numbers unless a semicolon or a space does, which leaves the comma free as a decimal mark. */
export function splitNumbers(text: string): string[] {
  const separator = text.includes(";") ? ";" : /\S\s+[^\s%]/.test(text) ? /,?\s+(?!%)/ : ",";
  return items(
    fromJson(text) ??
      text
        .trim()
        .split(separator)
        .filter((item) => item.trim() !== ""),
  );
}

/** Rows are separated by semicolons or line breaks. */
export function splitRows(text: string, splitRow: (row: string) => string[]): string[][] {
  return (
    fromJson(text)?.map(items) ??
    text
      .split(/[;\n]/)
      .filter((row) => row.trim() !== "")
      .map(splitRow)
  );
}

/** A JSON object of lists. Undefined for any other text. */
export function splitByName(text: string): Record<string, string[]> | undefined {
  const lists = fromJson<object>(text, "{");
  return lists && Object.fromEntries(Object.entries(lists).map(([name, list]) => [name, items(list)]));
}

export function splitNames(text: string): string[] {
  return items(
    fromJson(text) ??
      text
        .split(",")
        .map((name) => name.trim())
        .filter((name) => name !== ""),
  );
}

/** The names in a setting: none, if it is absent or damaged. */
export const namesIn = (text = ""): string[] => readOr(() => splitNames(text), []);
