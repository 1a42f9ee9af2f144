// A table's rows, to be written out.
import { cellsOf } from "./stack.js";
import type { Table } from "./table.js";

/**
 * The header, and then each row after its number in the file. A column of over 1,000 different texts, such as an
 * identifier, is left out: a table does not keep those.
 */
export function* rowsOf(table: Table): Generator<(string | number)[]> {
  const columns = table.names.map((name) => table.column(name, "data")).filter(({ fingerprints }) => !fingerprints);
  const readers = columns.map((column) => cellsOf(table, column));
  yield ["Row in the file", ...columns.map(({ name }) => name)];
  for (let row = 0; row < table.rowCount; row++)
    yield [table.rowNumber(row), ...readers.map((cellAt) => (cellAt(row) ?? "") as string | number)];
}
