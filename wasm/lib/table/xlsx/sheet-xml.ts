// What is checked and mended in a sheet's XML before the reader sees it.
import { InputError } from "../../errors.js";
import { checkSize } from "../limits.js";

export function columnNumber(letters: string): number {
  let column = 0;
  for (let i = 0; i < letters.length; i++) column = column * 26 + letters.charCodeAt(i) - 64;
  return column;
}

/** Formatting a whole row or column leaves cells and rows that hold nothing, out to the sheet's edge. */
export function withoutBlanks(sheet: string): string {
  return sheet.replace(/<c r="[^<>]*\/>/g, "").replace(/<row r="[^<>]*(?:\/>|><\/row>)/g, "");
}

const formulaCell = /<c r="([A-Z]+\d+)"[^<>]*><f[^<>]*(?:\/>|>[^<>]*<\/f>)(?:<v>0?<\/v>|<v ?\/>)?<\/c>/g;

/**
 * A script writes formulas without computing them, with no result or with 0 for all. They become a text that says so,
 * and not a column of zeros.
 */
export function withUncomputedNamed(sheet: string): string {
  const formulas = sheet.match(/<f[ >]/g)?.length;
  if (!formulas || formulas !== sheet.match(formulaCell)?.length) return sheet;
  return sheet.replace(
    formulaCell,
    '<c r="$1" t="str"><v>formula never computed: save the file in Excel first</v></c>',
  );
}

const tagStart = /<(?:[^\s<>:]+:)?(?:c|row)(?=\s)/g;
/** One attribute, with its value if it is the address; or else the tag's end. */
const tagPart =
  /\s*(?:(?:[^\s=<>:]+:)?r\s*=\s*(["'])([A-Z]*)(\d+)\1|(?!(?:[^\s=<>:]+:)?r\s*=)[^\s=<>]+\s*=\s*(?:"[^"]*"|'[^']*')|(\/?>))/y;

/** The reader fills every gap up to a sheet's furthest cell, so one stray cell could cost gigabytes. */
export function checkExtent(sheet: string, total: { cells: number; filled: number }): void {
  let [rows, columns, rightmost] = [0, 0, ""];
  for (tagStart.lastIndex = 0; tagStart.test(sheet); tagStart.lastIndex = tagPart.lastIndex) {
    tagPart.lastIndex = tagStart.lastIndex;
    for (let part = tagPart.exec(sheet); !part?.[4]; part = tagPart.exec(sheet)) {
      // The reader would take 1e999 for a row's number, and never reach it.
      if (!part) throw new Error("Not a cell's address");
      const [, , letters = "", row = 0] = part;
      const column = columnNumber(letters);
      rows = Math.max(rows, Number(row));
      if (column > columns) [columns, rightmost] = [column, letters];
    }
    total.filled++;
  }
  total.cells += rows * Math.max(1, columns);
  if (total.cells > Math.max(1e7, 100 * total.filled)) {
    throw new InputError(
      "data",
      `A sheet reaches to cell ${rightmost}${rows} but is nearly empty. Delete the stray cells, or copy the table to a new workbook.`,
    );
  }
  checkSize(rows, columns);
}
