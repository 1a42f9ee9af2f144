// Unpacks a zip archive at a cost that its headers bound, whether or not they are true.
import { Inflate, type UnzipFileInfo, unzipSync } from "fflate";
import { InputError } from "../../errors.js";
import { checkBytes } from "../limits.js";

/** A sheet's XML packs to about a tenth, and to a fortieth if it is nearly blank. */
const mostExpansion = 100;
const alwaysAllowed = 20e6;
const bite = 1 << 14;

/** Throws as soon as the data outgrow `size`. `unzipSync` would go on through gigabytes, and drop them. */
function inflated(packed: Uint8Array, size: number): Uint8Array {
  const content = new Uint8Array(size);
  let filled = 0;
  const stream = new Inflate((part) => {
    content.set(part, filled);
    filled += part.length;
  });
  for (let at = 0; at < packed.length; at += bite)
    stream.push(packed.subarray(at, at + bite), at + bite >= packed.length);
  return content.subarray(0, filled);
}

/** A copy whose directory, which comes last, calls every entry stored, so that `unzipSync` hands it over still packed. */
function markedStored(bytes: Uint8Array, entries: number): Uint8Array {
  const copy = bytes.slice();
  const view = new DataView(copy.buffer);
  for (let at = copy.length - 46, left = entries; left > 0; at--) {
    if (view.getUint32(at) !== 0x504b0102) continue;
    view.setUint16(at + 10, 0);
    left--;
  }
  return copy;
}

/** The files whose names match. A damaged archive throws a plain `Error`. */
export function unzip(bytes: Uint8Array, wanted: RegExp): Record<string, Uint8Array> {
  const entries: UnzipFileInfo[] = [];
  unzipSync(bytes, { filter: (entry) => (entries.push(entry), false) });
  const chosen = entries.filter(({ name }) => wanted.test(name));
  const total = chosen.reduce((sum, { size, originalSize }) => sum + Math.max(size, originalSize), 0);
  checkBytes(total, "This workbook unpacks to");
  if (total > Math.max(alwaysAllowed, mostExpansion * bytes.length))
    throw new InputError(
      "data",
      `This workbook unpacks to over ${mostExpansion} times its size. Save the table as CSV.`,
    );
  const packed = unzipSync(markedStored(bytes, entries.length), {
    filter: ({ name, compression }) => compression === 0 && wanted.test(name),
  });
  return Object.fromEntries(
    chosen.map(({ name, compression, originalSize }) => [
      name,
      compression ? inflated(packed[name]!, originalSize) : packed[name]!,
    ]),
  );
}
