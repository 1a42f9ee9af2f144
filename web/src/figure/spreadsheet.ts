// Tables for spreadsheets and word processors. Text never becomes a formula there.
import { escapeHtml } from "./markup.ts";

type Cell = string | number;
export interface Grid {
  columns: string[];
  rows: Cell[][];
}

const printedNumber = /^[+−-]?\d[\d,]*(\.\d+)?%?$/;
const formulaStart = /^\s*[=+\-@]|^[\t\r]/;

/** A printed number loses its typographic minus and its grouping, so that a spreadsheet reads it as a number. */
function forSpreadsheet(cell: Cell): { text: string; risky: boolean } {
  if (typeof cell === "number")
    return { text: Number.isFinite(cell) ? String(cell) : cell > 0 ? "Inf" : "−Inf", risky: false };
  if (printedNumber.test(cell)) return { text: cell.replace("−", "-").replace(/^\+|,(?=\d{3})/g, ""), risky: false };
  return { text: cell, risky: formulaStart.test(cell) };
}

export function delimitedRow(cells: Cell[], separator: "," | "\t"): string {
  const field = (cell: Cell): string => {
    const { text, risky } = forSpreadsheet(cell);
    const inert = risky ? `'${text}` : text;
    // Some spreadsheets split at semicolons, which would start a new cell in mid-text.
    return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
  };
  return `${cells.map(field).join(separator)}\r\n`;
}

export function delimited({ columns, rows }: Grid, separator: "," | "\t"): string {
  return [columns, ...rows].map((row) => delimitedRow(row, separator)).join("");
}

/** For the clipboard. Excel takes a cell with the `\@` format as text. */
export function clipboardTable({ columns, rows }: Grid): string {
  const cell = (tag: string, value: Cell): string => {
    const { text, risky } = forSpreadsheet(value);
    return `<${tag}${risky ? ` style='mso-number-format:"\\@"'` : ""}>${escapeHtml(text)}</${tag}>`;
  };
  const row = (tag: string, cells: Cell[]): string => `<tr>${cells.map((value) => cell(tag, value)).join("")}</tr>`;
  return `<meta charset="utf-8"><table border="1" cellspacing="0" cellpadding="4"><thead>${row("th", columns)}</thead><tbody>${rows.map((cells) => row("td", cells)).join("")}</tbody></table>`;
}
