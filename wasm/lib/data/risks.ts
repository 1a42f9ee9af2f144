// Columns of risks predicted elsewhere, each written as fractions or as percentages.
import type { Core } from "../core.js";
import { InputError, type Remedy } from "../errors.js";
import type { RiskScale } from "../generated/core.js";
import { listed, quoted } from "../spelling.js";
import type { Table } from "../table/table.js";
import { measured, type Predictor, type PredictorRules } from "./predictors.js";

export interface RiskRules extends PredictorRules {
  riskScale: RiskScale | undefined;
  percentRisks: string[] | undefined;
}

/** `scale` is undefined where nothing settles it, and fractions are assumed. */
export interface RiskColumn {
  name: string;
  scale: RiskScale | undefined;
}

/** A risk this far outside 0 to 1 is a rounding error. */
const slack = 1e-6;
const isOutside = (value: number, top: number): boolean => value < -slack * top || value > (1 + slack) * top;

type Read = ReturnType<typeof measured> & RiskColumn & { named: boolean; hasSigns: boolean; overOne: number };

function read(core: Core, table: Table, name: string, roles: Uint8Array, rules: RiskRules): Read {
  const column = table.column(name, "risks");
  const scores = measured(core, table, name, "risks", roles, rules);
  const named = rules.percentRisks?.some((each) => table.column(each, "percentRisks") === column) ?? false;
  // Cells such as 15% have already been read as fractions.
  const hasSigns = column.percentages > 0;
  const scale = hasSigns ? "fraction" : named ? "percent" : rules.riskScale;
  const { values, where } = scores;
  const impossible = values.findIndex((value) => isOutside(value, hasSigns ? 1 : 100));
  if (impossible >= 0) {
    const advice = hasSigns
      ? "Give every cell of that column a per cent sign, or none."
      : "If it is a score or a linear predictor, fit it as a model instead.";
    throw new InputError(
      "risks",
      `${where(impossible)} is ${values[impossible]}, and a risk must be from 0 to ${scale === "percent" ? 100 : 1}. ${advice}`,
    );
  }
  return { ...scores, scale, named, hasSigns, overOne: values.findIndex((value) => value > 1 + slack) };
}

const namesOf = (columns: RiskColumn[]): string[] => columns.map(({ name }) => name);
const inWords = (columns: RiskColumn[]): string => listed(namesOf(columns).map(quoted));

/** A value over 1 must be a percentage, but says nothing of the other columns. */
function checkScales(columns: Read[]): void {
  const large = columns.filter(({ overOne }) => overOne >= 0);
  const open = columns.filter(
    ({ overOne, named, hasSigns, values }) => overOne < 0 && !named && !hasSigns && values.some((value) => value > 0),
  );
  const eitherWay = (): Remedy[] => [
    {
      label: `Read ${inWords(open)} as fractions, and ${inWords(large)} as percentages`,
      set: { riskScale: "fraction", percentRisks: namesOf(columns.filter((each) => each.named || each.overOne >= 0)) },
    },
    { label: "Read all as percentages", set: { riskScale: "percent", percentRisks: namesOf(columns) } },
  ];
  const refused = large.find(({ scale }) => scale !== "percent");
  if (refused) {
    const { where, values, overOne } = refused;
    throw new InputError(
      "risks",
      `${where(overOne)} is ${values[overOne]}, and a risk must be from 0 to 1. If these are percentages, read them as such.`,
      open.length > 0 ? eitherWay() : [{ label: "Read as percentages", set: { riskScale: "percent" } }],
      `Does ${quoted(refused.name)} hold percentages?`,
    );
  }
  if (large.length > 0 && open.some(({ scale }) => scale === "percent")) {
    throw new InputError(
      "percentRisks",
      `There are values over 1 in ${inWords(large)}, but none in ${inWords(open)}, so the risks may be on two scales.`,
      eitherWay(),
      "Which columns hold percentages?",
    );
  }
}

export function readRisks(
  core: Core,
  table: Table,
  names: string[],
  roles: Uint8Array,
  rules: RiskRules,
): (Predictor & RiskColumn)[] {
  const columns = names.map((name) => read(core, table, name, roles, rules));
  checkScales(columns);
  return columns;
}

/** For a column with no value over 1, whose risks would fit the outcome only as percentages. */
export function doubtfulScale(name: string, columns: RiskColumn[], { percentRisks = [] }: RiskRules): InputError {
  const asPercent: Remedy["set"] =
    columns.length === 1 ? { riskScale: "percent" } : { percentRisks: [...percentRisks, name] };
  return new InputError(
    "riskScale",
    `Read as fractions, the risks in ${quoted(name)} predict over 30 times as many cases as there are, so they may be percentages.`,
    [
      { label: "Percentages: 0.5 means 0.5%", set: asPercent },
      { label: "Fractions: 0.5 means 50%", set: { riskScale: "fraction" } },
    ],
    `How are the risks in ${quoted(name)} written?`,
  );
}
