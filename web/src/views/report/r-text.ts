// Values as R reads them.
import { levelKey } from "aucalc";

/** A string literal. Whatever the user's text holds, it cannot end the string or the line. */
export function rText(text: string): string {
  return `"${text.toWellFormed().replace(/[^ !#-[\]-~]/gu, (letter) => `\\U{${(letter.codePointAt(0) || 32).toString(16)}}`)}"`;
}

export const rNumber = (value: number | undefined): string => String(value ?? "NA").replace("Infinity", "Inf");

/** As the script's `label` spells them. */
export const rLabels = (texts: readonly unknown[]): string =>
  `c(${texts.map((text) => rText(levelKey(String(text)))).join(", ")})`;
