// The settings that list the further markers. One of them is spelled as a column's name, and several as a JSON list.
import type { Direction } from "aucalc";
import { answer, type AnswerKind, cells, column, type ColumnKind, printNames } from "../../params/data-kinds.ts";
import * as kinds from "../../params/kinds.ts";
import { namesIn, splitByName, splitNames } from "../../params/list-text.ts";
import { readOr } from "../../params/number-text.ts";
import type { Parameter, Settings } from "../../params/settings.ts";
import { markerParameters } from "../shared/data-parameters.ts";

/** A name may hold a comma, or start with a bracket as [Na] does. */
export function othersIn(text = ""): string[] {
  if (text.trim() === "") return [];
  return /^\s*\[\s*"/.test(text) ? readOr(() => splitNames(text), [text]) : [text];
}

export const isSeveral = (settings: Settings): boolean => othersIn(settings["other"]).length > 1;

const printOthers = (names: string[]): string => (names.length > 1 ? JSON.stringify(names) : (names[0] ?? ""));
const oneOrList = <T>(items: T[]): T | T[] => (items.length === 1 ? items[0]! : items);

export interface Further {
  name: string;
  direction: Direction;
  grades: string[] | undefined;
}

export function furtherIn(settings: Settings): Further[] {
  const directions = namesIn(settings["otherDirection"]);
  const graded = new Map(Object.entries(readOr(() => splitByName(settings["gradesOf"] ?? ""), undefined) ?? {}));
  return othersIn(settings["other"]).map((name, i, all) => ({
    name,
    direction: (directions[i] ?? directions[0])?.toLowerCase() === "lower" ? "lower" : "higher",
    grades: all.length === 1 && settings["otherGrades"] ? namesIn(settings["otherGrades"]) : graded.get(name),
  }));
}

/** `other` comes first, since a change of it empties the rest. */
export function settingsFor(markers: Further[]): Settings {
  const graded = markers.flatMap(({ name, grades }) => (grades?.length ? [[name, grades] as const] : []));
  const directions = markers.map(({ direction }) => direction);
  const several = markers.length > 1;
  return {
    other: printOthers(markers.map(({ name }) => name)),
    otherDirection: new Set(directions).size > 1 ? directions.join() : (directions[0] ?? "higher"),
    otherGrades: several ? "" : printNames(graded[0]?.[1] ?? []),
    gradesOf: several && graded.length > 0 ? JSON.stringify(Object.fromEntries(graded)) : "",
  };
}

/** A marker that becomes the first leaves the list. */
export function withoutRepeat(settings: Settings, changed: string): Settings {
  const further = furtherIn(settings);
  const kept = further.filter(({ name }) => name !== settings["marker"]);
  return changed === "marker" && further.length > 1 && kept.length < further.length
    ? { ...settings, ...settingsFor(kept) }
    : settings;
}

const [other, otherGrades, otherDirection] = markerParameters("other", "Second marker") as [
  Parameter,
  Parameter,
  Parameter & { kind: kinds.ChoiceKind },
];
const isOne = (settings: Settings): boolean => "other" in settings && !isSeveral(settings);

const others: ColumnKind = {
  ...column("scores"),
  ticks: true,
  holds: "columns",
  allowed: "a column’s name, or a JSON list of up to eleven",
  parse: (text) => oneOrList(othersIn(text)) as string,
  print: (value) => printOthers([value].flat()),
};

const directions: kinds.ChoiceKind = {
  ...otherDirection.kind,
  allowed: `${otherDirection.kind.allowed}, or one for each further marker with commas between`,
  parse: (text) => oneOrList(splitNames(text).map(otherDirection.kind.parse)) as string,
};

const sharing: AnswerKind = {
  ...kinds.choice({ all: "", pairs: "" }),
  control: "answer",
  says: (value) =>
    value === "pairs" ? "Each marker and pair uses its own rows." : "Only the rows that have every marker are used.",
};

export const furtherParameters: Parameter[] = [
  { ...other, help: `${other.help} Several are compared in every pair.`, kind: others },
  { ...otherGrades, applies: isOne },
  { ...otherDirection, kind: directions, applies: isOne },
  {
    name: "gradesOf",
    label: "Grades of several markers",
    help: "For each column of text: its values from lowest to highest.",
    kind: { ...answer(cells, () => ""), allowed: "a JSON object of lists, by column" },
    terse: true,
    usedWith: ["other"],
    // The list of markers sets it.
    applies: () => false,
    of: "other",
  },
  {
    name: "complete",
    label: "Rows for several markers",
    help: "Those that are complete for all, or each pair’s own. The page asks if sharing would lose over a tenth.",
    kind: sharing,
    terse: true,
    applies: isSeveral,
    of: "table",
  },
];
