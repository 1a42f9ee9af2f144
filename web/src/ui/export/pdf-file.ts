// The skeleton of a PDF 1.4 file: numbered objects, and the table that finds them (ISO 32000-1, section 7.5).

export class PdfFile {
  readonly #objects: Blob[] = [];

  /** Adds a dictionary with these entries, and the deflated stream that it describes. Returns a reference to it. */
  add(entries: string, deflated?: Blob): string {
    const number = this.#objects.length + 1;
    const body = deflated
      ? [`<<${entries}/Filter/FlateDecode/Length ${deflated.size}>>\nstream\n`, deflated, "\nendstream"]
      : [`<<${entries}>>`];
    this.#objects.push(new Blob([`${number} 0 obj\n`, ...body, "\nendobj\n"]));
    return `${number} 0 R`;
  }

  async addStream(text: string): Promise<string> {
    const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
    return this.add("", await new Response(deflated).blob());
  }

  /** Ends the file with its one page, which has these entries. */
  finish(page: string, info: string): Blob {
    const pages = `${this.#objects.length + 2} 0 R`;
    this.add(`/Type/Pages/Count 1/Kids[${this.add(`/Type/Page/Parent ${pages}${page}`)}]`);
    const trailer = `/Root ${this.add(`/Type/Catalog/Pages ${pages}`)}/Info ${this.add(info)}`;
    // The comment's bytes tell other programs that the file is binary.
    const header = new Blob(["%PDF-1.4\n%âãÏÓ\n"]);
    let offset = header.size;
    const places = this.#objects.map(({ size }) => `${String((offset += size) - size).padStart(10, "0")} 00000 n \n`);
    const count = places.length + 1;
    const end = `xref\n0 ${count}\n0000000000 65535 f \n${places.join("")}trailer\n<</Size ${count}${trailer}>>\nstartxref\n${offset}\n%%EOF\n`;
    return new Blob([header, ...this.#objects, end], { type: "application/pdf" });
  }
}

/** Sixteen-bit codes as a PDF string. No text of a user's enters the file in any other way. */
export const hexString = (codes: number[]): string =>
  `<${codes.map((code) => code.toString(16).padStart(4, "0")).join("")}>`;
