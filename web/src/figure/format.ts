// Numbers and sentences as readers see them.
import type { Estimate } from "aucalc";
import type { Sentence } from "./types.ts";

export type Format = (value: number | undefined) => string;

const absent = "–";
const superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹";

function scientific(size: number): string {
  const [digits, exponent = ""] = size.toExponential(1).split("e");
  return `${digits}×10${exponent
    .replace("+", "")
    .replace("-", "⁻")
    .replace(/\d/g, (digit) => superscripts[Number(digit)]!)}`;
}

/** `places` decimals, or more where fewer would print a small value as 0, or one short of `ceiling` as `ceiling`. */
function fixed(value: number | undefined, places: number, ceiling?: number): string {
  if (value === undefined) return absent;
  const size = Math.abs(value);
  const sign = value < 0 ? "−" : "";
  if (size === Infinity) return `${sign}∞`;
  if (size === 0) return "0";
  if (size < 1e-6 || size >= 1e13) return sign + scientific(size);
  let decimals = Math.max(places, 1 - Math.floor(Math.log10(size)));
  if (ceiling !== undefined && size < ceiling) {
    const needed = -Math.floor(Math.log10(ceiling - size));
    if (needed > 6) return `${value < 0 ? "<" : ">"}${sign}${(ceiling - 1e-6).toFixed(6)}`;
    decimals = Math.max(decimals, needed);
  }
  const digits = size.toFixed(decimals);
  return sign + (size < 999 ? digits : digits.replace(/^\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ",")));
}

export const decimal: Format = (value) => fixed(value, 3, 1);
export const precise: Format = (value) => fixed(value, 4, 1);
export const percent: Format = (value) => (value === undefined ? absent : `${fixed(value * 100, 1, 100)}%`);
/** Three significant digits, for ratios. */
export const ratio: Format = (value) =>
  fixed(value, Math.abs(value ?? 0) < 10 ? 2 : Math.abs(value ?? 0) < 100 ? 1 : 0);
/** People: whole where they are, otherwise to one decimal. */
export const people: Format = (value) =>
  Number.isInteger(value) ? fixed(value, 0).replace(/\.0$/, "") : fixed(value, 1);

/** People that theory expects: whole, unless they are so few that a fraction matters. */
export const expectedPeople = (value: number): string => people(Math.abs(value) < 3 ? value : Math.round(value));

export const perThousand: Format = (value) => people(value === undefined ? value : 1000 * value);

/** Without trailing zeros, for a value that was entered rather than estimated. */
export function short(format: Format): Format {
  return (value) =>
    format(value)
      .replace(/(\.\d*?)0+(%?)$/, "$1$2")
      .replace(/\.(%?)$/, "$1");
}
export const shortPercent = short(percent);
export const shortDecimal = short(precise);

/** With as many more decimals as keep a value from printing as `bound`, on which a verdict turns. */
export function clearOf(bound: number, format: Format): Format {
  return (value) =>
    value === undefined || value === bound || format(value) !== format(bound)
      ? format(value)
      : value.toFixed(Math.ceil(-Math.log10(Math.abs(value - bound))));
}

/** Risks scored on the rows that they were fitted to are `ideal` exactly, but for their rounding. */
export function nearly(ideal: number, format: Format): Format {
  return (value) => format(value !== undefined && Math.abs(value - ideal) < 1e-6 ? ideal : value);
}

/** For a ratio or a slope that is read against 1. */
export const againstOne = nearly(1, clearOf(1, ratio));

export function signed(format: Format): Format {
  return (value) => (value !== undefined && value > 0 ? "+" : "") + format(value);
}

export function interval(estimate: Estimate | undefined, format: Format): string {
  return estimate?.low === undefined ? absent : `${format(estimate.low)} to ${format(estimate.high)}`;
}

export function withInterval(estimate: Estimate | undefined, format: Format): string {
  return format(estimate?.estimate) + (estimate?.low === undefined ? "" : ` (${interval(estimate, format)})`);
}

/** "1 case", "2 cases". */
export function counted(value: number, one: string, many = `${one}s`): string {
  return `${people(value)} ${value === 1 ? one : many}`;
}

/** A label, as it stands inside a sentence. */
export function lowerFirst(label: string): string {
  return label.charAt(0).toLowerCase() + label.slice(1);
}

export function upperFirst(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function strong(text: string): Sentence {
  return [{ strong: text }];
}

/** A template tag that joins text and sentences into a sentence. */
export function say(texts: TemplateStringsArray, ...parts: (string | Sentence)[]): Sentence {
  return texts.flatMap((text, i) => [text, parts[i] ?? []].flat());
}

/** Three decimals, as journals print it. */
export const pNumber: Format = clearOf(0.05, (p) => (p === undefined ? absent : p < 0.001 ? "<0.001" : p.toFixed(3)));

export function pValue(p: number | undefined): string {
  return p === undefined ? "no p-value" : `p\u00A0${pNumber(p).replace(/^(<?)/, (less) => `${less || "="}\u00A0`)}`;
}
