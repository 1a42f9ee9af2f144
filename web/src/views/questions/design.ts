// Whether each row is one independent person, whose outcome is known.
import { type ColumnOutline, type Outline, quoted } from "aucalc";
import { people } from "../../figure/format.ts";
import { printNames } from "../../params/data-kinds.ts";
import type { Problem, Values } from "../../params/settings.ts";

type Design = "count" | "weight" | "cluster" | "time";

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
      "Someone who left the study early without the event is not known to be a control.",
      "Yes, and some were followed for less time than others",
      "No, or everyone’s outcome is known",
    ],
  };

const suggests: Record<Design, (column: ColumnOutline) => boolean> = {
  count: ({ looksLike }) => looksLike === "counts",
  weight: ({ looksLike }) => looksLike === "weights",
  cluster: ({ repeated }) => repeated !== undefined,
  time: ({ looksLike }) => looksLike === "follow-up",
};

const unsupported: Partial<Record<Design, string>> = {
  time: "aucalc cannot yet analyse time to an event. Both ignoring the time and dropping those who left early give wrong risks, so use a survival method, such as R’s riskRegression.",
};

/** The setting that says that these columns too are nothing special. */
export const confirming = (values: Values, names: string[]): Record<string, string> => ({
  ordinary: printNames([...((values["ordinary"] as string[] | undefined) ?? []), ...names]),
});

/** `inUse` are the columns that the user has given another part. */
export function designQuestion(values: Values, outline: Outline, inUse: string[]): Problem | undefined {
  const settled = [...inUse, ...((values["ordinary"] as string[] | undefined) ?? [])];
  for (const parameter of ["count", "weight", "cluster", "time"] as const) {
    const why = unsupported[parameter];
    if (values[parameter] && why)
      return { parameter, message: why, remedies: [{ label: "Change my answer", set: { [parameter]: "" } }] };
    const columns = outline.columns.filter((each) => suggests[parameter](each) && !settled.includes(each.name));
    if (values[parameter] || !columns[0]) continue;
    const [question, message, yes, no] = wording[parameter](columns[0]);
    // Whether outcomes are known is one question, however many columns hold times.
    const denied = (parameter === "time" ? columns : [columns[0]]).map(({ name }) => name);
    const remedies = [
      { label: yes, set: { [parameter]: columns[0].name } },
      { label: no, set: confirming(values, denied) },
    ];
    return { parameter, question, message, remedies };
  }
  return undefined;
}
