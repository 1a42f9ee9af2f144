// Cells' texts, which stand in the cell or in a list that all sheets share.
import type { Archive } from "./archive.js";
import { readXml } from "./xml.js";

/** In characters. Only a note is longer, and any number of cells may share one, so it is cut short. */
const longestText = 1000;

/** Joins the runs of one text, without the phonetic guides that Japanese text carries. */
export class RichText {
  #text = "";
  #phonetic = false;

  /** Whether the element's text is wanted. */
  open(name: string): boolean {
    if (name === "rPh") this.#phonetic = true;
    return name === "t" && !this.#phonetic;
  }

  close(name: string, text: string): void {
    if (name === "t") this.#text += text;
    else if (name === "rPh") this.#phonetic = false;
  }

  take(): string {
    const text = this.#text;
    this.#text = "";
    return cellString(text);
  }
}

/** A line break may be written _x000D_. The result is a copy, since a slice would keep the sheet's XML alive. */
export function cellString(text: string): string {
  return ` ${text.slice(0, longestText)}`
    .replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .slice(1);
}

export async function readStrings(archive: Archive, path: string, onRead: (bytes: number) => void): Promise<string[]> {
  const strings: string[] = [];
  const rich = new RichText();
  await readXml(
    archive,
    path,
    {
      open: (name) => rich.open(name),
      close: (name, text) => void (name === "si" ? strings.push(rich.take()) : rich.close(name, text)),
    },
    (bytes) => void onRead(bytes),
  );
  return strings;
}
