// What one cell says, before its column gives it context.
import { refuse } from "../schema.js";

/** A cell as a file or a program gives it. */
export type RawCell = string | number | boolean | Date | null | undefined;
export type DecimalMark = "point" | "comma";

export interface Numeral {
  /** Reading a doubtful mark as the decimal one. */
  value: number;
  /** The decimal mark that this spelling proves. */
  proves?: DecimalMark;
  /** In 1,250 or 1.250, the mark that could be either a decimal or a thousands separator. */
  doubtful?: DecimalMark;
  percent?: boolean;
}

const missingMarks = /^(|na|n\/a|n\.a\.?|nan|null|missing|\.|<na>|\\n|#(n\/a|nv|na|null!|div\/0!|value!|num!|ref!))$/;
/** These could name a grade or a test result, so they mean "missing" only among numbers. */
const blankAmongNumbers = /^(\?|unknown|not available|not done)$/;
/** These may mean "missing", or be the lowest result. */
const nothing = /^([-–—]+|none)$/;

export function cellText(cell: RawCell): string {
  if (cell instanceof Date) return Number.isNaN(cell.getTime()) ? "" : cell.toISOString().replace("T00:00:00.000Z", "");
  if (typeof cell === "object" && cell !== null) refuse("data", "made of numbers, text, booleans and dates", cell);
  return String(cell ?? "")
    .normalize("NFC")
    .replace(/[！-～]+/g, (fullWidth) => fullWidth.normalize("NFKC"))
    .replace(/[\u200B\uFEFF]/g, "")
    .trim()
    .replace(/\s+/g, " ");
}

export function isEmpty(cell: RawCell): boolean {
  return typeof cell === "string"
    ? !(cell.charCodeAt(0) > 32) && cell.trim() === ""
    : cell === null || cell === undefined;
}

export const isMissing = (key: string): boolean => missingMarks.test(key);
export const isBlankAmongNumbers = (key: string): boolean => blankAmongNumbers.test(key);
export const saysNothing = (key: string): boolean => nothing.test(key);

const markOf = (letter: string): DecimalMark => (letter === "." ? "point" : "comma");
const spelling = /^(?:(\d+)|([1-9]\d{0,2}([.,' ’])\d{3}(?:\3\d{3})*))?(?:([.,])(\d*))?(e[-+]?\d+)?$/;

/** `text` is from `cellText`, in lower case. */
export function readNumeral(text: string): Numeral | undefined {
  if (text.length > 400) return undefined;
  const [, signText, body = "", percent] = /^([-+−–]?) ?(.*?) ?(%?)$/.exec(text) ?? [];
  const sign = signText === "" || signText === "+" ? 1 : -1;
  if (/^(inf|infinity|∞)$/.test(body)) return { value: sign * Infinity };
  const [match, plain, groups, separator, mark, fraction = "", exponent = ""] = spelling.exec(body) ?? [];
  const whole = plain ?? groups?.replace(/\D/g, "") ?? "";
  if (match === undefined || whole + fraction === "" || (mark !== undefined && mark === separator)) return undefined;

  const numeral: Numeral = { value: sign * Number(`${whole}.${fraction}${exponent}`) };
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(body) && !percent) numeral.doubtful = markOf(mark!);
  else if (mark) numeral.proves = markOf(mark);
  else if (separator === "." || separator === ",") numeral.proves = separator === "." ? "comma" : "point";
  return percent ? { ...numeral, value: Number((numeral.value / 100).toPrecision(15)), percent: true } : numeral;
}

/** The unit or flag after a number, as in "11.3 mg/L" and "57.0 H". A grade such as 4a or 2+ has none. */
export const suffixOf = (text: string): string | undefined =>
  /^-?\d[\d.,]*(?: |(?=[*↑↓]|[a-zµμ]+\/))([\p{L}*↑↓(].*)$/iu.exec(text)?.[1];

export function resolved({ value, doubtful }: Numeral, mark: DecimalMark): number {
  return doubtful && doubtful !== mark ? Math.round(value * 1000) : value;
}

/** A detection limit, such as <0.01 or ≥5000. */
export interface Limit extends Numeral {
  side: "low" | "high";
  inclusive: boolean;
}

export function readLimit(text: string): Limit | undefined {
  const [, sign = "", rest = ""] = /^(<=?|>=?|≤|≥) ?(.+)$/.exec(text) ?? [];
  const numeral = readNumeral(rest);
  if (!numeral || !Number.isFinite(numeral.value)) return undefined;
  return { ...numeral, side: /[<≤]/.test(sign) ? "low" : "high", inclusive: sign !== "<" && sign !== ">" };
}
