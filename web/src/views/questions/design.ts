// Whether each row is one independent person, whose outcome is known.
import { type ColumnOutline, type Outline, quoted } from "aucalc";
import { people } from "../../figure/format.ts";
import { printNames } from "../../params/data-kinds.ts";
import type { Problem, Values } from "../../params/settings.ts";

type Design = "count" | "weight" | "cluster" | "time";

const leftEarly = "Someone who left the study early without the event is not known to be a control.";
const allKnown = "No, or everyone’s outcome is known";

const wording: Record<Design, (column: ColumnOutline) => [question: string, message: string, yes: string, no: string]> =
  {
    count: ({ name }) => [
      `Does ${quoted(name)} say how many people each row stands for?`,
      "No two rows are alike in the other columns, as in a table of counts.",
      "Yes, it counts people",
      "No, each row is one person",
    ],
    weight: ({ name }) => [
      `Does ${quoted(name)} hold sampling weights?`,
      "A survey or a stratified sample has them. Without them, the answer is of these rows, and not of the people they stand for.",
      "Yes, weight the rows by it",
      "No, it is something else",
    ],
    cluster: ({ name, repeated }) => [
      `Are rows with the same ${quoted(name)} the same person?`,
      `${quoted(repeated!.label)} stands in ${people(repeated!.count)} rows. Counting one person several times makes every interval too narrow.`,
      "Yes, the same person or matched set",
      "No, each row is another person",
    ],
    time: ({ name }) => [
      `Is ${quoted(name)} how long each person was followed?`,
      leftEarly,
      "Yes, and some were followed for less time than others",
      allKnown,
    ],
  };

const suggests: Record<Design, (column: ColumnOutline) => boolean> = {
  count: ({ looksLike }) => looksLike === "counts",
  weight: ({ looksLike }) => looksLike === "weights",
  cluster: ({ repeated }) => repeated !== undefined,
  time: ({ looksLike }) => looksLike === "follow-up",
};

/** The setting that says that these columns too are nothing special. */
export const confirming = (values: Values, names: string[]): Record<string, string> => ({
  ordinary: printNames([...((values["ordinary"] as string[] | undefined) ?? []), ...names]),
});

/** Two columns of dates may be the two ends of follow-up. A birthday starts none. */
function datesQuestion(values: Values, outline: Outline, settled: string[]): Problem | undefined {
  const dated = outline.columns.filter(({ name, looksLike }) => looksLike === "dates" && !/birth|born|dob/i.test(name));
  const names = dated.map(({ name }) => name);
  const hasTimes = outline.columns.some(suggests.time);
  if (names.length < 2 || hasTimes || names.some((name) => settled.includes(name))) return undefined;
  const pairs = names.slice(0, 4).flatMap((start, i) => names.slice(i + 1, 4).map((time) => ({ start, time })));
  return {
    parameter: "time",
    question: "Were people followed from one date to another?",
    message: leftEarly,
    remedies: [
      ...pairs.map((set) => ({
        label: `Yes, from ${quoted(set.start)} to ${quoted(set.time)}`,
        set: { time: set.time, start: set.start },
      })),
      { label: allKnown, set: confirming(values, names) },
    ],
  };
}

/** `inUse` are the columns that the user has given another part. */
export function designQuestion(values: Values, outline: Outline, inUse: string[]): Problem | undefined {
  const settled = [...inUse, ...((values["ordinary"] as string[] | undefined) ?? [])];
  for (const parameter of ["count", "weight", "cluster", "time"] as const) {
    const columns = outline.columns.filter((each) => suggests[parameter](each) && !settled.includes(each.name));
    if (values[parameter] || !columns[0]) continue;
    const [question, message, yes, no] = wording[parameter](columns[0]);
    // Whether outcomes are known is one question, however many columns hold times.
    const denied = (parameter === "time" ? columns : [columns[0]]).map(({ name }) => name);
    const rivals = parameter === "time" ? columns.slice(1, 4) : [];
    const remedies = [
      { label: yes, set: { [parameter]: columns[0].name } },
      ...rivals.map(({ name }) => ({ label: `No, but ${quoted(name)} is`, set: { time: name } })),
      { label: no, set: confirming(values, denied) },
    ];
    return { parameter, question, message, remedies };
  }
  return values["time"] ? undefined : datesQuestion(values, outline, settled);
}
