// The time by which an event makes a case: what to offer for it, and how to name it.
import { InputError } from "../errors.js";
import type * as C from "../generated/core.js";
import { grouped } from "../table/limits.js";
import { daysIn, type TimeUnit } from "./durations.js";
import type { RowCounts } from "./sample.js";

/** "5 years" for 1,826 days or 60 months, and otherwise as it is: "90 days". */
export function timeNamed(time: number, unit: TimeUnit | undefined): string {
  const years = unit && Math.round((time * daysIn[unit]) / daysIn.years);
  const isYears = years && Math.abs(time * daysIn[unit] - years * daysIn.years) <= (unit === "days" ? 1 : 0);
  const [amount, named] = isYears ? [years, "years"] : [Number(time.toPrecision(6)), unit];
  const digits = Number.isInteger(amount) ? grouped(amount) : String(amount);
  return named ? `${digits} ${amount === 1 ? named.slice(0, -1) : named}` : digits;
}

const usual: Record<TimeUnit, number[]> = {
  hours: [6, 12, 24, 48, 72, 168, 720],
  days: [7, 28, 30, 90, 180, 365, 730, 1096, 1826, 3652],
  weeks: [4, 12, 26, 52, 104, 260],
  months: [1, 3, 6, 12, 24, 36, 60, 120],
  years: [1, 2, 3, 5, 10, 20],
};

/** Round horizons at which enough are still followed, the latest first. */
export function horizonsToOffer({ earliest, latest, advised }: C.HorizonRange, unit: TimeUnit | undefined): number[] {
  const round = (unit ? usual[unit] : []).filter((time) => time >= earliest && time <= (advised ?? latest));
  return round.length > 0 ? round.toReversed().slice(0, 4) : [advised ?? latest];
}

interface Timed {
  time: string | undefined;
  horizon: number | undefined;
  timeUnit: TimeUnit | undefined;
}

export function checkHorizonHasTime({ time, horizon }: Timed): void {
  if (horizon !== undefined && time === undefined)
    throw new InputError("time", "horizon needs time: the column that says how long each person was followed.");
}

/** What `score` gives. If the core refuses the horizon, the error offers others. */
export function atHorizon<T>(choice: Timed, range: () => C.HorizonRange | undefined, score: () => T): T {
  checkHorizonHasTime(choice);
  try {
    return score();
  } catch (error) {
    if (!(error instanceof InputError && error.parameter === "horizon")) throw error;
    const remedies = horizonsToOffer(range()!, choice.timeUnit).map((horizon) => ({
      label: `Within ${timeNamed(horizon, choice.timeUnit)}`,
      set: { horizon },
    }));
    const question = choice.horizon === undefined ? "Within what time is the event to be predicted?" : undefined;
    const message = choice.timeUnit ? error.message.replace(/\.$/, ` ${choice.timeUnit}.`) : error.message;
    throw new InputError("horizon", message, remedies, question);
  }
}

/** Who is a case, and who a control, is known only at a horizon. */
export function countsAt<Counts extends RowCounts>(counts: Counts, followUp: C.FollowUpFacts | undefined): Counts {
  if (!followUp) return counts;
  const { events, competing, followed, censored } = followUp;
  return { ...counts, cases: events, controls: competing + followed, censored };
}
