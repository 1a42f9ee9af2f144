// The tables of a 2×2 result, whether typed in or counted at a cut-off.
import type { Cells, CountsResult } from "aucalc";
import { people } from "../../figure/format.ts";
import type { Table } from "../../figure/types.ts";
import type { Labels } from "../view.ts";
import { benefitMeasures, pointMeasures } from "./measures.ts";
import { estimateRows } from "./rows.ts";
import { casesName, controlsName } from "./words.ts";

export function cellsTable({ tp, fn, fp, tn }: Cells, labels: Labels, title: string): Table {
  const row = (name: string, cases: number, controls: number): string[] => [
    name,
    ...[cases, controls, cases + controls].map(people),
  ];
  return {
    id: "cells",
    title,
    columns: ["Result", casesName(labels), controlsName(labels), "Total"],
    rows: [row("Positive", tp, fp), row("Negative", fn, tn), row("Total", tp + fn, fp + tn)],
  };
}

export function countsRows(result: CountsResult): string[][] {
  return estimateRows([...pointMeasures, ...(result.netBenefit ? benefitMeasures : [])], result);
}
