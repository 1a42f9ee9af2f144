// What a report says of the study itself: the flow of its rows, and who took part.
import type { Outline, Participants, RowCounts } from "aucalc";
import { counted, people, percent } from "../../figure/format.ts";
import type { Table } from "../../figure/types.ts";
import { isBackground } from "../questions/columns.ts";
import type { Labels } from "../view.ts";

type Counts = Pick<RowCounts, "cases" | "controls" | "censored" | "excluded" | "exclusions" | "keptAside">;

export interface Flow {
  start: string;
  /** One, or development and validation. */
  arms: { title: string; losses: string[]; analysed: string; ends: string[] }[];
}

const analysedIn = ({ cases, controls, censored }: Counts): number => cases + controls + censored;

export function flowOf(result: Counts & { validation?: Counts | undefined }): Flow {
  const parts = result.validation ? [result, result.validation] : [result];
  const aside = result.validation ? 0 : result.keptAside;
  const sizeOf = (part: Counts): number => analysedIn(part) + part.excluded + aside;
  return {
    start: `${counted(
      parts.reduce((sum, part) => sum + sizeOf(part), 0),
      "record",
    )} in the data`,
    arms: parts.map((part, i) => ({
      title: result.validation ? `${i === 0 ? "Development" : "Validation"}: ${people(sizeOf(part))}` : "",
      losses: [
        ...part.exclusions.map(({ reason, count }) => `${people(count)} left out, where ${reason}`),
        ...(aside > 0 ? [`${people(aside)} kept aside for validation`] : []),
      ],
      analysed: `${people(analysedIn(part))} analysed`,
      ends: [
        counted(part.cases, "case"),
        counted(part.controls, "control"),
        ...(part.censored > 0 ? [`${people(part.censored)} censored before the horizon`] : []),
      ],
    })),
  };
}

const mostDescribed = 30;

/** Who the people are, and then what was measured. `parts` are the columns that say who is a case, or how rows count. */
export function columnsToDescribe(outline: Outline, inUse: string[], parts: unknown[]): string[] {
  const background = outline.columns
    .filter((column) => isBackground(column) && !column.looksLike)
    .map(({ name }) => name);
  return [...new Set([...background, ...inUse])].filter((name) => !parts.includes(name)).slice(0, mostDescribed);
}

const short = (value: number | string): string =>
  typeof value === "string" ? value : String(Number(value.toPrecision(3))).replace("-", "−");

export function participantsTable({ groups, characteristics }: Participants, followed: boolean, labels: Labels): Table {
  const [cases, controls] = followed
    ? ["Event", "No event"]
    : [labels.caseLabel ?? "Cases", labels.controlLabel ?? "Controls"];
  const rows = characteristics.flatMap(({ name, missing, quartiles, levels = [] }) => [
    ...(quartiles
      ? [
          [
            name,
            ...quartiles.map(([low, median, high]) =>
              median === undefined ? "–" : `${short(median)} (${short(low!)} to ${short(high!)})`,
            ),
          ],
        ]
      : []),
    ...levels.map((level) => [
      `${name}: ${level.label}`,
      ...level.people.map((count, i) =>
        count === 0 ? "0" : `${people(count)} (${percent(count / (groups[i]!.people - missing[i]!))})`,
      ),
    ]),
    ...(missing.some(Boolean) ? [[`${name}: missing`, ...missing.map(people)]] : []),
  ]);
  return {
    id: "participants",
    title: "The participants, by outcome",
    columns: [
      "Characteristic",
      ...groups.map((group) => `${group.cases ? cases : controls}${groups.length > 2 ? `, ${group.part}` : ""}`),
    ],
    rows: [["People", ...groups.map((group) => people(group.people))], ...rows],
    note: "Everyone eligible whose outcome is known, before rows with missing values were left out. Figures are medians with their quartiles, or people with their share of those with a value. None is weighted.",
  };
}
