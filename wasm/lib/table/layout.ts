// How a text's lines divide into cells, judged by the first of them.
import Papa from "papaparse";
import { rowsToInspect } from "./header.js";

export interface Layout {
  separator: string;
  /** What stands before a quotation mark inside a quoted cell. */
  escape: '"' | "\\";
  /** Whether several spaces separate as one does. */
  aligned: boolean;
  /** Whether each row starts with a name for which the header has no cell, as R's write.table has it. */
  rowNames: boolean;
  /** The cells of the first line. */
  first: string[];
}

const isFence = (row: string[]): boolean => row.length === 1 && row[0]!.startsWith("```");

function firstRows(head: string, delimiter: string, escapeChar = '"'): string[][] {
  const config = { delimiter, escapeChar, newline: "\n", preview: rowsToInspect, skipEmptyLines: true } as const;
  return Papa.parse<string[]>(head, config).data;
}

/** The separator that splits most of the lines into equally many cells. Earlier ones win ties, since a comma may be a decimal mark. */
function separatorOf(head: string): string {
  const agreement = (delimiter: string): number => {
    const widths = firstRows(head, delimiter).map((row) => row.length);
    const tally = new Map<number, number>();
    for (const width of widths) if (width > 1) tally.set(width, (tally.get(width) ?? 0) + 1);
    // Rows may leave off their empty last cells, so having the separator at all counts too.
    return Math.max(0, ...tally.values()) + 2 * widths.filter((width) => width > 1).length;
  };
  const scores = ["\t", ";", "|", ","].map((separator) => ({ separator, score: agreement(separator) }));
  return scores.reduce((best, each) => (each.score > best.score ? each : best)).separator;
}

/** Whether nothing but spaces could separate the cells, and they do so evenly. A comma may be a decimal mark. */
function isSpaced(head: string): boolean {
  const [names = [], ...rows] = head
    .replace(/"(?:[^"\\]|\\.)*"?/gs, '"')
    .split("\n", rowsToInspect)
    .map((line) => line.split(" ").filter(Boolean))
    .filter((cells) => cells.length > 0 && !isFence(cells));
  const isPlain = (cell: string): boolean => !/[\t;|,]/.test(cell);
  const even = rows.filter(({ length }) => length === names.length || length === names.length + 1);
  return (
    names.length > 1 &&
    (names.every((name) => name === '"') || 2 * even.length > rows.length) &&
    names.every(isPlain) &&
    rows.flat().every((cell) => isPlain(cell) || /^-?\d+,\d+(e[-+]?\d+)?$/.test(cell))
  );
}

/** As R itself decides: the first line is one cell short. `quoted` says that the second starts with a quotation mark. */
function hasRowNames([header = [], ...rows]: string[][], separator: string, quoted: boolean): boolean {
  const short = header.length > 1 && rows.length > 0 && rows.every((row) => row.length === header.length + 1);
  if (!short || rows.every((row) => row.at(-1)!.trim() === "")) return false;
  if (new Set(rows.map(([name]) => name)).size < rows.length) return false;
  // An unquoted decimal comma in every row also makes one cell of two.
  const splitsNumber = (column: number): boolean =>
    rows.every((row) => /^-?\d+,(\d+|\d{3}\.\d+)$/.test(`${row[column]},${row[column + 1]}`));
  return separator !== "," || quoted || !header.some((_, column) => splitsNumber(column));
}

export function layoutOf(text: string): Layout {
  const longest = 1 << 19;
  const head = text.length > longest ? text.slice(0, text.lastIndexOf("\n", longest) + 1 || longest) : text;
  const separator = isSpaced(head) ? " " : separatorOf(head);
  const inspect = (escape: Layout["escape"]): Layout => {
    const split = firstRows(head, separator, escape).filter((row) => !isFence(row));
    const width = split[1]?.length;
    // With one space to a gap, two in a row enclose an empty cell.
    const even = split.every((row, i) => row.length === width || (i === 0 && row.length + 1 === width));
    const aligned = separator === " " && (!even || split[0]!.slice(1).includes("") || head.startsWith(" "));
    const rows = aligned ? split.map((row) => row.filter(Boolean)).filter((row) => row.length > 0) : split;
    const rowNames = hasRowNames(rows, separator, /^"[^\n]*\n"/.test(head));
    return { separator, escape, aligned, rowNames, first: rows[0] ?? [] };
  };
  // write.table escapes with a backslash, and write.csv as spreadsheets do.
  const escaped = text.startsWith('"') && text.includes('\\"') ? inspect("\\") : undefined;
  return escaped && (escaped.rowNames || separator === " ") ? escaped : inspect('"');
}
