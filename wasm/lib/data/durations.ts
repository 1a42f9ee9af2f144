// How long each row was followed: a column of times, or the gap between two columns of dates.
import { InputError } from "../errors.js";
import { quoted } from "../spelling.js";
import { type Column, datesOf, labelAt, numbersOf } from "../table/column.js";
import { type DateOrder, dateOrders, dayOf, spelledDate } from "../table/dates.js";
import { settledMark } from "../table/decimal-mark.js";
import type { Table } from "../table/table.js";
import { blankIn, codesOf, readAmounts } from "./design.js";
import { settledCodes } from "./missing-codes.js";
import type { Needed } from "./sample.js";
import type { Selection } from "./schemas.js";

export type TimeUnit = NonNullable<Selection["timeUnit"]>;
export const daysIn: Record<TimeUnit, number> = {
  hours: 1 / 24,
  days: 1,
  weeks: 7,
  months: 365.25 / 12,
  years: 365.25,
};

export interface TimeRead {
  column: string;
  unit: TimeUnit | undefined;
  /** For follow-up between two dates: the first column, and the order in which both were read. */
  dates: { start: string; order: DateOrder } | undefined;
}

export interface Durations extends Needed {
  /** The columns that they come from. */
  columns: string[];
  read: TimeRead;
}

interface Dated {
  column: Column;
  parameter: string;
  dates: Float64Array;
}

function readDates(table: Table, column: Column, parameter: string, rules: Selection): Dated {
  const dates = datesOf(column);
  const isBlank = blankIn(column, column.numbers, rules);
  const row = dates.findIndex((date, at) => Number.isNaN(date) && !isBlank(at));
  if (row < 0) return { column, parameter, dates };
  const cell = quoted(labelAt(column, row)?.text ?? String(column.numbers[row]));
  throw new InputError(
    parameter,
    `${table.place(column, row)} is ${cell}, which is not a date such as 2019-03-04, 4/3/2019 or 4 Mar 2019.`,
  );
}

/** The first row whose date does not exist in this order, or -1. */
const firstMisfit = ({ dates }: Dated, order: DateOrder): number =>
  dates.findIndex((date) => !Number.isNaN(date) && Number.isNaN(dayOf(date, order)));

function misfit(table: Table, both: Dated[], orders: readonly DateOrder[]): InputError {
  // The order that holds longest is the one that the file means.
  const faults = orders.map((order) => {
    const dated = both.find((each) => firstMisfit(each, order) >= 0)!;
    return { ...dated, order, row: firstMisfit(dated, order), reach: both.indexOf(dated) };
  });
  const { column, parameter, dates, order, row } = faults.toSorted((a, b) => b.reach - a.reach || b.row - a.row)[0]!;
  return new InputError(
    parameter,
    `${table.place(column, row)} is ${spelledDate(dates[row]!)}, which is no date when read as ${order}. Write every date in one order.`,
  );
}

function orderQuestion(example: number, orders: DateOrder[]): InputError {
  const inWords = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" });
  return new InputError(
    "dateOrder",
    "The file’s dates can be read in more than one order, which give different times of follow-up.",
    orders.map((dateOrder) => ({
      label: `${inWords.format(86_400_000 * dayOf(example, dateOrder))} (${dateOrder})`,
      set: { dateOrder },
    })),
    `Which day is ${spelledDate(example)}?`,
  );
}

function settledOrder(table: Table, both: Dated[], stated: DateOrder | undefined): DateOrder {
  const tried = stated ? [stated] : dateOrders;
  const [first, ...others] = tried.filter((order) => both.every((dated) => firstMisfit(dated, order) < 0));
  if (!first) throw misfit(table, both, tried);
  for (const { dates } of both) {
    const open = dates.find((date) => date > 0 && others.some((order) => dayOf(date, order) !== dayOf(date, first)));
    if (open !== undefined) throw orderQuestion(open, [first, ...others]);
  }
  return first;
}

function betweenDates(table: Table, start: Column, end: Column, choice: Selection): Durations {
  const [from, to] = [readDates(table, start, "start", choice), readDates(table, end, "time", choice)];
  const dateOrder = settledOrder(table, [from, to], choice.dateOrder);
  const unit = choice.timeUnit ?? "days";
  const dropped = new Map<number, string>();
  const values = to.dates.map((date, row) => {
    if (Number.isNaN(from.dates[row]) && !Number.isNaN(date))
      dropped.set(row, `without a date in ${quoted(start.name)}`);
    const seconds = Math.round(86_400 * (dayOf(date, dateOrder) - dayOf(from.dates[row]!, dateOrder)));
    if (!(seconds < 0)) return seconds / 86_400 / daysIn[unit];
    throw new InputError(
      "time",
      `${table.place(end, row)} is ${spelledDate(date)}, before its start on ${spelledDate(from.dates[row]!)}. Correct that row, or swap the two columns.`,
    );
  });
  const read = { column: end.name, unit, dates: { start: start.name, order: dateOrder } };
  return { name: end.name, values, dropped, columns: [start.name, end.name], read };
}

/** `taken` are the columns that have another part. */
export function readDurations(table: Table, choice: Selection, taken: string[]): Durations | undefined {
  if (choice.time === undefined) {
    const needy = (["start", "competing"] as const).find((name) => choice[name]?.length);
    if (needy)
      throw new InputError("time", `${needy} needs time: the column that says how long each person was followed.`);
    return undefined;
  }
  const named = (name: string, parameter: string, others: string[]): Column => {
    const column = table.column(name, parameter);
    if (!others.includes(column.name)) return column;
    throw new InputError(
      parameter,
      `${quoted(column.name)} already has another part, so it cannot be the ${parameter} too.`,
    );
  };
  const end = named(choice.time, "time", taken);
  if (choice.start !== undefined)
    return betweenDates(table, named(choice.start, "start", [...taken, end.name]), end, choice);
  if (
    datesOf({ ...end, numbers: end.numbers.subarray(0, 20), codes: end.codes?.subarray(0, 20) }).some(
      (date) => date > 0,
    )
  )
    throw new InputError(
      "start",
      `${quoted(end.name)} holds dates. Choose the column with the date when follow-up began.`,
    );
  settledCodes(table, end, numbersOf(end, settledMark(table, end, choice.decimalMark)), choice.missingCodes);
  const values = readAmounts(table, end, "time", choice, {
    allowed: (time) => time >= 0 && time < 1e300,
    must: "a time of follow-up must be a number, 0 or more. Correct that cell, or empty it",
  });
  const read = { column: end.name, unit: choice.timeUnit, dates: undefined };
  return { name: end.name, values, dropped: new Map(), standIns: codesOf(end, choice), columns: [end.name], read };
}
