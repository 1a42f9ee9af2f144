// Puts a whole table on the clipboard, with its title and note.
import type { MarkerResult } from "aucalc";
import { people } from "../../figure/format.ts";
import { clipboardHtml, clipboardText } from "../../figure/spreadsheet.ts";
import type { Table } from "../../figure/types.ts";
import { readPresentation } from "../../params/presentation.ts";
import { loadedCalculator } from "../../run/calculator.ts";
import { cutoffRows } from "../../run/extracts.ts";
import type { Session } from "../../run/session.ts";
import { copy } from "./deliver.ts";

/** More would take seconds to format, and no document holds them. */
const mostRows = 20_000;

/** The table with all its pages, of which the worker holds the rest. Text is a refusal. */
export function wholeTable(table: Table, session: Session): Promise<Table> | string {
  if (!table.actions?.some((each) => "save" in each && each.save === "cutoffs")) return Promise.resolve(table);
  const result = session.outcome.result as MarkerResult;
  const { total } = result.cutoffs;
  if (total > mostRows) return `Copy takes at most ${people(mostRows)} rows. Save all as CSV instead.`;
  const analysed = session.present();
  const { labels } = readPresentation(session.state.presentation);
  return cutoffRows(analysed).then((rows) => {
    const unpaged = { ...result, cutoffs: { rows, total, page: 1, pages: 1 } };
    const { tables } = analysed.view.figure(unpaged, { calc: loadedCalculator()!, values: analysed.values, labels });
    return tables.find(({ id }) => id === table.id)!;
  });
}

/** Gives what to tell the user and, where the clipboard is closed, the text to select instead. */
export async function copyTable(table: Promise<Table>): Promise<{ status: string; byHand?: string }> {
  const text = table.then(clipboardText);
  const copied = await copy({ "text/html": table.then(clipboardHtml), "text/plain": text });
  return copied ? { status: "Copied" } : { status: "Copying is blocked: select the text below", byHand: await text };
}
