// Every numeric column's AUC, to help pick a marker.
import type { Core } from "../core.js";
import { InputError } from "../errors.js";
import type * as C from "../generated/core.js";
import { check } from "../schema.js";
import { isNumeric } from "../table/column.js";
import { identifierLook } from "../table/looks.js";
import type { Table } from "../table/table.js";
import { checkHorizonHasTime } from "./horizon.js";
import { assignRoles } from "./outcome.js";
import { completeRows } from "./sample.js";
import { type DataParameters, dataSchema } from "./schemas.js";
import { readScores } from "./scores.js";

export interface ScreenedColumn {
  name: string;
  /** With higher values pointing to disease, on the rows complete for this column. */
  auc?: C.Estimate;
  aucLogit?: C.Estimate;
  cases?: number;
  controls?: number;
  /** Why there is no AUC. */
  problem?: string;
}

export function* screen(core: Core, table: Table, given: DataParameters): Generator<ScreenedColumn> {
  const p = check(dataSchema, given);
  checkHorizonHasTime(p);
  const roles = assignRoles(table, p);
  for (const name of table.names) {
    const column = table.column(name, "marker");
    if (
      [roles.outcome, ...roles.designColumns].includes(name) ||
      !isNumeric(column) ||
      identifierLook(column) === "identifier"
    )
      continue;
    try {
      const { rows, columns } = completeRows(core, roles, [
        readScores(table, name, "marker", undefined, roles.roles, p),
      ]);
      const found = core.screenedAuc({ ...rows, scores: columns[0]!, lowerIsPositive: false }, p.horizon);
      yield { name, ...found };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      yield { name, problem: error.message };
    }
  }
}
