// Kinds of parameter that hold formulas.
import { columnsInFormula } from "aucalc";
import type { FormulaKind } from "./data-kinds.ts";
import { readOr, TextError } from "./number-text.ts";
import type { Values } from "./settings.ts";

/** Each name with its formula, which may still be empty. */
function formulasIn(text: string): [name: string, formula: string][] {
  try {
    const entries = Object.entries(JSON.parse(text.trim() || "{}") as object);
    if (!text.trim().startsWith("[") && entries.every(([, formula]) => typeof formula === "string")) return entries;
  } catch {
    // The message below covers it.
  }
  throw new TextError("This must be a JSON object of formulas by name.");
}

export const listedFormulas = (text = ""): [string, string][] => readOr(() => formulasIn(text), []);

export const printFormulas = (entries: [string, string][]): string =>
  entries.length > 0 ? JSON.stringify(Object.fromEntries(entries)) : "";

export const condition: FormulaKind = {
  control: "formula",
  allowed: "a [formula](formulas.md)",
  parse: (text) => text.trim(),
  print: (text: string) => text,
};

export const computedColumns: FormulaKind = {
  control: "formula",
  allowed: "a JSON object of [formulas](formulas.md) by name",
  parse: (text) => Object.fromEntries(formulasIn(text).filter(([, formula]) => formula.trim())),
  print: (formulas: Record<string, string>) => printFormulas(Object.entries(formulas)),
};

export function columnsInFormulas({ computed = {}, where = "", validateOn = "" }: Values): string[] {
  return [...Object.values(computed as object), where, validateOn].flatMap(columnsInFormula);
}
