// Tables made of another’s rows.

export const byRow = (table, rows) =>
  Object.fromEntries(Object.entries(table).map(([name, cells]) => [name, rows.map((row) => cells[row])]));
export const repeated = (table, times) =>
  byRow(
    table,
    table.y.flatMap((_, row) => Array.from({ length: times(row) }, () => row)),
  );
