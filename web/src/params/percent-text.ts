// A field with a % sign holds percentages, while its setting, like a link, holds a fraction unless it has the sign.
import type { NumberKind } from "./kinds.ts";
import { bareNumber } from "./number-text.ts";

const hundredfold = (fraction: number): string => String(Number((100 * fraction).toPrecision(15)));

/** What stands before the field's sign. Undefined for a text that must stand as it is, such as "1 in 15". */
export function beforeSign(text: string): string | undefined {
  const trimmed = text.trim();
  if (trimmed === "") return "";
  const digits = trimmed.replace(/\s*[%％]$/, "");
  const value = bareNumber(digits);
  if (value === undefined) return undefined;
  return digits !== trimmed ? digits : value >= 0 && value <= 1 ? hundredfold(value) : undefined;
}

/** A setting as a reader would say it. */
export function spoken(kind: NumberKind, text: string): string {
  const digits = kind.percent && beforeSign(text);
  return digits ? `${digits}%` : text;
}

/**
 * The setting for what was typed before the sign and, if that could be meant either way, the other reading. A number
 * up to 1 is a percentage like any other, except of a share that is hardly ever so small, such as a sensitivity.
 */
export function readingsOf(kind: NumberKind, typed: string): [taken: string, other?: string] {
  const value = bareNumber(typed);
  if (value === undefined) return [typed];
  const asPercentage = `${typed.trim()}%`;
  if (value <= 0 || value > 1) return [asPercentage];
  const asFraction = `${hundredfold(value)}%`;
  if (kind.percent === "large") return [asFraction, asPercentage];
  return value === 1 ? [asPercentage] : [asPercentage, asFraction];
}

/** "Above 0 and below 1" as "above 0% and below 100%". */
export const inPercent = (words: string): string =>
  words.replace(/\d+(\.\d+)?(e[-+]?\d+)?/g, (digits) => `${hundredfold(Number(digits))}%`);

/** The core refuses a value in fractions, and its advice to enter one would mislead here. Other messages stay. */
export function refusalInPercent(message: string): string {
  return message.replace(/^(.* must be .*, not -?\d\S*\.)( For .*)?$/, (_, refusal: string) => inPercent(refusal));
}
