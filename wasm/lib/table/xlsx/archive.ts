// A zip archive's parts, each unpacked as it is read, at a cost that the file's size bounds.
import { ArrayBufferReader, unzipRaw, type ZipEntry } from "unzipit";
import { InputError } from "../../errors.js";
import { checkBytes } from "../limits.js";

/** A sheet's XML packs to about a tenth, and to a fortieth if it is nearly blank. */
const mostExpansion = 100;
const alwaysAllowed = 20e6;

export function damaged(): never {
  throw new InputError("data", "This file is damaged. Open it in a spreadsheet, and save it again as xlsx or CSV.");
}

/** Letter case does not tell parts apart, and some programs write Windows paths. */
const keyOf = (path: string): string => path.toLowerCase().replaceAll("\\", "/").replace(/^\//, "");

export class Archive {
  readonly #entries: Map<string, ZipEntry>;
  readonly #opened = new Set<ZipEntry>();
  /** How much more may be unpacked. */
  #allowed: number;

  private constructor(entries: ZipEntry[], bytes: number) {
    this.#entries = new Map(entries.map((entry) => [keyOf(entry.name), entry]));
    this.#allowed = Math.max(alwaysAllowed, mostExpansion * bytes);
  }

  static async of(bytes: Uint8Array): Promise<Archive> {
    const { entries } = await unzipRaw(new ArrayBufferReader(bytes)).catch(damaged);
    return new Archive(entries, bytes.length);
  }

  /** In lower case. */
  get paths(): string[] {
    return [...this.#entries.keys()];
  }

  /** Unpacked, as the archive declares it. Reading stops as soon as a part outgrows that. */
  sizeOf(path: string): number | undefined {
    return this.#entries.get(keyOf(path))?.size;
  }

  async *read(path: string): AsyncGenerator<Uint8Array> {
    const entry = this.#entries.get(keyOf(path)) ?? damaged();
    if (!this.#opened.has(entry)) {
      checkBytes(entry.size, "This workbook unpacks to");
      if (entry.size > this.#allowed)
        throw new InputError(
          "data",
          `This workbook unpacks to over ${mostExpansion} times its size. Save the table as CSV.`,
        );
      this.#allowed -= entry.size;
      this.#opened.add(entry);
    }
    const reader = (await entry.stream().catch(damaged)).getReader();
    try {
      for (let next; !(next = await reader.read().catch(damaged)).done;) yield next.value;
    } finally {
      reader.cancel().catch(() => {});
    }
  }
}
