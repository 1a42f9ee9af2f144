// Kinds of parameter: how each is read from text, written back and described.
import { suggestion } from "aucalc";
import type { DataKind } from "./data-kinds.ts";
import { splitNumbers, splitRows } from "./list-text.ts";
import { parseCount, parseLargeNumber, parseNumber, readOr, TextError } from "./number-text.ts";
import { linear, logarithmic, logit, type Scale, wholeNumbers } from "./scales.ts";

export interface Base<Control extends string, T> {
  control: Control;
  /** What a valid entry looks like. */
  allowed: string;
  /** Throws a `TextError`. */
  parse(text: string): T;
  print(value: T): string;
}

export type NumberKind = Base<"number", number> & {
  scale: Scale;
  /** Whether it is a share of the whole, so that 4 was probably meant as 4%. */
  share?: boolean;
  /** Its field holds a percentage. A "large" share is hardly ever 1% or less. */
  percent?: "large" | "any";
};
export type ChoiceKind = Base<"choice", string> & { options: Record<string, string> };
export type NumbersKind = Base<"numbers", number[]> & {
  item: NumberKind;
  itemName: string;
  fewest: number;
  most: number;
};
export type CorrelationsKind = Base<"correlations", number[][]> & { item: NumberKind; of: string; most: number };
/** The names of the studies that are left out. Its control is the grid of all of them. */
type StudiesKind = Base<"studies", string[]> & { of: string };
export type Kind = NumberKind | ChoiceKind | NumbersKind | CorrelationsKind | StudiesKind | DataKind;

export function number(allowed: string, scale: Scale, examples: string, parse = parseNumber): NumberKind {
  return { control: "number", allowed, scale, parse: (text) => parse(text, examples), print: String };
}

const share = (allowed: string, scale: Scale, examples: string): NumberKind => ({
  ...number(allowed, scale, examples),
  share: true,
});

/** A share of people. Links, attributes and the library give it as a fraction all the same. */
export function percentage(allowed: string, scale: Scale, percent: NumberKind["percent"] = "large"): NumberKind {
  return { ...share(allowed, scale, percent === "large" ? "90%" : "6.5% or 1 in 15"), percent };
}

export const auc = share("0.5 to 1", linear(0.5, 1, 0.001), "0.8 or 80%");
export const fraction = share("0 to 1", linear(0, 1, 0.001), "0.8 or 80%");
export const rate = percentage("0 to 1", linear(0, 1, 0.001));
export const openFraction = percentage("above 0 and below 1", linear(0.001, 0.999, 0.001));
export const risk = percentage("above 0 and below 1", logit(0.00001, 0.99), "any");
export const falsePositiveLimit = percentage("above 0, up to 1", linear(0.01, 1, 0.01), "any");
export const varianceRatio = number("0.01 to 100", logarithmic(0.25, 4), "0.5 or 2");
export const oddsRatio = number("1 or more", logarithmic(1, 1000), "35", parseLargeNumber);
export const costRatio = number("1e-12 to 1e12", logarithmic(0.001, 10), "0.25 or 1:4", parseLargeNumber);
export const likelihoodRatio = (scale: Scale, example: string): NumberKind =>
  number("0 or more, or `Infinity`", scale, example, parseLargeNumber);
/** Text that is no attempt at a number names a grade or a limit, and goes to the library as it is. */
export const markerValue = number(
  "a value of the marker, such as 12.5 or >500, or a grade. A bare number is a grade’s place, and `=5` the grade 5",
  linear(0, 1, 1),
  "12.5",
  (text, examples) =>
    /^[-\d.,\s]*$/.test(text)
      ? parseLargeNumber(text, examples)
      : readOr(() => parseLargeNumber(text, examples), text as never),
);
export const correlation = number("−1 to 1", linear(-0.99, 0.99, 0.01), "0.3 or -0.2");

/** Whether a kind's numbers are shown as percentages. */
export const isPercent = (kind: Kind): boolean =>
  kind.control === "numbers" ? isPercent(kind.item) : kind.control === "number" && kind.percent !== undefined;

export function count(min: number, sliderMax: number, allowed = `a whole number, ${min} or more`): NumberKind {
  return number(allowed, wholeNumbers(min, sliderMax), "", parseCount);
}

/** `options` maps each value to its label. */
export function choice(options: Record<string, string>): ChoiceKind {
  const values = Object.keys(options);
  return {
    control: "choice",
    allowed: values.map((value) => `\`${value}\``).join(" or "),
    options,
    parse(text) {
      const found = values.find((value) => value.toLowerCase() === text.trim().toLowerCase());
      if (found === undefined) throw new TextError(`That is not one of the choices. ${suggestion(text, values)}`);
      return found;
    },
    print: String,
  };
}

export function numbers(item: NumberKind, itemName: string, fewest: number, most: number): NumbersKind {
  return {
    control: "numbers",
    allowed: `up to ${most} numbers, separated by commas, each ${item.allowed}`,
    item,
    itemName,
    fewest,
    most,
    parse: (text) => splitNumbers(text).map(item.parse),
    print: (values) => values.join(",") || "[]",
  };
}

/** The correlation matrix of the list parameter `of`. */
export function correlations(of: string, most: number): CorrelationsKind {
  return {
    control: "correlations",
    allowed: "a symmetric matrix, with commas between cells and semicolons between rows",
    item: correlation,
    of,
    most,
    parse: (text) => splitRows(text, splitNumbers).map((row) => row.map(correlation.parse)),
    print: (rows) => rows.map((row) => row.join(",")).join(";"),
  };
}
