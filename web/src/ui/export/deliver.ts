// Hands things to the user: as a download, or on the clipboard.

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The byte-order mark tells Excel that the text is UTF-8. */
export function csvFile(...parts: BlobPart[]): Blob {
  return new Blob(["\uFEFF", ...parts], { type: "text/csv" });
}

type Later = string | Promise<string>;

/**
 * `forms` maps media types to text. Returns whether the browser and the host allowed it.
 * Safari copies only during a click, so text that takes time is handed over as a promise.
 */
export async function copy(forms: { "text/plain": Later; "text/html"?: Later }): Promise<boolean> {
  try {
    const blobs = Object.entries(forms).map(([type, text]) => [
      type,
      Promise.resolve(text).then((done) => new Blob([done], { type })),
    ]);
    // Firefox has only plain text before version 127.
    if (typeof ClipboardItem === "undefined") await navigator.clipboard.writeText(await forms["text/plain"]);
    else await navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
    return true;
  } catch {
    return false;
  }
}

/** A sandboxed frame drops downloads without a word, unless its host allows them. */
export const mayDropDownloads = origin === "null" && parent !== self;
