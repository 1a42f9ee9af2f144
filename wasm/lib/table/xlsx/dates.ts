// A date is stored as a number of days, and only its cell's format tells it from a number. ECMA-376, 18.8.30.
import type { Archive } from "./archive.js";
import { readXml, unescaped } from "./xml.js";

const builtInDates = [
  [14, 22],
  [27, 36],
  [45, 47],
  [50, 58],
  [71, 81],
] as const;

/** Quoted and escaped text, padding, and brackets other than elapsed time, as in [h]:mm. */
const literal = /"[^"]*"|[\\_*].|\[(?![hms]+\])[^[\]]*\]|general|standard/gi;

function showsDate(id: number, code: string | undefined): boolean {
  if (code === undefined) return builtInDates.some(([first, last]) => id >= first && id <= last);
  const symbols = code.replace(literal, "");
  // Digits are shown in a time only after its seconds. Elsewhere the letters beside them are a unit.
  return /[dmyhs]/i.test(symbols) && !/[0#?]/.test(symbols.replace(/s\]?[.,]0+/gi, ""));
}

/** The cell styles that show a date or a time, by their index. */
export async function readDateStyles(archive: Archive, path: string): Promise<boolean[]> {
  const codes = new Map<number, string>();
  const formats: number[] = [];
  let list = "";
  await readXml(archive, path, {
    open(name, attributes) {
      if (name === "numFmts" || name === "cellXfs") list = name;
      else if (list === "cellXfs" && name === "xf") formats.push(Number(attributes()["numFmtId"]));
      else if (list === "numFmts" && name === "numFmt") {
        const { numFmtId, formatCode = "" } = attributes();
        codes.set(Number(numFmtId), unescaped(formatCode));
      }
    },
    close: (name) => void (name === list && (list = "")),
  });
  const dates = new Set([...new Set(formats)].filter((id) => showsDate(id, codes.get(id))));
  return formats.map((id) => dates.has(id));
}

const day = 86_400_000;

/** A time of day alone is given as text. */
export function dateOf(days: number, from1904: boolean): Date | string {
  if (days >= 0 && days < 1) return new Date(Math.round(days * day)).toISOString().slice(11, 19);
  // Excel counts a 29 February 1900 that never was.
  const start = from1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, days < 60 ? 31 : 30);
  return new Date(start + Math.round(days * day));
}
