// A small table inside a link: CSV, deflated, in URL-safe base64.
import { InputError } from "aucalc";
import { people } from "../figure/format.ts";

export const mostPackedRows = 5000;
const mostCharacters = 60_000;
const mostBytes = 2_000_000;

export async function packRows(csv: string): Promise<string> {
  const deflated = new Uint8Array(
    await new Response(new Blob([csv]).stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer(),
  );
  if (csv.length > mostBytes / 3 || deflated.length > (mostCharacters * 3) / 4) {
    throw new InputError("rows", "These columns are too large for a link. Send the file beside it instead.");
  }
  return btoa(Array.from(deflated, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

export async function unpackRows(packed: string): Promise<string> {
  const tooLarge = new InputError("rows", "The table in this link unpacks to more than 2 MB, which is the limit.");
  let [text, size] = ["", 0];
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (letter) =>
      letter.charCodeAt(0),
    );
    // Small bites bound what one step can unpack to.
    let sent = 0;
    const bites = new ReadableStream<BufferSource>({
      pull: (stream) => (sent < bytes.length ? stream.enqueue(bytes.subarray(sent, (sent += 1024))) : stream.close()),
    });
    const reader = bites.pipeThrough(new DecompressionStream("deflate")).getReader();
    const decoder = new TextDecoder();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      if ((size += part.value.length) > mostBytes) throw tooLarge;
      text += decoder.decode(part.value, { stream: true });
    }
  } catch (error) {
    throw error === tooLarge
      ? error
      : new InputError("rows", "The table in this link is damaged. The link may have been cut short.");
  }
  // This also bounds the work that a link can start.
  if (text.trimEnd().split(/\r\n?|\n/).length > mostPackedRows + 1) {
    throw new InputError(
      "rows",
      `The table in this link has more than ${people(mostPackedRows)} rows, which is the limit.`,
    );
  }
  return text;
}
