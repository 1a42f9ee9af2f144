// A small table inside a link: CSV, deflated, in URL-safe base64.
import { InputError } from "aucalc";
import { people } from "../figure/format.ts";
import { packBytes, unpackBytes } from "./packed-bytes.ts";

export const mostPackedRows = 5000;
const mostCharacters = 60_000;
const mostBytes = 2_000_000;

export async function packRows(csv: string): Promise<string> {
  const packed = csv.length > mostBytes / 3 ? undefined : await packBytes(new Blob([csv]));
  if (packed !== undefined && packed.length <= mostCharacters) return packed;
  throw new InputError("rows", "These columns are too large for a link. Send the file beside it instead.");
}

export async function unpackRows(packed: string): Promise<string> {
  const bytes = await unpackBytes(packed, mostBytes);
  if (bytes === "too large")
    throw new InputError("rows", "The table in this link unpacks to more than 2 MB, which is the limit.");
  if (bytes === "damaged")
    throw new InputError("rows", "The table in this link is damaged. The link may have been cut short.");
  const text = await bytes.text();
  // This also bounds the work that a link can start.
  if (text.trimEnd().split(/\r\n?|\n/).length > mostPackedRows + 1) {
    throw new InputError(
      "rows",
      `The table in this link has more than ${people(mostPackedRows)} rows, which is the limit.`,
    );
  }
  return text;
}
