import type { DataCalculator, Columns } from "aucalc";

export interface Example {
  label: string;
  credit: string;
  table(calc: DataCalculator): string | Columns;
  /** Settings to open it with. */
  settings: Record<string, string>;
}
