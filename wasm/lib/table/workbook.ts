// xlsx.
import { strFromU8, strToU8, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { InputError } from "../errors.js";
import { quoted, suggestion } from "../spelling.js";
import { unzip } from "./archive.js";
import { TableBuilder } from "./builder.js";
import type { RawCell } from "./cell.js";
import { checkSize, grouped, limits } from "./limits.js";
import type { Table } from "./table.js";

/** Formatting a whole row or column leaves cells and rows that hold nothing, out to the sheet's edge. */
function withoutBlanks(sheet: string): string {
  return sheet.replace(/<c r="[^<>]*\/>/g, "").replace(/<row r="[^<>]*(?:\/>|><\/row>)/g, "");
}

/** The reader fills every gap up to a sheet's furthest cell, so one stray cell could cost gigabytes. */
function checkExtent(sheet: string, total: { cells: number; filled: number }): void {
  let [rows, columns, rightmost] = [0, 0, ""];
  for (const [, letters = "", row, end] of sheet.matchAll(
    /[<:](?:c|row)\s(?:[^<>]{0,500}?\s)??r\s*=\s*["']([A-Z]*)(\d*)(["']?)/g,
  )) {
    // The reader would take 1e999 for a row's number, and never reach it.
    if (!row || !end) throw new Error("Not a cell's address");
    let column = 0;
    for (let i = 0; i < letters.length; i++) column = column * 26 + letters.charCodeAt(i) - 64;
    rows = Math.max(rows, Number(row));
    if (column > columns) [columns, rightmost] = [column, letters];
    total.filled++;
  }
  total.cells += rows * Math.max(1, columns);
  if (total.cells > Math.max(1e7, 100 * total.filled)) {
    throw new InputError(
      "data",
      `A sheet reaches to cell ${rightmost}${rows} but is nearly empty. Delete the stray cells, or copy the table to a new workbook.`,
    );
  }
  checkSize(rows, columns);
}

/** The reader looks each sheet up in the list of all, and that list can name one file any number of times. */
function checkSheetList(list: string): void {
  const entries = list.split(/[<:](?:sheet|Relationship)\s/, 2 * limits.sheets).length - 1;
  // Besides its sheets, a workbook lists its styles, strings and so on.
  if (entries > limits.sheets + 50)
    throw new InputError("data", `This workbook has more than ${grouped(limits.sheets)} sheets, which is the limit.`);
}

/** The workbook's XML in an uncompressed archive, which the reader opens without starting workers of its own. */
function unpacked(bytes: Uint8Array): Uint8Array {
  const files = unzip(bytes, /\.(xml|rels)$/);
  const total = { cells: 0, filled: 0 };
  for (const [name, content] of Object.entries(files)) {
    const text = strFromU8(content);
    if (/^xl\/(_rels\/)?workbook\.xml/.test(name)) checkSheetList(text);
    // A sheet may be stored under any name.
    if (!/worksheets\/[^/]+$/.test(name) && !/[<:]worksheet[\s>]/.test(text)) continue;
    const sheet = withoutBlanks(text);
    checkExtent(sheet, total);
    files[name] = strToU8(sheet);
  }
  return zipSync(files, { level: 0 });
}

async function readSheets(bytes: Uint8Array): Promise<{ sheet: string; data: RawCell[][] }[]> {
  try {
    return (await readWorkbook(unpacked(bytes).buffer as ArrayBuffer)) as { sheet: string; data: RawCell[][] }[];
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      "data",
      "This file is damaged, or is an archive or a spreadsheet other than xlsx. Save the table as xlsx or CSV, and try again.",
    );
  }
}

/** Without a name, reads the first sheet that looks like a table: one with numbers in it, and several rows. */
export async function readXlsx(bytes: Uint8Array, name: string | undefined): Promise<Table> {
  const all = (await readSheets(bytes)).filter(({ data }) => data.length > 0);
  const sheets = all.map(({ sheet }) => sheet);
  const isTable = ({ data }: (typeof all)[number]): boolean =>
    data
      .slice(0, 100)
      .filter((row) => row.some((cell) => typeof cell === "number") && row.filter((cell) => cell !== null).length > 1)
      .length > 3;
  const chosen = !name
    ? (all.find(isTable) ?? all.toSorted((a, b) => b.data.length - a.data.length)[0])
    : all.find(({ sheet }) => sheet === name);
  if (!chosen && name)
    throw new InputError(
      "sheet",
      `The workbook has no sheet ${quoted(name)} with anything on it. ${suggestion(name, sheets)}`,
      [{ label: "Use its first table", set: { sheet: "" } }],
    );
  if (!chosen) throw new InputError("data", "This workbook is empty.");
  const builder = new TableBuilder(chosen.data.length);
  for (const row of chosen.data) builder.add(row);
  return builder.finish({ sheet: chosen.sheet, sheets });
}
