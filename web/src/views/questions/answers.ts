// The settings that hold the user's answers. Each is shown in words, and can be taken back.
import { listed, quoted } from "aucalc";
import { answer, type Cells, cells, columnName, columnNames, text } from "../../params/data-kinds.ts";
import type { Parameter } from "../../params/settings.ts";

const named = (names: string[]): string => listed(names.map(quoted));

/** "In crp, “ND” …", for each column that the answer names. */
function ofCells(say: (cells: string) => string, none = ""): (value: Cells) => string {
  const sentence = (found: string[]): string => (found.length > 0 ? say(named(found)) : none);
  return (value) =>
    Array.isArray(value)
      ? `In every column, ${sentence(value)}.`
      : Object.entries(value)
          .map(([column, found]) => `In ${column}, ${sentence(found)}.`)
          .join(" ");
}

const answers: Parameter[] = [
  {
    name: "stack",
    label: "One column for each group",
    help: "They become the columns Group and Value.",
    kind: answer(columnNames, (names) => `${names.length > 1 ? "Each of " : ""}${named(names)} is a group.`),
    local: true,
  },
  {
    name: "total",
    label: "A column of totals",
    help: "Those whom it counts, and the groups do not, are one more group.",
    kind: answer(columnName, (name) => `${quoted(name)} counts everyone.`),
    local: true,
    applies: (settings) => Boolean(settings["stack"]),
  },
  {
    name: "missingCodes",
    label: "Codes for missing values",
    help: "Such as 999. An empty list says that there are none.",
    kind: answer(
      cells,
      ofCells((found) => `${found} means missing`, "no value is a code for missing"),
    ),
  },
  {
    name: "lowest",
    label: "Words for the lowest result",
    help: "Such as ND. They tie below every number.",
    kind: answer(
      cells,
      ofCells((found) => `${found} is the lowest result`),
    ),
  },
  {
    name: "highest",
    label: "Words for the highest result",
    help: "They tie above every number.",
    kind: answer(
      cells,
      ofCells((found) => `${found} is the highest result`),
    ),
  },
  {
    name: "unreadableIn",
    label: "Columns with slips",
    help: "Their rows that hold no number are left out.",
    kind: answer(columnNames, (names) => `In ${listed(names)}, rows with no number are left out.`),
  },
  {
    name: "ordinary",
    label: "Ordinary columns",
    help: "Those that look like an identifier, counts, weights or follow-up time, and are not to be taken so.",
    kind: answer(
      columnNames,
      (names) => `Each row is one person with a known outcome, whatever ${named(names)} may suggest.`,
    ),
    local: true,
  },
];

export const keptDirections: Parameter = {
  name: "keptDirections",
  label: "Directions that stay",
  help: "Markers that are compared as they stand, though their AUC is clearly under 0.5.",
  kind: answer(columnNames, (names) => `The direction of ${listed(names)} stays, with an AUC under 0.5.`),
  local: true,
  terse: true,
  of: "outcome",
};

export const answerParameters: Parameter[] = [
  ...answers.map((each): Parameter => ({ ...each, terse: true, of: "table" })),
  {
    name: "samplePrevalence",
    label: "The sample’s prevalence",
    help: "While it is unconfirmed and none is stated, predictive values and net benefit wait.",
    kind: text("`unconfirmed`, or empty"),
    local: true,
    of: "table",
  },
];
