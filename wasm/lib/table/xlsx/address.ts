// Cells' addresses, such as AB12. Columns count from 0, and rows from 1.
import { limits } from "../limits.js";
import { damaged } from "./archive.js";

const mostColumns = 2 ** 14;

export interface Address {
  column: number;
  line: number;
}

/** Moves `address` to the column and the row that `text` names, which may be either alone. */
export function moveTo(address: Address, text: string): void {
  let column = 0;
  let line = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code >= 48 && code <= 57) line = 10 * line + code - 48;
    else if (line === 0 && (code | 32) >= 97 && (code | 32) <= 122) column = 26 * column + (code & 31);
    else if (code !== 36) damaged();
  }
  if (column > 0) address.column = column - 1;
  if (line > 0) address.line = line;
}

export function checkAddress({ column, line }: Address): void {
  if (column >= mostColumns || line < 1 || line > 2 * limits.rows) damaged();
}

export function columnLetters(column: number): string {
  return (column >= 26 ? columnLetters(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26));
}
