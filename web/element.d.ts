// Types for `import "aucalc/element"`, which defines <auc-calc>.
import type { Calculator, Columns, TableSource } from "./lib/index.js";

export type ViewName = keyof Calculator["curves"] | keyof Calculator["plan"];

export interface AucCalcElement<View extends ViewName = ViewName> extends HTMLElement {
  view: View;
  /** The parameters that get a control, separated by spaces. */
  controls: string | number | undefined;
  /** The same list, for `power`, where a number in `controls` is the size of that group. */
  controlList: string | undefined;
  /** The panels to display, separated by spaces. */
  show: string | undefined;
  /** In CSS pixels. */
  get plotHeight(): string | undefined;
  set plotHeight(pixels: number | string | undefined);
  caseLabel: string | undefined;
  controlLabel: string | undefined;
  markerLabel: string | undefined;
  /** The `focus` parameter of `models`, whose own name is a method of every element. */
  focusModel: number | undefined;
  /** The library's result for the present settings, if they are valid. A `result` event follows each change. */
  readonly result: ReturnType<Calculator[View]> | undefined;
  /** Whether a worker has yet to give the result, or its intervals. */
  readonly busy: boolean;
  /** The table for a view of data. */
  data: TableSource | Columns | undefined;
  /** The address of such a table. */
  src: string;
  /** Every setting as text, as a link holds them. */
  readonly entries: Record<string, string>;
  /** Replaces the view and all settings at once. */
  open(view: View, entries: Record<string, string>): void;
  /** In a view of data, opens a file as if the reader had picked it. */
  openFile(file: File): void;
  /** Returns to the settings and the table that attributes and properties gave. */
  reset(): void;
}

/** The element with the parameters of one view as properties. */
export type AucCalc<View extends ViewName> = AucCalcElement<View> &
  Partial<Required<Parameters<Calculator[View]>> extends [...unknown[], infer Last] ? Last : never>;

declare global {
  interface HTMLElementTagNameMap {
    "auc-calc": AucCalcElement;
  }
}
