// Kinds of parameter whose values come from the user's table.
import type { Base } from "./kinds.ts";
import { splitByName, splitNames, splitRows } from "./list-text.ts";

/** One of the table's columns or, with `ticks`, one or more. */
export type ColumnKind = Base<"column", string> &
  Holding<string> & { role: "categories" | "scores" | "counts" | "weights" | "times" | "dates" | "any"; ticks?: true };
/** Values of the column that parameter `of` names. */
export type ValuesKind = Base<"event" | "grades" | "groups", string[]> & { of: string };
/** Set through another parameter's control, or through none. */
export type UnseenKind = Base<"none", string> | Base<"none", string[]>;
export type SourceKind = Base<"source", string> & { examples: string[] };
/** Several columns: of risks, or some of the predictors in use, or those of them that could be codes. */
export type ColumnsKind = Base<"columns", string[]> & Holding<string[]> & { role: "risks" | "used" | "coded" };
export type ModelsKind = Base<"models", string[][]>;
export type NamesKind = Base<"names", string[]> | Base<"names", number[]>;
/** Cells of every column, or of each by its name. */
export type Cells = string[] | Record<string, string[]>;
type Holding<T> = Omit<Base<"", T>, "control"> & { holds: "column" | "columns" | "cells" };
/** The answer to a question about the table, which is shown in words once it is given. */
export type AnswerKind = Base<"answer", unknown> &
  Partial<Pick<Holding<unknown>, "holds">> & { says(value: unknown): string };
export type FormulaKind = Base<"formula", string> | Base<"formula", Record<string, string>>;
export type DataKind =
  FormulaKind | AnswerKind | ColumnKind | ColumnsKind | ModelsKind | ValuesKind | UnseenKind | SourceKind | NamesKind;

const asText = { parse: (text: string): string => text, print: String };

export function printNames(names: unknown): string {
  const texts = [names].flat().map(String);
  return texts.some((text) => /^\s*[[{]|[,;]|^$/.test(text)) ? JSON.stringify(texts) : texts.join(",");
}

const names = {
  allowed: "values of the column, separated by commas, or as a JSON list",
  parse: splitNames,
  print: printNames,
};

export const text = (allowed: string): UnseenKind => ({ control: "none", allowed, ...asText });
export const unseenValues: UnseenKind = { control: "none", ...names };
/** An empty list is an answer too. */
export const unseenValuesOrNone = {
  control: "none",
  ...names,
  allowed: `${names.allowed}, or \`[]\` for none`,
  print: (value: string[]): string => printNames(value) || "[]",
} satisfies UnseenKind;

export const ownNames: NamesKind = {
  control: "names",
  ...names,
  allowed: "names, separated by commas, or as a JSON list",
};

export function source(examples: string[]): SourceKind {
  return {
    control: "source",
    allowed: `${examples.map((name) => `\`${name}\``).join(", ")}, or empty for a file`,
    examples,
    ...asText,
  };
}

export function column(role: ColumnKind["role"]): ColumnKind {
  return { control: "column", role, ...columnName };
}

export function values(control: "grades" | "groups", of: string): ValuesKind {
  return { control, of, ...names };
}

/** Nearly always one value, so a comma in it is part of it. */
export const event: ValuesKind = {
  control: "event",
  of: "outcome",
  allowed: "a value of the outcome, or a JSON list of several",
  parse: (typed) => (typed.trim().startsWith("[") ? splitNames(typed) : [typed]),
  print(value) {
    const texts = [value].flat().map(String);
    return texts.length === 1 && /^\s*[^\s[]/.test(texts[0]!)
      ? texts[0]!
      : texts.length === 0
        ? ""
        : JSON.stringify(texts);
  },
};

export const columnName: Holding<string> = { holds: "column", allowed: "a column’s name", ...asText };
export const columnNames: Holding<string[]> = {
  ...names,
  holds: "columns",
  allowed: "columns’ names, separated by commas, or as a JSON list",
};
export const cells: Holding<Cells> = {
  holds: "cells",
  allowed: "values, separated by commas or as a JSON list, or a JSON object of such lists by column",
  parse: (typed) => splitByName(typed) ?? splitNames(typed),
  print: (value) => (Array.isArray(value) && value.length > 0 ? printNames(value) : JSON.stringify(value)),
};

export function answer<T>(holding: Holding<T>, says: (value: T) => string): AnswerKind {
  return { ...holding, control: "answer", says };
}

export function columns(role: ColumnsKind["role"]): ColumnsKind {
  return { control: "columns", role, ...columnNames };
}

export const models: ModelsKind = {
  control: "models",
  allowed: "each model’s columns, with commas between columns and semicolons between models, or as JSON lists",
  parse: (typed) => splitRows(typed, splitNames),
  print: (lists) =>
    lists.some((list) => printNames(list).startsWith("[")) ? JSON.stringify(lists) : lists.map(printNames).join(";"),
};
