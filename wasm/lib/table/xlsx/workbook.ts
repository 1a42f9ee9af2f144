// Reads one sheet of an xlsx file as a table.
import { strFromU8, strToU8, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { InputError } from "../../errors.js";
import { quoted, suggestion } from "../../spelling.js";
import { buildTable } from "../builder.js";
import type { RawCell } from "../cell.js";
import type { Table } from "../table.js";
import { unzip } from "./archive.js";
import { fillMerged, type Merge, mergesIn } from "./merges.js";
import { listSheets } from "./sheet-list.js";
import { checkExtent, withoutBlanks, withUncomputedNamed } from "./sheet-xml.js";

interface Sheet {
  name: string;
  rows: RawCell[][];
  hidden: boolean;
  merges: Merge[];
}

/** The workbook's XML in an uncompressed archive, which the reader opens without starting workers of its own. */
function prepare(bytes: Uint8Array): { archive: Uint8Array; facts: Pick<Sheet, "hidden" | "merges">[] } {
  const files = unzip(bytes, /\.(xml|rels)$/);
  const textOf = (name: string): string => strFromU8(files[name] ?? new Uint8Array());
  const workbook = textOf("xl/workbook.xml");
  const listed = listSheets(workbook, textOf("xl/_rels/workbook.xml.rels"));
  const byScript = /fullCalcOnLoad="(1|true)"/.test(workbook);
  const total = { cells: 0, filled: 0 };
  const merges = new Map<string | undefined, Merge[]>();
  for (const name of Object.keys(files)) {
    const text = textOf(name);
    // A sheet may be stored under any name.
    if (!/worksheets\/[^/]+$/.test(name) && !/[<:]worksheet[\s>]/.test(text)) continue;
    const sheet = withoutBlanks(text);
    checkExtent(sheet, total);
    merges.set(name, mergesIn(sheet));
    files[name] = strToU8(byScript ? withUncomputedNamed(sheet) : sheet);
  }
  return {
    archive: zipSync(files, { level: 0 }),
    facts: listed.map(({ hidden, path }) => ({ hidden, merges: merges.get(path) ?? [] })),
  };
}

async function readSheets(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const { archive, facts } = prepare(bytes);
    // A tab that holds only a chart has no data.
    const read = (await readWorkbook(archive.buffer as ArrayBuffer)) as { sheet: string; data?: RawCell[][] }[];
    return read.map(({ sheet, data = [] }, i) => ({ name: sheet, rows: data, hidden: false, merges: [], ...facts[i] }));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      "data",
      "This file is damaged, or is an archive or a spreadsheet other than xlsx. Save the table as xlsx or CSV, and try again.",
    );
  }
}

/** The first sheet in view that has several rows with numbers, or else the longest. */
function likeliest(sheets: Sheet[]): Sheet | undefined {
  const isRecord = (row: RawCell[]): boolean =>
    row.some((cell) => typeof cell === "number") && row.filter((cell) => cell !== null).length > 1;
  const shown = sheets.some(({ hidden }) => !hidden) ? sheets.filter(({ hidden }) => !hidden) : sheets;
  return (
    shown.find(({ rows }) => rows.slice(0, 100).filter(isRecord).length > 3) ??
    shown.toSorted((a, b) => b.rows.length - a.rows.length)[0]
  );
}

export async function readXlsx(bytes: Uint8Array, wanted: string | undefined): Promise<Table> {
  const all = (await readSheets(bytes)).filter(({ rows }) => rows.length > 0);
  const sheets = all.map(({ name }) => name);
  const chosen = wanted ? all.find(({ name }) => name === wanted) : likeliest(all);
  if (!chosen && wanted)
    throw new InputError(
      "sheet",
      `The workbook has no sheet ${quoted(wanted)} with anything on it. ${suggestion(wanted, sheets)}`,
      [{ label: "Use its first table", set: { sheet: "" } }],
    );
  if (!chosen) throw new InputError("data", "This workbook is empty.");
  fillMerged(chosen.rows, chosen.merges);
  const merges = chosen.merges.map(({ column, first, end }) => ({ column, first: first + 1, last: end }));
  return buildTable({
    mostRows: chosen.rows.length,
    origin: { sheet: chosen.name, sheets, merges },
    each: (add) => chosen.rows.forEach((cells, row) => add(cells, row + 1)),
  });
}
