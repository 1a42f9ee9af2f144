import { InputError } from "../errors.js";

export const limits = { bytes: 500_000_000, rows: 5_000_000, columns: 25_000, cells: 100_000_000, sheets: 1000 };

export const grouped = (count: number): string => count.toLocaleString("en");

export function checkBytes(bytes: number, what = "This file is"): void {
  if (bytes > limits.bytes) {
    throw new InputError(
      "data",
      `${what} ${grouped(Math.ceil(bytes / 1e6))} MB, and the limit is 500 MB. Keep only the columns that you need.`,
    );
  }
}

export function checkSize(rows: number, columns: number): void {
  const refuse = (what: keyof typeof limits): never => {
    throw new InputError("data", `This table has more than ${grouped(limits[what])} ${what}, which is the limit.`);
  };
  if (rows > limits.rows) refuse("rows");
  if (columns > limits.columns) refuse("columns");
  if (rows * columns > limits.cells) refuse("cells");
}
