// Numbers as people type them.
import { quoted } from "aucalc";

/** Text that is no value of its kind. The message says what is allowed. */
export class TextError extends Error {}

/** What `read` returns, or `otherwise` where the text is at fault. */
export function readOr<T>(read: () => T, otherwise: T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof TextError) return otherwise;
    throw error;
  }
}

const longestNumber = 400;
const decimal = /^[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?$/;
const grouped = /^[1-9]\d{0,2}([,.' ])\d{3}(\1\d{3})*$/;

function normalise(text: string): string {
  return text.normalize("NFKC").trim().toLowerCase().replace(/[−–]/g, "-").replace("·", ".");
}

function plain(text: string): number | undefined {
  return decimal.test(text) ? Number(text.replace(",", ".")) : undefined;
}

/** A number with no sign of percent and no ratio. Undefined for any other text. */
export const bareNumber = (text: string): number | undefined =>
  text.length > longestNumber ? undefined : plain(normalise(text));

function whole(text: string): number | undefined {
  return grouped.test(text) ? Number(text.replace(/\D/g, "")) : plain(text);
}

function notANumber(text: string, examples: string): never {
  const digits = /-?\d*[.,]?\d+%?/.exec(
    text
      .slice(0, 100)
      .replace(/[oO](?=[.,\d])/g, "0")
      .replace(/[.,]{2,}/, "."),
  );
  const hint = digits ? ` Did you mean ${digits[0]}?` : "";
  throw new TextError(`${quoted(text.trim())} is not a number. Enter one such as ${examples}.${hint}`);
}

/** 0.065, 0,065, 6.5%, 1 in 15, 1/15 or 1:15. */
export function parseNumber(text: string, examples: string): number {
  const clean = normalise(text);
  if (clean.length > longestNumber) return notANumber(text, examples);
  if (/^(inf|infinity|∞)$/.test(clean)) return Infinity;
  const percentage = clean.endsWith("%") ? plain(clean.slice(0, -1).trim()) : undefined;
  if (percentage !== undefined) return Number((percentage / 100).toPrecision(15));
  const [above, below, ...more] = clean.split(/\s*(?:\/|:|in|per)\s*/);
  if (below === undefined || more.length > 0) return plain(clean) ?? notANumber(text, examples);
  const ratio = (plain(above!) ?? NaN) / (whole(below) ?? NaN);
  return Number.isFinite(ratio) ? ratio : notANumber(text, examples);
}

/** For a number that may well pass a thousand, where 1,250 has two readings. */
export function parseLargeNumber(text: string, examples: string): number {
  const clean = normalise(text);
  if (/^[1-9]\d{0,2},\d{3}$/.test(clean)) {
    throw new TextError(
      `${quoted(clean)} can be read two ways. Enter ${clean.replace(",", "")} or ${clean.replace(",", ".")}.`,
    );
  }
  return parseNumber(text, examples);
}

/** 1250, 1,250, 1.250 or 1 250. */
export function parseCount(text: string): number {
  return whole(normalise(text)) ?? notANumber(text, "45 or 1,250");
}
