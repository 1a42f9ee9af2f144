// Reads one sheet of an xlsx file as a table. Of the others, only the first rows are unpacked.
import { InputError } from "../../errors.js";
import { quoted, suggestion } from "../../spelling.js";
import { buildTable, type RowSource } from "../builder.js";
import { rowsToInspect } from "../header.js";
import { checkBytes } from "../limits.js";
import type { Table } from "../table.js";
import { Archive } from "./archive.js";
import { type ListedSheet, readContents } from "./contents.js";
import { readDateStyles } from "./dates.js";
import { type Glimpse, likeliest } from "./likeliest.js";
import { type Shared, SheetReader } from "./sheet.js";
import { readStrings } from "./strings.js";
import { readXml } from "./xml.js";

const glimpsed = { bytes: 500_000, columns: 200, faults: 10 };

interface Sheet extends ListedSheet, Glimpse {
  fault?: InputError;
}

/** Undefined if the sheet is empty. One that is broken shows what came before the fault. */
async function glimpse(archive: Archive, shared: Shared, listed: ListedSheet): Promise<Sheet | undefined> {
  const reader = new SheetReader(shared);
  const size = archive.sizeOf(listed.path) ?? 0;
  let [seen, fault] = [0, undefined as InputError | undefined];
  const pause = (bytes: number): boolean =>
    (seen = bytes) < size && (reader.grid.rowCount > rowsToInspect || bytes > glimpsed.bytes);
  await readXml(archive, listed.path, reader, pause).catch((error: unknown) => {
    if (!(error instanceof InputError)) throw error;
    fault = error;
  });
  if (reader.grid.rowCount === 0 && seen === size && !fault) return undefined;
  const rows = [];
  for (const { cells } of reader.grid.rows(reader.cellOf, glimpsed.columns))
    if (rows.push(cells) === rowsToInspect) break;
  const outOfReach = fault && rows.length === 0 && size > glimpsed.bytes;
  return { ...listed, rows, fault, length: outOfReach ? Infinity : reader.grid.rowCount * (seen ? size / seen : 1) };
}

async function glimpseAll(archive: Archive, shared: Shared, listed: ListedSheet[]): Promise<Sheet[]> {
  // A crafted list could name one part again and again, or parts that each cost much before they fail.
  const byPath = new Map<string, Sheet | undefined>();
  let faults = 0;
  for (const each of listed) {
    if (byPath.has(each.path)) continue;
    const sheet = await glimpse(archive, shared, each);
    if (sheet?.fault && ++faults > glimpsed.faults) throw sheet.fault;
    byPath.set(each.path, sheet);
  }
  return listed.flatMap((each) => (byPath.get(each.path) ? [{ ...byPath.get(each.path)!, ...each }] : []));
}

function choose(sheets: Sheet[], wanted: string | undefined): Sheet {
  const chosen = wanted ? sheets.find(({ name }) => name === wanted) : likeliest(sheets);
  if (chosen) return chosen;
  if (!wanted || sheets.length === 0) throw new InputError("data", "This workbook is empty.");
  const names = sheets.map(({ name }) => name);
  throw new InputError(
    "sheet",
    `The workbook has no sheet ${quoted(wanted)} with anything on it. ${suggestion(wanted, names)}`,
    [{ label: "Use its first table", set: { sheet: "" } }],
  );
}

function tableOf({ grid, cellOf }: SheetReader, origin: RowSource["origin"]): Table {
  grid.checkExtent();
  const merges = grid.filledMerges();
  return buildTable({
    mostRows: grid.rowCount,
    origin: { ...origin, merges },
    each(add) {
      for (const { cells, line } of grid.mergedRows(cellOf, merges)) add(cells, line);
    },
  });
}

export async function readXlsx(
  bytes: Uint8Array,
  wanted: string | undefined,
  onProgress: (share: number) => void,
): Promise<Table> {
  const archive = await Archive.of(bytes);
  const { sheets: listed, stringsPath, stylesPath, from1904, byScript } = await readContents(archive);
  const sizeOf = (path: string | undefined): number => archive.sizeOf(path ?? "") ?? 0;
  // Until the sheet is chosen, the largest stands for it.
  const total = sizeOf(stringsPath) + Math.max(1, ...listed.map(({ path }) => sizeOf(path)));
  const stringsShare = sizeOf(stringsPath) / total;
  const shared: Shared = {
    strings: stringsPath ? await readStrings(archive, stringsPath, (read) => onProgress(read / total)) : [],
    dateStyles: stylesPath ? await readDateStyles(archive, stylesPath) : [],
    from1904,
    byScript,
  };
  const all = await glimpseAll(archive, shared, listed);
  const sheets = all.map(({ name }) => name);
  let sheet: string | undefined;
  try {
    const { name, path, fault } = choose(all, wanted);
    sheet = name;
    if (fault) throw fault;
    checkBytes(sizeOf(stringsPath) + sizeOf(path), "This workbook unpacks to");
    const reader = new SheetReader(shared);
    await readXml(archive, path, reader, (read) => void onProgress(1 - (1 - stringsShare) * (1 - read / sizeOf(path))));
    return tableOf(reader, { sheet, sheets });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (sheet !== undefined && sheets.length > 1)
      error.message = `The sheet ${quoted(sheet)} cannot be read. ${error.message}`;
    throw Object.assign(error, { sheet, sheets });
  }
}
