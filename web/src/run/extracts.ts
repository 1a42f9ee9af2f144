// Parts of a table that leave the worker: for the clipboard, a file, a report or a link.
import { type CutoffRow, InputError } from "aucalc";
import { people } from "../figure/format.ts";
import { columnsIn, libraryValues } from "../params/settings.ts";
import { awaitsPrevalence } from "../views/questions/prevalence.ts";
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

/** The columns in use, for a link's `rows`. */
export async function packedRows(analysed: Analysed): Promise<string> {
  if ((await analysed.dataset.outline()).rowCount > mostPackedRows) {
    throw new InputError(
      "rows",
      `A link can carry at most ${people(mostPackedRows)} rows. Send the file beside it instead.`,
    );
  }
  return packRows(await columnsCsv(analysed, columnsIn(analysed.view, analysed.values)));
}
