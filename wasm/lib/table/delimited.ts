// Text with separators between its cells.
import Papa from "papaparse";
import { InputError } from "../errors.js";
import { buildTable, type RowSource } from "./builder.js";
import { rowsToInspect } from "./header.js";
import { type Layout, layoutOf } from "./layout.js";
import { checkSize, grouped } from "./limits.js";
import type { Table } from "./table.js";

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
  { separator, escape }: Layout,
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
  const config = { delimiter: separator, escapeChar: escape, newline: "\n", chunkSize, chunk };
  Papa.parse<string[]>(text, config as Papa.ParseConfig<string[]>);
}

/** A line's cells, with one for the header above any row names. */
function cellsOf(split: string[], line: number, { separator, aligned, rowNames, first }: Layout): string[] {
  const cells = aligned ? split.filter(Boolean) : split;
  if (rowNames && cells.length === first.length && cells.every((cell, i) => cell === first[i])) return ["", ...cells];
  // Between spaces, nothing shows which cell of a short row is missing.
  const width = first.length + Number(rowNames);
  if (separator !== " " || cells.length === width || /^(```.*)?$/.test(cells.join(""))) return cells;
  throw new InputError(
    "data",
    `Row ${grouped(line)} has ${cells.length} cells between its spaces, and the first row calls for ${width}. Write NA for a missing value, and put quotation marks around any cell that holds a space.`,
  );
}

export function readDelimited(raw: string, onProgress: (share: number) => void): Table {
  if (raw.slice(0, 4096).includes("\0")) {
    throw new InputError("data", "This is not a text or xlsx file. Save the table as CSV or xlsx, and try again.");
  }
  const mostRows = countLines(raw);
  const text = raw.includes("\r") ? raw.replace(/\r\n?/g, "\n") : raw;
  const layout = layoutOf(text);
  const { separator, rowNames } = layout;
  let furthest = 0;
  const each: RowSource["each"] = (add) =>
    parse(
      text,
      layout,
      (split, line) => add(cellsOf(split, line, layout), line),
      (share) => onProgress((furthest = Math.max(furthest, share))),
    );
  // Short rows are filled out, so a small file with a wide header could cost gigabytes.
  return buildTable({ mostRows, mostCells: Math.max(5e6, 2 * raw.length), origin: { separator, rowNames }, each });
}
