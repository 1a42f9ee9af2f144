// Reads a sheet's XML into a grid. ECMA-376, 18.3.1.
import type { RawCell } from "../cell.js";
import { type Address, checkAddress, moveTo } from "./address.js";
import { damaged } from "./archive.js";
import { dateOf } from "./dates.js";
import { type CellReader, Grid, Kind } from "./grid.js";
import { cellString, RichText } from "./strings.js";
import type { Attributes, Listener } from "./xml.js";

/** What all the sheets of a workbook draw on. */
export interface Shared {
  strings: string[];
  dateStyles: boolean[];
  from1904: boolean;
  byScript: boolean;
}

/** A script writes formulas without computing them, with no result or with 0 for all. */
const uncomputed = "formula never computed: save the file in Excel first";
/** Beyond this many, a sheet's own texts are not searched for repeats. */
const mostRepeated = 10_000;

export class SheetReader implements Listener {
  readonly grid = new Grid();
  readonly #shared: Shared;
  /** Values that stand in the sheet and are no numbers. In the grid, their indices follow the shared strings'. */
  readonly #own: RawCell[] = [];
  readonly #indexOf = new Map<RawCell, number>();
  readonly #rich = new RichText();
  readonly #address: Address = { column: -1, line: 0 };
  #inData = false;
  #anyComputed = false;
  // Of the cell that is open:
  #type = "n";
  #style: string | undefined;
  #value = "";
  #hasFormula = false;
  #isInline = false;

  constructor(shared: Shared) {
    this.#shared = shared;
  }

  open(name: string, attributes: () => Attributes): boolean {
    if (name === "v") return true;
    if (name === "c" && this.#inData) this.#openCell(attributes());
    else if (name === "row" && this.#inData) {
      this.#address.line++;
      this.#address.column = -1;
      moveTo(this.#address, attributes()["r"] ?? "");
    } else if (name === "f") this.#hasFormula = true;
    else if (name === "is") this.#isInline = true;
    else if (name === "sheetData") this.#inData = true;
    else if (name === "mergeCell") this.#merge(attributes()["ref"] ?? "");
    else return this.#isInline && this.#rich.open(name);
    return false;
  }

  close(name: string, text: string): void {
    if (name === "v") this.#value = text;
    else if (name === "c" && this.#inData) this.#closeCell();
    else if (name === "sheetData") this.#inData = false;
    else if (this.#isInline) this.#rich.close(name, text);
  }

  /** A cell without an address follows the one before. */
  #openCell({ r = "", t = "n", s }: Attributes): void {
    this.#address.column++;
    moveTo(this.#address, r);
    this.#type = t;
    this.#style = s;
    this.#value = "";
    this.#hasFormula = this.#isInline = false;
  }

  #closeCell(): void {
    const type = this.#type;
    const value = this.#value;
    if (this.#isInline) return this.#setOwn(this.#rich.take());
    if (this.#hasFormula) {
      if (value === "" && type !== "str") return this.#setOwn(uncomputed);
      if (value === "0" && type === "n" && this.#shared.byScript) return this.#set(Kind.zeroResult, 0);
      this.#anyComputed ||= value !== "";
    }
    if (value === "") return;
    if (type === "b") return this.#setOwn(value === "1" || value === "true");
    const number = type === "n" || type === "s" ? Number(value) : NaN;
    if (type === "s") return this.#set(Kind.text, number in this.#shared.strings ? number : damaged());
    if (Number.isNaN(number) || (number === 0 && value.trim() === ""))
      return this.#setOwn(type === "d" ? value.replace(/T00:00:00(\.0*)?Z?$/, "") : cellString(value));
    const isDate = this.#style !== undefined && this.#shared.dateStyles[Number(this.#style)];
    this.#set(isDate ? Kind.date : Kind.number, number);
  }

  #setOwn(value: string | boolean): void {
    if (value === "") return;
    const index = this.#indexOf.get(value) ?? this.#own.push(value) - 1;
    if (this.#indexOf.size < mostRepeated) this.#indexOf.set(value, index);
    this.#set(Kind.text, this.#shared.strings.length + index);
  }

  #set(kind: Kind, value: number): void {
    checkAddress(this.#address);
    this.grid.set(this.#address.line, this.#address.column, kind, value);
  }

  #merge(range: string): void {
    const [from, to] = [
      { column: 0, line: 0 },
      { column: 0, line: 0 },
    ];
    const [first = "", last = ""] = range.split(":");
    moveTo(from, first);
    moveTo(to, last);
    this.grid.merge({ column: from.column, first: from.line, last: to.line });
  }

  readonly cellOf: CellReader = (kind, value) => {
    if (kind === Kind.number) return value;
    const { strings, from1904 } = this.#shared;
    if (kind === Kind.text) return value < strings.length ? strings[value] : this.#own[value - strings.length];
    if (kind === Kind.date) return dateOf(value, from1904);
    return this.#anyComputed ? 0 : uncomputed;
  };
}
