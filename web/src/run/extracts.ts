// Parts of a table that leave the worker: for the clipboard, a file, a report or a link.
import { type CutoffRow, InputError, type Outline, type Participants } from "aucalc";
import { people } from "../figure/format.ts";
import { columnsInFormulas } from "../params/formula-kinds.ts";
import { columnsIn, libraryValues } from "../params/settings.ts";
import { columnNamed } from "../views/questions/columns.ts";
import { awaitsPrevalence } from "../views/questions/prevalence.ts";
import { formulaValues, selection } from "../views/shared/data-parameters.ts";
import { mostPackedRows, packRows } from "./packed-rows.ts";
import type { Analysed } from "./session.ts";
import { Team } from "./team.ts";

// Each asks for the outline first, which reads the table again if the worker has let it go.

export async function cutoffRows({ view, dataset, values }: Analysed): Promise<CutoffRow[]> {
  await dataset.outline();
  return Team.current.call("cutoffs", { dataset: dataset.id, values: libraryValues(view, values) });
}

export async function cutoffsCsv({ view, dataset, values }: Analysed): Promise<Blob> {
  await dataset.outline();
  return Team.current.call("cutoffsCsv", {
    dataset: dataset.id,
    values: libraryValues(view, values),
    predictive: !awaitsPrevalence(values),
  });
}

export async function columnsCsv({ dataset, values }: Analysed, names: string[]): Promise<string> {
  await dataset.outline();
  const decimalMark = values["decimalMark"] as "point" | "comma" | undefined;
  return Team.current.call("excerpt", { dataset: dataset.id, names, decimalMark });
}

/** The file's own columns that the analysis reads, directly or through a formula. */
function columnsRead({ view, values }: Analysed, outline: Outline): string[] {
  const named = [...columnsIn(view, values), ...columnsInFormulas(values)].map((name) => columnNamed(outline, name));
  return [...new Set(named.flatMap((column) => (column && column.formula === undefined ? column.name : [])))];
}

/** The table with its computed columns, and these too. */
export async function rowsCsv({ dataset, values }: Analysed, more: Record<string, string> = {}): Promise<Blob> {
  await dataset.outline();
  const computed = { ...(values["computed"] as object), ...more };
  return Team.current.call("rowsCsv", { dataset: dataset.id, values: formulaValues({ ...values, computed })! });
}

export async function participantsOf({ dataset, values }: Analysed, columns: string[]): Promise<Participants> {
  await dataset.outline();
  return Team.current.call("participants", { dataset: dataset.id, values: { ...selection(values), columns } });
}

/** The columns in use, for a link's `rows`. */
export async function packedRows(analysed: Analysed): Promise<string> {
  const outline = await analysed.dataset.outline();
  if (outline.rowCount > mostPackedRows) {
    throw new InputError(
      "rows",
      `A link can carry at most ${people(mostPackedRows)} rows. Send the file beside it instead.`,
    );
  }
  return packRows(await columnsCsv(analysed, columnsRead(analysed, outline)));
}
