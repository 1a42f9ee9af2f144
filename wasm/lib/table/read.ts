import { ensureString } from "ensure-string";
import { InputError } from "../errors.js";
import { byDefault, check, type Checked, list, optional, type Reader, refuse, text } from "../schema.js";
import { quoted } from "../spelling.js";
import { appended } from "./append.js";
import { readDelimited } from "./delimited.js";
import { checkBytes } from "./limits.js";
import { refuseKnownFormat } from "./other-formats.js";
import { stacked } from "./stack.js";
import { type Columns, Table } from "./table.js";
import { readXlsx } from "./xlsx/workbook.js";

/** A file, its bytes, or its text. A string is never taken for a path or an address. */
export type TableSource = Blob | Uint8Array | ArrayBuffer | string;

export interface ReadOptions {
  /** The name of a workbook's sheet. */
  sheet?: string;
  /** Columns that each hold one group's values. They become two, `Group` and `Value`. */
  stack?: readonly string[];
  /** Where those columns are counts: one that counts everyone. Those whom they leave are the group "The rest". */
  total?: string;
  /** A text file's encoding, by a label that `TextDecoder` knows. Otherwise UTF-8, marked UTF-16 or Windows-1252. */
  encoding?: string;
  /** Another file with the same columns, to validate on. Its rows follow, and the column `File` says `first` or `second`. */
  second?: TableSource | Columns;
  /** Called with the share of the file read so far. */
  onProgress?: (share: number) => void;
}

async function bytesOf(source: Exclude<TableSource, string>): Promise<Uint8Array> {
  if (source instanceof Blob) {
    checkBytes(source.size);
    return new Uint8Array(await source.arrayBuffer());
  }
  const bytes = source instanceof ArrayBuffer ? new Uint8Array(source) : source;
  if (!ArrayBuffer.isView(bytes)) throw new InputError("data", "readTable takes a File, a Uint8Array or a string.");
  checkBytes(bytes.byteLength);
  return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

function isColumns(source: unknown): source is Columns {
  return Object.prototype.toString.call(source) === "[object Object]";
}

const listener: Reader<(share: number) => void> = (value, name) =>
  typeof value === "function" ? (value as (share: number) => void) : refuse(name, "a function", value);

/** As for a sheet, the empty text names none. */
const decoder: Reader<TextDecoder | undefined> = (value, name) => {
  const label = text(value, name);
  try {
    return label ? new TextDecoder(label, { fatal: true }) : undefined;
  } catch {
    throw new InputError(
      name,
      `${quoted(label)} is no known encoding. Name one such as utf-8, windows-1251 or shift_jis.`,
    );
  }
};

function decoded(bytes: Uint8Array, using: TextDecoder): string {
  try {
    return using.decode(bytes);
  } catch {
    throw new InputError("encoding", `This file is not text in ${using.encoding}. Name another encoding.`);
  }
}

const schema = {
  sheet: optional(text),
  encoding: optional(decoder),
  stack: optional(list(text)),
  total: optional(text),
  second: (value: unknown) => value as ReadOptions["second"],
  onProgress: byDefault(listener, () => {}),
};

/** Reads CSV, TSV or xlsx, or copies an object of arrays. */
export async function readTable(source: TableSource | Columns, options: ReadOptions = {}): Promise<Table> {
  const checked = check(schema, options);
  const { stack, total, second } = checked;
  const inRows = (table: Table): Table => (stack?.length ? stacked(table, stack, total) : table);
  const table = inRows(await readAsLaidOut(source, checked));
  if (second === undefined) return table;
  try {
    return appended(table, inRows(await readAsLaidOut(second, { ...checked, sheet: undefined })));
  } catch (error) {
    if (!(error instanceof InputError) || error.parameter === "second") throw error;
    throw new InputError("second", `In the second file: ${error.message}`);
  }
}

async function readAsLaidOut(
  source: TableSource | Columns,
  { sheet, encoding, onProgress }: Checked<typeof schema>,
): Promise<Table> {
  if (typeof source === "string") {
    checkBytes(source.length);
    return readDelimited(source, onProgress);
  }
  if (isColumns(source)) return Table.copyOf(source);
  const bytes = await bytesOf(source);
  if ([0x50, 0x4b, 3, 4].every((byte, i) => bytes[i] === byte)) return readXlsx(bytes, sheet, onProgress);
  refuseKnownFormat(bytes);
  return readDelimited(encoding ? decoded(bytes, encoding) : ensureString(bytes), onProgress);
}
