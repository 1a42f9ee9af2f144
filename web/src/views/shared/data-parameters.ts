// Parameters that the views of data share.
import type { DataParameters } from "aucalc";
import * as dataKinds from "../../params/data-kinds.ts";
import { computedColumns, condition } from "../../params/formula-kinds.ts";
import * as kinds from "../../params/kinds.ts";
import { linear } from "../../params/scales.ts";
import type { Alternative, Parameter, Settings, Values } from "../../params/settings.ts";
import { answerParameters } from "../questions/answers.ts";
import { followUpParameters } from "../time/parameters.ts";
import { maxFpr } from "./parameters.ts";

const formulaParameters: Parameter[] = [
  {
    name: "computed",
    label: "Computed columns",
    help: "Such as a ratio, an interaction or a published equation.",
    kind: computedColumns,
    folded: true,
    of: "table",
  },
  {
    name: "where",
    label: "Use only the rows where",
    help: "The others are left out, and counted.",
    kind: condition,
    folded: true,
    terse: true,
    of: "table",
  },
  {
    name: "validateOn",
    label: "Validate on the rows where",
    help: "Cut-offs and models are fixed on the other rows.",
    kind: condition,
    folded: true,
    of: "table",
  },
];

export function tableParameters(offered: string[]): Parameter[] {
  return [
    {
      name: "example",
      label: "Data",
      help: "Drop, pick or paste CSV or xlsx. It stays on this computer.",
      kind: dataKinds.source(offered),
      local: true,
    },
    {
      name: "sheet",
      label: "Sheet",
      help: "Of a workbook. By default, the first that holds a table.",
      kind: dataKinds.text("a sheet’s name"),
      local: true,
    },
    {
      name: "encoding",
      label: "Encoding",
      help: "Of a text file that is not in UTF-8, UTF-16 or Windows-1252.",
      kind: dataKinds.text("a label that `TextDecoder` knows, such as `windows-1251`"),
      local: true,
    },
    {
      name: "rows",
      label: "Table in the link",
      help: "Written by the share dialog, on request.",
      kind: dataKinds.text("CSV, deflated, in URL-safe base64"),
      local: true,
    },
    {
      name: "outcome",
      label: "Outcome",
      help: "The column that says who has the disease.",
      kind: dataKinds.column("categories"),
      terse: true,
      of: "table",
    },
    {
      name: "event",
      label: "Cases",
      help: "Its value in people with the disease.",
      kind: dataKinds.event,
      terse: true,
      of: "outcome",
    },
    {
      name: "nonevent",
      label: "Controls",
      help: "Its values in people without, where it has more than two.",
      kind: dataKinds.unseenValues,
      setThrough: "event",
      of: "outcome",
    },
    ...followUpParameters,
    ...formulaParameters,
  ];
}

export function markerParameters(name: "marker" | "other", label: string): Parameter[] {
  const [direction, grades] = name === "marker" ? ["direction", "grades"] : ["otherDirection", "otherGrades"];
  const applies = (settings: Settings): boolean => name in settings;
  return [
    {
      name,
      label,
      help: "A column of numbers, or of grades in order.",
      kind: dataKinds.column("scores"),
      terse: true,
      of: "table",
    },
    {
      name: grades,
      label: `Grades of the ${label.toLowerCase()}`,
      help: "For a column of text: its values from lowest to highest.",
      kind: dataKinds.values("grades", name),
      terse: true,
      applies,
      of: name,
    },
    {
      name: direction,
      label: `In disease, the ${label.toLowerCase()} is`,
      help: "It is never flipped for you.",
      kind: kinds.choice({ higher: "Higher", lower: "Lower" }),
      terse: true,
      applies,
      of: name,
    },
  ];
}

export const rangeAlternative: Alternative = {
  label: "Partial AUC over high",
  options: [
    { label: "Specificity", names: ["maxFpr"] },
    { label: "Sensitivity", names: ["minSensitivity"] },
  ],
};

export const rangeParameters: Parameter[] = [
  { ...maxFpr, folded: true },
  {
    name: "minSensitivity",
    label: "Partial AUC from sensitivity",
    help: "For a rule-out test. 90% takes the area over sensitivities from 90% to 100%.",
    kind: kinds.percentage("0 up to, but not, 1", linear(0, 0.99, 0.01)),
    initial: 0.9,
    folded: true,
  },
];

export const seed: Parameter = {
  name: "seed",
  label: "Seed",
  help: "The same seed gives the same draws on any computer.",
  kind: kinds.count(0, 1000, "a whole number from 0 to 4,294,967,295"),
  folded: true,
};

export const replicates: Parameter = {
  name: "replicates",
  label: "Bootstrap replicates",
  help: "0 skips the bootstrap.",
  kind: kinds.count(0, 10000, "0, or 20 to 100,000"),
  folded: true,
};

const given =
  (name: string): Parameter["applies"] =>
  (settings) =>
    Boolean(settings[name]);

/** Most appear once the file has raised their question. */
export const readingParameters: Parameter[] = [
  ...answerParameters,
  {
    name: "count",
    label: "Counts",
    help: "A column that says how many people each row stands for.",
    kind: dataKinds.column("counts"),
    placeholder: "none",
    folded: true,
    of: "table",
  },
  {
    name: "weight",
    label: "Sampling weights",
    help: "A column of them, as from a survey or a stratified sample.",
    kind: dataKinds.column("weights"),
    placeholder: "none",
    folded: true,
    of: "table",
  },
  {
    name: "cluster",
    label: "Same person or cluster",
    help: "A column whose value is shared by rows that belong together, such as one patient’s eyes or visits.",
    kind: dataKinds.column("any"),
    placeholder: "none",
    folded: true,
    of: "table",
  },
  {
    name: "unreadable",
    label: "Cells that are not numbers",
    help: "Rows that are left out are counted.",
    kind: kinds.choice({ refuse: "Stop and say", exclude: "Leave the row out" }),
    folded: true,
    of: "table",
  },
  {
    name: "limits",
    label: "Results beyond a detection limit",
    help: "For cells such as <0.01, where their rank or value is unknown.",
    kind: kinds.choice({
      tie: "At the limit",
      half: "At half a lower limit",
      zero: "At 0",
      exclude: "Leave the row out",
    }),
    folded: true,
    applies: given("limits"),
    of: "table",
  },
  {
    name: "decimalMark",
    label: "Decimal mark",
    help: "For cells such as 1,250, where the file does not settle it.",
    kind: kinds.choice({ point: "Point", comma: "Comma" }),
    folded: true,
    applies: given("decimalMark"),
    of: "table",
  },
];

/** The values that a table's formulas depend on, or undefined if it has none. */
export function formulaValues(values: Values): object | undefined {
  const names = formulaParameters.map(({ name }) => name);
  const reading = ["missingCodes", "lowest", "highest", "unreadable", "unreadableIn", "limits", "decimalMark"];
  if (!names.some((name) => name in values)) return undefined;
  return Object.fromEntries(Object.entries(values).filter(([name]) => [...names, ...reading].includes(name)));
}

/** The values that decide which rows are used, and how their cells are read. */
export function selection(values: object): DataParameters {
  const names = [
    "outcome",
    "event",
    "nonevent",
    ...[...followUpParameters, ...formulaParameters, ...readingParameters]
      .filter(({ local }) => !local)
      .map(({ name }) => name),
  ];
  return Object.fromEntries(Object.entries(values).filter(([name]) => names.includes(name))) as DataParameters;
}
