// Tables for spreadsheets and word processors. Text never becomes a formula there.
import { escapeHtml } from "./markup.ts";

type Cell = string | number;
export interface Grid {
  columns: string[];
  rows: Cell[][];
}

const printedNumber = /^[+−-]?\d[\d,]*(\.\d+)?%?$/;
/** Such as "+1.2% (−0.4% to +2.8%)", whose plus signs a spreadsheet would take for a formula. */
const signedFigures = /^\+\d([\d.,%+−()×⁰¹²³⁴-⁹⁻\s]|to)*$/;
const formulaStart = /^\s*[=+\-@]|^[\t\r]/;

/** A printed number loses its typographic minus and its grouping, so that a spreadsheet reads it as a number. */
function forSpreadsheet(cell: Cell): { text: string; risky: boolean } {
  if (typeof cell === "number")
    return { text: Number.isFinite(cell) ? String(cell) : cell > 0 ? "Inf" : "−Inf", risky: false };
  if (printedNumber.test(cell)) return { text: cell.replace("−", "-").replace(/^\+|,(?=\d{3})/g, ""), risky: false };
  if (signedFigures.test(cell)) return { text: cell.replaceAll("+", ""), risky: false };
  return { text: cell, risky: formulaStart.test(cell) };
}

export function csvRow(cells: Cell[]): string {
  const field = (cell: Cell): string => {
    const { text, risky } = forSpreadsheet(cell);
    const inert = risky ? `'${text}` : text;
    // Some spreadsheets split at semicolons, which would start a new cell in mid-text.
    return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
  };
  return `${cells.map(field).join(",")}\r\n`;
}

export function csvOf({ columns, rows }: Grid): string {
  return [columns, ...rows].map(csvRow).join("");
}

type Titled = Grid & { title: string; note?: string };

/** For the clipboard, with tabs between cells. No cell is quoted, so none may hold a tab or open a quotation. */
export function clipboardText({ title, columns, rows, note }: Titled): string {
  const field = (cell: Cell): string => {
    const { text, risky } = forSpreadsheet(cell);
    const line = text.replace(/[\t\r\n]+/g, " ").replace(/([,;] *)(?="?=)/g, "$1'");
    return risky || /^\s*"/.test(line) ? `'${line}` : line;
  };
  return [[title], columns, ...rows, ...(note ? [[note]] : [])]
    .map((row) => `${row.map(field).join("\t")}\r\n`)
    .join("");
}

/** For the clipboard. Excel takes a cell with the `\@` format as text. */
export function clipboardHtml({ title, columns, rows, note }: Titled): string {
  const cell = (tag: string, value: Cell): string => {
    const { text, risky } = forSpreadsheet(value);
    return `<${tag}${risky ? ` style='mso-number-format:"\\@"'` : ""}>${escapeHtml(text)}</${tag}>`;
  };
  const row = (tag: string, cells: Cell[]): string => `<tr>${cells.map((value) => cell(tag, value)).join("")}</tr>`;
  const table = `<table border="1" cellspacing="0" cellpadding="4"><thead>${row("th", columns)}</thead><tbody>${rows.map((cells) => row("td", cells)).join("")}</tbody></table>`;
  return `<meta charset="utf-8">${cell("p", title)}${table}${note ? cell("p", note) : ""}`;
}
