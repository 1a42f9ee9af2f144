// CSV and TSV.
import Papa from "papaparse";
import { InputError } from "../errors.js";
import { buildTable, type RowSource } from "./builder.js";
import { rowsToInspect } from "./header.js";
import { checkSize, grouped } from "./limits.js";
import type { Table } from "./table.js";

/** The separator that splits most of the first lines into equally many cells. Earlier ones win ties, since a comma may be a decimal mark. */
function separatorOf(text: string): string {
  const head = text.slice(0, 1 << 19);
  const agreement = (delimiter: string): number => {
    const widths = Papa.parse<string[]>(head, { delimiter, preview: rowsToInspect, skipEmptyLines: true }).data.map(
      (row) => row.length,
    );
    const tally = new Map<number, number>();
    for (const width of widths) if (width > 1) tally.set(width, (tally.get(width) ?? 0) + 1);
    // Rows may leave off their empty last cells, so having the separator at all counts too.
    return Math.max(0, ...tally.values()) + 2 * widths.filter((width) => width > 1).length;
  };
  const scores = ["\t", ";", "|", ","].map((separator) => ({ separator, score: agreement(separator) }));
  return scores.reduce((best, each) => (each.score > best.score ? each : best)).separator;
}

/** The lines that are not empty, or a refusal as soon as there are too many. */
function countLines(text: string): number {
  let lines = 0;
  const next = (letter: string, from: number): number => text.indexOf(letter, from) >>> 0; // none is past the end
  let [feed, carriage] = [-1, -1];
  for (let start = 0; start < text.length;) {
    if (feed < start) feed = next("\n", start);
    if (carriage < start) carriage = next("\r", start);
    const end = Math.min(feed, carriage);
    if (end !== start && ++lines % 65536 === 0) checkSize(lines - rowsToInspect, 0);
    start = end + 1;
  }
  checkSize(lines - rowsToInspect, 0);
  return lines;
}

function parse(
  text: string,
  separator: string,
  add: (cells: string[], line: number) => void,
  onProgress: (share: number) => void,
): void {
  let rows = 0;
  const chunk = ({ data, errors, meta }: Papa.ParseResult<string[]>): void => {
    // A chunk's last row may be cut off, and is parsed again with the next.
    const fault = errors.find(({ type, row = 0 }) => type === "Quotes" && row < data.length);
    if (fault) {
      throw new InputError(
        "data",
        `A quotation mark in row ${grouped(rows + (fault.row ?? 0) + 1)} is not closed where its cell ends. Remove it, or double it.`,
      );
    }
    for (const row of data) add(row, ++rows);
    onProgress(meta.cursor / text.length);
  };
  // Papa Parse calls itself for each chunk, so their number is bounded.
  const chunkSize = Math.max(1 << 17, Math.ceil(text.length / 500));
  Papa.parse<string[]>(text, { delimiter: separator, newline: "\n", chunkSize, chunk } as Papa.ParseConfig<string[]>);
}

export function readDelimited(raw: string, onProgress: (share: number) => void): Table {
  if (raw.slice(0, 4096).includes("\0")) {
    throw new InputError("data", "This is not a text or xlsx file. Save the table as CSV or xlsx, and try again.");
  }
  const mostRows = countLines(raw);
  const text = raw.includes("\r") ? raw.replace(/\r\n?/g, "\n") : raw;
  const separator = separatorOf(text);
  let furthest = 0;
  const each: RowSource["each"] = (add) =>
    parse(text, separator, add, (share) => onProgress((furthest = Math.max(furthest, share))));
  // Short rows are filled out, so a small file with a wide header could cost gigabytes.
  return buildTable({ mostRows, mostCells: Math.max(5e6, 2 * raw.length), origin: { separator }, each });
}
