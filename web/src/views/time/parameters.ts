// The parameters that make an outcome a time to an event.
import * as dataKinds from "../../params/data-kinds.ts";
import * as kinds from "../../params/kinds.ts";
import { parseLargeNumber } from "../../params/number-text.ts";
import { logarithmic } from "../../params/scales.ts";
import type { Parameter } from "../../params/settings.ts";

const ofTime = {
  terse: true,
  of: "time",
  needs: ["time"],
  applies: ({ time }) => Boolean(time),
} satisfies Partial<Parameter>;

export const followUpParameters: Parameter[] = [
  {
    name: "competing",
    label: "Competing events",
    help: "With follow-up: the outcome’s values that rule the event out, such as death from another cause.",
    kind: dataKinds.unseenValuesOrNone,
    setThrough: "event",
    needs: ["time"],
    of: "outcome",
  },
  {
    name: "time",
    label: "Follow-up time",
    help: "A column that says how long each person was followed, or the date when that ended.",
    kind: dataKinds.column("times"),
    placeholder: "none",
    folded: "unset",
    terse: true,
    of: "table",
  },
  {
    ...ofTime,
    name: "start",
    label: "Followed from",
    help: "Where the follow-up time is a date: the column of the dates when it began.",
    kind: dataKinds.column("dates"),
    applies: ({ time, start }) => Boolean(time && start),
  },
  {
    ...ofTime,
    name: "dateOrder",
    label: "Order of the dates",
    help: "For dates such as 03/04/2019, where the file does not settle it.",
    kind: kinds.choice({
      "day-month-year": "Day, month, year",
      "month-day-year": "Month, day, year",
      "year-month-day": "Year, month, day",
    }),
    applies: ({ time, dateOrder }) => Boolean(time && dateOrder),
  },
  {
    ...ofTime,
    name: "timeUnit",
    label: "Unit of time",
    help: "Of the follow-up time and the horizon. Dates are turned into it.",
    kind: kinds.choice({ hours: "Hours", days: "Days", weeks: "Weeks", months: "Months", years: "Years" }),
  },
  {
    ...ofTime,
    name: "horizon",
    label: "Horizon",
    help: "A case is whoever has the event by then.",
    kind: kinds.number(
      "a time at which some have had the event and some are still followed",
      logarithmic(0.1, 4000),
      "5 or 1826",
      parseLargeNumber,
    ),
  },
];
