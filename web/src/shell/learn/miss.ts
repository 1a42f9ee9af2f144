// How far off a student's prediction was, in words.
import { readOr, bareNumber, parseNumber } from "../../params/number-text.ts";

export interface Miss {
  side: "high" | "low" | "close";
  words: string;
}

/** The percentage that a student typed before a % sign, if it is one from 0 to `most`. */
export function percentageIn(typed: string, most: number): number | undefined {
  const value = bareNumber(typed) ?? 100 * readOr(() => parseNumber(typed, ""), NaN);
  return value >= 0 && value <= most ? value : undefined;
}

const printed = (value: number, digits: number): string => String(Number(value.toPrecision(digits)));

/** Both are percentages. Close is within five points, and within half as much again. */
export function missOf(guess: number, answer: number): Miss {
  const gap = Math.abs(guess - answer);
  const factor = Math.max(guess / answer, answer / guess);
  const side = guess > answer ? "high" : "low";
  const stated = `You said ${printed(guess, 4)}%, and it is ${answer}%.`;
  if (gap < 0.05 && factor < 1.05) return { side: "close", words: `${stated} Just right.` };
  const size = gap < 1 ? printed(gap, 2) : String(Number(gap.toFixed(1)));
  const points = `${size} percentage point${size === "1" ? "" : "s"} too ${side}`;
  if (gap <= 5 && factor <= 1.5) return { side: "close", words: `${stated} Close: ${points}.` };
  const times = factor >= 2 && factor < 1e6 ? `, a factor of ${printed(factor, 2)}` : "";
  return { side, words: `${stated} That is ${points}${times}.` };
}
