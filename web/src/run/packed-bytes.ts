// Bytes as text: deflated, with zlib's checksum, in URL-safe base64.

export async function packBytes(content: Blob): Promise<string> {
  const deflated = await new Response(content.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  return btoa(Array.from(new Uint8Array(deflated), (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

export async function unpackBytes(packed: string, mostBytes: number): Promise<Blob | "damaged" | "too large"> {
  const parts: BlobPart[] = [];
  try {
    const letters = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const bite = (from: number): BufferSource =>
      Uint8Array.from(letters.slice(from, from + 1024), (letter) => letter.charCodeAt(0));
    // Small bites bound what one step can unpack to.
    let [sent, size] = [-1024, 0];
    const bites = new ReadableStream<BufferSource>({
      pull: (stream) => ((sent += 1024) < letters.length ? stream.enqueue(bite(sent)) : stream.close()),
    });
    const reader = bites.pipeThrough(new DecompressionStream("deflate")).getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      if ((size += part.value.length) > mostBytes) return "too large";
      parts.push(part.value);
    }
  } catch {
    return "damaged";
  }
  return new Blob(parts);
}
