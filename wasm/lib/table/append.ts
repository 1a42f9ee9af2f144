// Two files as one table, with a column that says which each row is from.
import { InputError } from "../errors.js";
import { quoted } from "../spelling.js";
import { ColumnBuilder } from "./column.js";
import { checkSize } from "./limits.js";
import { cellsOf } from "./stack.js";
import { nameKey, Table } from "./table.js";

/** That column, and the condition that picks out the second file. */
export const secondFile = { column: "File", condition: 'File == "second"' } as const;

/** Columns are matched by name. One that the second file lacks is missing there, and one that the first lacks is left out. */
export function appended(first: Table, second: Table): Table {
  const theirs = new Map(second.names.map((name) => [nameKey(name), name]));
  if (first.names.some((name) => nameKey(name) === nameKey(secondFile.column)))
    throw new InputError("second", `The first file already has a column ${quoted(secondFile.column)}. Rename it.`);
  if (first.names.filter((name) => theirs.has(nameKey(name))).length < 2)
    throw new InputError(
      "second",
      `The second file must name its columns as the first does, starting with ${quoted(first.names[0]!)}.`,
    );
  const rows = first.rowCount + second.rowCount;
  checkSize(rows, first.names.length + 1);

  const columns = first.names.map((name) => {
    const builder = new ColumnBuilder(name, rows);
    const other = theirs.get(nameKey(name));
    const own = cellsOf(first, first.column(name, "second"));
    const later = other === undefined ? undefined : cellsOf(second, second.column(other, "second"));
    for (let row = 0; row < rows; row++)
      builder.set(row, row < first.rowCount ? own(row) : later?.(row - first.rowCount));
    return builder.finish(rows);
  });
  const file = new ColumnBuilder(secondFile.column, rows);
  for (let row = 0; row < rows; row++) file.set(row, row < first.rowCount ? "first" : "second");
  const { positions, preview } = first.origin;
  return Table.ofColumns([...columns, file.finish(rows)], {
    ...first.origin,
    positions: positions && [...positions, Math.max(...positions) + 1],
    preview: preview.map((cells) => [...cells, "first"]),
    second,
  });
}
