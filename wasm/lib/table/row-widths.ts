// A separator inside an unquoted cell shifts the rest of its row. Only the row's length shows it.
import { InputError } from "../errors.js";
import { isEmpty, type RawCell } from "./cell.js";
import { grouped } from "./limits.js";

const quote = "Put quotation marks around any cell that holds the separator, such as a decimal comma.";

export class RowWidths {
  readonly #header: number;
  /** For each length from the header's on, how many rows have it, and the first that does. */
  readonly #lengths = new Map<number, { rows: number; line: number }>();
  #rows = 0;

  constructor(header: number) {
    this.#header = header;
  }

  add(cells: RawCell[], line: number): void {
    this.#rows++;
    if (cells.length < this.#header) return;
    if (cells.length > this.#header && !cells.slice(this.#header).every(isEmpty)) {
      throw new InputError(
        "data",
        `Row ${grouped(line)} has ${cells.length} cells, and the header has ${this.#header}. Give every column a name. ${quote}`,
      );
    }
    const seen = this.#lengths.get(cells.length);
    if (seen) seen.rows++;
    else this.#lengths.set(cells.length, { rows: 1, line });
  }

  /** Empty cells past the header's end are harmless only where every full row has as many. */
  check(): void {
    const shortest = Math.min(...this.#lengths.keys());
    const common = 2 * (this.#lengths.get(shortest)?.rows ?? 0) > this.#rows || this.#lengths.size > 1;
    const usual = common ? shortest : this.#header;
    const [length, { line } = { line: 0 }] = [...this.#lengths].find(([each]) => each > usual) ?? [];
    if (!length) return;
    const fellow = usual === this.#header ? "the header" : `row ${grouped(this.#lengths.get(usual)!.line)}`;
    throw new InputError(
      "data",
      `Row ${grouped(line)} has ${length} cells, and ${fellow} has ${usual}, so its values may be in the wrong columns. ${quote} Remove a stray separator.`,
    );
  }
}
