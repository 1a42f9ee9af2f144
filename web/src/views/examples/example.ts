import type { Calculator, Columns } from "aucalc";

export interface Example {
  label: string;
  credit: string;
  table(calc: Calculator): string | Columns;
  /** Settings to open it with. */
  settings: Record<string, string>;
}
