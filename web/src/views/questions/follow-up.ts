// What a column of follow-up leaves open. The library asks for the horizon, and about the order of dates.
import { daysIn, levelKey, listed, type Outline, quoted, type TimeUnit, valueNamed } from "aucalc";
import { unseenValuesOrNone } from "../../params/data-kinds.ts";
import type { Problem, Settings, Values } from "../../params/settings.ts";
import { columnNamed, valuesOf } from "./columns.ts";

const units = Object.keys(daysIn) as TimeUnit[];
const unitWords: Record<TimeUnit, string> = {
  hours: "hours?|hrs",
  days: "days?",
  weeks: "weeks?|wks",
  months: "months?|mos|mths",
  years: "years?|yrs?",
};

/** Fills in the unit where the column's name gives just one. */
export function withTimeUnit(settings: Settings): Settings {
  if (!settings["time"] || settings["timeUnit"] || settings["start"]) return settings;
  const words = settings["time"].replace(/([a-z])([A-Z])/g, "$1 $2");
  // "5 year" names a horizon, and not a unit.
  const named = units.filter((unit) => new RegExp(`(?<![a-z\\d]|\\d.)(${unitWords[unit]})(?![a-z])`, "i").test(words));
  return named.length === 1 ? { ...settings, timeUnit: named[0]! } : settings;
}

function startQuestion(end: string, outline: Outline): Problem | undefined {
  const others = outline.columns.filter(({ name, looksLike }) => looksLike === "dates" && name !== end);
  if (others.length === 0) return undefined;
  return {
    parameter: "start",
    question: "On which date did follow-up begin?",
    message: `${quoted(end)} holds dates, so the time is counted from another.`,
    remedies: others.slice(0, 6).map(({ name }) => ({ label: name, set: { start: name } })),
  };
}

const soundsCensored = /^(0|no|none)$|censor|alive|lost|free|withdr/;

function competingQuestion(values: Values, outline: Outline): Problem | undefined {
  const column = columnNamed(outline, values["outcome"] as string);
  const [events, kept] = ["event", "nonevent"].map((name) => (values[name] as string[] | undefined)?.map(levelKey));
  const rest = (column ? valuesOf(column) : [])
    .map(({ label }) => label)
    .filter((label) => !events!.includes(levelKey(label)) && (kept?.includes(levelKey(label)) ?? true));
  if (rest.length < 2 || values["competing"]) return undefined;
  const likely = rest.filter((label) => !soundsCensored.test(levelKey(label)));
  const lists = [
    ...(likely.length > 1 && likely.length < rest.length ? [likely] : []),
    ...(likely.length > 0 ? likely : rest).slice(0, 4).map((label) => [label]),
  ];
  const choice = (competing: string[]): NonNullable<Problem["remedies"]>[number] => {
    const censored = listed(rest.filter((label) => !competing.includes(label)).map(valueNamed));
    return {
      label:
        competing.length > 0
          ? `Yes, ${listed(competing.map(valueNamed))}, with ${censored} censored`
          : `No, ${censored} are ${rest.length > 2 ? "all" : "both"} censored`,
      set: { competing: unseenValuesOrNone.print(competing) },
    };
  };
  return {
    parameter: "competing",
    question: `Does another value of ${quoted(column!.name)} rule the event out?`,
    message:
      "Death from another cause does: it is a competing event. Someone who is censored was last seen free of both, and may yet have the event.",
    remedies: (likely.length > 0 ? [...lists, []] : [[], ...lists]).map(choice),
  };
}

function unitQuestion(time: string, dated: boolean): Problem {
  const likeliestFirst: TimeUnit[] = dated
    ? ["years", "months", "days", "hours"]
    : ["days", "months", "years", "weeks", "hours"];
  return {
    parameter: "timeUnit",
    question: dated ? "In what unit should follow-up be counted?" : `In what unit is ${quoted(time)}?`,
    message: "The horizon is given in the same unit.",
    remedies: likeliestFirst.map((timeUnit) => ({ label: `In ${timeUnit}`, set: { timeUnit } })),
  };
}

export function followUpQuestion(values: Values, outline: Outline): Problem | undefined {
  const column = columnNamed(outline, values["time"] as string | undefined);
  if (!column) return undefined;
  if (column.looksLike === "dates" && !values["start"]) return startQuestion(column.name, outline);
  // A link that gives a horizon needs no unit: its answer names the column.
  const needsUnit = !values["timeUnit"] && values["horizon"] === undefined;
  return (
    competingQuestion(values, outline) ?? (needsUnit ? unitQuestion(column.name, Boolean(values["start"])) : undefined)
  );
}
