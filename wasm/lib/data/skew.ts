// Columns that a model should take the logarithm of. The outcome plays no part, so the choice adds no optimism.
import type { Core } from "../core.js";
import { farCodes } from "../table/codes.js";
import { isNumeric } from "../table/column.js";
import type { Table } from "../table/table.js";

const rowsJudged = 2000;

export function isSkewed(core: Core, table: Table, name: string): boolean {
  const column = table.column(name, "models");
  if (!isNumeric(column)) return false;
  const { numbers } = column;
  const stride = Math.ceil(numbers.length / rowsJudged);
  const some = new Float64Array(Math.floor(numbers.length / stride));
  for (let i = 0; i < some.length; i++) some[i] = numbers[i * stride]!;
  const codes = farCodes(some)?.codes ?? [];
  return core.callsForLogarithm(some.filter((value) => !codes.includes(value)));
}
