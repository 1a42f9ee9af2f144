// The words of a formula, and how to write a name or a value into one.

export const formulaLimits = { characters: 2000, levels: 50, columns: 50 };

/** The fewest and the most values that each takes. */
export const functions = {
  ln: [1, 1],
  log2: [1, 1],
  log10: [1, 1],
  exp: [1, 1],
  sqrt: [1, 1],
  abs: [1, 1],
  logistic: [1, 1],
  min: [2, Infinity],
  max: [2, Infinity],
  if: [3, 3],
} as const;

export type Operation =
  | keyof typeof functions
  | "+"
  | "-"
  | "*"
  | "/"
  | "^"
  | "minus"
  | "=="
  | "!="
  | "<"
  | ">"
  | "<="
  | ">="
  | "&"
  | "|"
  | "not";

export const wordOperators = new Map([
  ["and", "&"],
  ["or", "|"],
  ["not", "!"],
]);

export const plainName = String.raw`[\p{L}_][\p{L}\p{M}\p{N}_.]*`;
/** A mark inside a quotation is doubled. */
export const quotation = "`(?:[^`]|``)*`|\"(?:[^\"]|\"\")*\"|'(?:[^']|'')*'|“[^”]*”";

const isPlain = new RegExp(`^${plainName}$`, "u");

/** A column's name, as a formula spells it. */
export const formulaName = (name: string): string =>
  isPlain.test(name) && !wordOperators.has(name.toLowerCase()) ? name : `\`${name.replaceAll("`", "``")}\``;

/** One of a column's values, as a formula spells it. */
export const formulaText = (label: string): string => `"${label.replaceAll('"', '""')}"`;
