// Dates as files spell them. Which number is the day is left open, until a whole column has been seen.

export const dateOrders = ["day-month-year", "month-day-year", "year-month-day"] as const;
export type DateOrder = (typeof dateOrders)[number];

const secondsInDay = 86_400;
const months = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const clock = String.raw`(?:[t ,]+(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)? ?(am|pm|z)?)?$`;
const inNumbers = new RegExp(String.raw`^(\d{4}|\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d{4}|\d\d?)\.?${clock}`);
const dayFirst = new RegExp(String.raw`^(\d\d?)(?:st|nd|rd|th)?[-/. ]*([a-z]{3,9})[-/., ]*(\d{4}|\d\d)${clock}`);
const monthFirst = new RegExp(String.raw`^([a-z]{3,9})[-/. ]+(\d\d?)(?:st|nd|rd|th)?[-/., ]+(\d{4}|\d\d)${clock}`);

/** As POSIX reads two digits. The wrong century gives a negative follow-up, which is refused. */
const fullYear = (year: number): number => (year >= 100 ? year : year + (year < 69 ? 2000 : 1900));

/** A date's three numbers and its time of day, as one positive number. `key` is a cell's text, in lower case. */
export function packedDate(key: string): number | undefined {
  const found = inNumbers.exec(key) ?? dayFirst.exec(key) ?? monthFirst.exec(key);
  if (!found) return undefined;
  const [, a, b, c, hour = 0, minute = 0, second = 0, half] = found;
  let parts = [a, b, c].map(Number);
  const named = parts.findIndex(Number.isNaN);
  if (named >= 0) parts = [fullYear(parts[2]!), months.indexOf(found[named + 1]!.slice(0, 3)) + 1, parts[1 - named]!];
  const hours = half === "am" || half === "pm" ? (Number(hour) % 12) + (half === "pm" ? 12 : 0) : Number(hour);
  const seconds = 3600 * hours + 60 * Number(minute) + Number(second);
  if (parts[1] === 0 || seconds >= secondsInDay) return undefined;
  return (parts[0]! * 1e6 + parts[1]! * 1e4 + parts[2]!) * secondsInDay + seconds;
}

/** The same for a number such as 20190304. */
export function packedNumber(value: number): number | undefined {
  if (!Number.isInteger(value) || value < 19_000_101 || value > 20_991_231) return undefined;
  return (Math.floor(value / 100) * 1e4 + (value % 100)) * secondsInDay;
}

function unpacked(packed: number): [parts: [number, number, number], seconds: number] {
  const digits = Math.floor(packed / secondsInDay);
  return [[Math.floor(digits / 1e6), Math.floor(digits / 1e4) % 100, digits % 1e4], packed % secondsInDay];
}

/** A text that packs to the same number. */
export function spelledDate(packed: number): string {
  const [parts, seconds] = unpacked(packed);
  const date = parts.map((part) => String(part).padStart(2, "0")).join(parts[0] > 99 ? "-" : "/");
  return seconds === 0 ? date : `${date} ${new Date(1000 * seconds).toISOString().slice(11, 19)}`;
}

/** Days since 1970, or NaN if there is no such date. A year of four digits that stands first needs no order. */
export function dayOf(packed: number, order: DateOrder): number {
  const [[a, b, c], seconds] = unpacked(packed);
  const [year, month, day] =
    a > 99 || order === "year-month-day" ? [a, b, c] : order === "day-month-year" ? [c, b, a] : [c, a, b];
  const start = Date.UTC(fullYear(year), month - 1, day);
  const exists = month >= 1 && month <= 12 && day >= 1 && start < Date.UTC(fullYear(year), month, 1);
  return exists ? (start / 1000 + seconds) / secondsInDay : NaN;
}
