// An account of the cells that were read as something other than what they say.
import type { Table } from "../table/table.js";
import type { Censored } from "./detection-limits.js";

export interface StandIn {
  cell: string;
  value: number | undefined;
}

export interface Reading {
  column: string;
  standIns: StandIn[];
  censored: Censored[];
}

export function readingsOf(columns: { name: string; standIns?: StandIn[]; censored?: Censored[] }[]): Reading[] {
  return columns.flatMap(({ name, standIns = [], censored = [] }) =>
    standIns.length > 0 ? [{ column: name, standIns, censored }] : [],
  );
}

/** For a table that formulas made: how they read its columns. */
export const formulaReadings = new WeakMap<Table, Reading[]>();
