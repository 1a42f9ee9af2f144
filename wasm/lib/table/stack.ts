// A table with one column for each group, made into one with a row for each value.
import { InputError } from "../errors.js";
import { quoted } from "../spelling.js";
import type { RawCell } from "./cell.js";
import { Code, type Column, ColumnBuilder, numbersOf, textAt } from "./column.js";
import { checkSize } from "./limits.js";
import { type Origin, Table } from "./table.js";

/** The names of the two new columns. */
export const stackedNames = { group: "Group", value: "Value" } as const;

/** Reads a column's cells again. One such as 1,250 stays text unless the file settles it. */
export function cellsOf(table: Table, column: Column): (row: number) => RawCell {
  const mark = table.decimalMark(column);
  const numbers = mark ? numbersOf(column, mark) : column.numbers;
  return (row) => {
    const code = mark ? undefined : column.codes?.[row];
    if (code === Code.doubtfulPoint) return numbers[row]!.toFixed(3);
    if (code === Code.doubtfulComma) return numbers[row]!.toFixed(3).replace(".", ",");
    return textAt(column, row) ?? (Number.isNaN(numbers[row]) ? undefined : numbers[row]);
  };
}

/** The people whom `total` counts, and the columns `among` do not. */
function restOf(table: Table, total: Column, among: Column[]): Column {
  const rest = new ColumnBuilder("The rest", table.rowCount);
  const [totalAt, ...partsAt] = [total, ...among].map((column) => cellsOf(table, column));
  for (let row = 0; row < table.rowCount; row++) {
    const left = partsAt.reduce((people, partAt) => people - Number(partAt(row) ?? 0), Number(totalAt!(row) ?? 0));
    if (!(left >= 0))
      throw new InputError("total", `${table.place(total, row)} must be a number, and no less than its parts.`);
    rest.set(row, left);
  }
  return rest.finish(table.rowCount);
}

/** Empty cells make no row, since the groups may differ in size. The other columns are repeated for each group. */
export function stacked(table: Table, names: string[], totalName: string | undefined): Table {
  const given = [...new Set(names.map((name) => table.column(name, "stack")))];
  const total = totalName ? [table.column(totalName, "total")] : [];
  const groups = [...given, ...total.map((column) => restOf(table, column, given))];
  const sources = [...given, ...total];
  if (new Set(sources).size < 2) throw new InputError("stack", "Name at least two columns, one for each group.");
  const kept = table.names.map((name) => table.column(name, "stack")).filter((column) => !sources.includes(column));
  const taken = kept.find(({ name }) => Object.values<string>(stackedNames).includes(name));
  if (taken) throw new InputError("stack", `The table already has a column ${quoted(taken.name)}. Rename it.`);
  const most = table.rowCount * groups.length;
  checkSize(most, kept.length + 2);

  const columnNames = [...kept.map(({ name }) => name), ...Object.values(stackedNames)];
  const builders = columnNames.map((name) => new ColumnBuilder(name, most));
  const others = kept.map((column) => cellsOf(table, column));
  const dataRows: Origin["dataRows"] = [];
  const preview: string[][] = [];
  let rows = 0;
  for (const group of groups) {
    const valueAt = cellsOf(table, group);
    for (let row = 0; row < table.rowCount; row++) {
      if (valueAt(row) === undefined) continue;
      const cells = [...others.map((cellAt) => cellAt(row)), group.name, valueAt(row)];
      builders.forEach((builder, i) => builder.set(rows, cells[i]));
      const [line, run] = [table.rowNumber(row), dataRows.at(-1)];
      if (run?.[1] === line - 1) run[1] = line;
      else dataRows.push([line, line]);
      if (rows++ < table.preview.length) preview.push(cells.map((cell) => String(cell ?? "")));
    }
  }
  if (rows === 0) throw new InputError("stack", "Those columns are empty.");
  const positionOf = ({ name }: Column): number =>
    table.origin.positions?.[table.names.indexOf(name)] ?? table.names.indexOf(name);
  const width = Math.max(...[...kept, ...sources].map(positionOf)) + 1;
  return Table.ofColumns(
    builders.map((builder) => builder.finish(rows)),
    {
      ...table.origin,
      positions: [...kept.map(positionOf), width, width + 1],
      stacked: groups.map(({ name }, i) => ({ name, position: positionOf(sources[i]!), isRest: i === given.length })),
      dataRows,
      preview,
    },
  );
}
