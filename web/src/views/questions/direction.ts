// A marker whose AUC is clearly under 0.5 runs the other way, or its cases and controls are swapped.
import {
  type CompareParameters,
  type CompareResult,
  type Direction,
  listed,
  quoted,
  type RowCounts,
  valueNamed,
} from "aucalc";
import { event, printNames } from "../../params/data-kinds.ts";
import type { Problem } from "../../params/settings.ts";

type Choice = NonNullable<Problem["remedies"]>[number];

export const opposite = (direction: Direction | undefined): Direction => (direction === "lower" ? "higher" : "lower");

export function reversal(name: string, parameter: string, direction: Direction | undefined): Choice {
  const label = `${direction === "lower" ? "Higher" : "Lower"} ${name} means ill`;
  return { label, set: { [parameter]: opposite(direction) } };
}

export const rowsInUse = ({ validateOn }: { validateOn?: string }): string =>
  validateOn ? "the development rows" : "these data";

export function swap({ event: cases, nonevent: controls }: RowCounts): Choice {
  return {
    label: `The cases are swapped: they are ${listed(controls.map(valueNamed))}`,
    set: { event: event.print(controls), nonevent: printNames(cases) },
  };
}

export function directionQuestion(
  result: CompareResult,
  values: CompareParameters & { keptDirections?: string[] },
): Problem | undefined {
  const { marker, other = marker, keptDirections = [] } = values;
  const reversed = [
    { ...result.first, name: marker, parameter: "direction" as const },
    { ...result.second, name: other, parameter: result.paired ? ("otherDirection" as const) : ("direction" as const) },
  ].filter(({ belowChance, name }) => belowChance && !keptDirections.includes(name));
  if (!reversed[0]) return undefined;
  const { name, parameter } = reversed[0];
  const ways = [reversal(name, parameter, values[parameter]), swap(result)];
  return {
    parameter,
    question: `Which way does ${quoted(name)} point?`,
    message: `In ${reversed.length === 1 && !result.paired ? "one group" : rowsInUse(values)}, the cases (${result.outcome} is ${listed(result.event.map(valueNamed), "disjunction")}) clearly have ${opposite(values[parameter])} values of it than the controls. Compared the wrong way round, even a good marker loses.`,
    remedies: [
      // Two markers seldom both run backwards.
      ...(result.paired && reversed.length === 2 ? ways.toReversed() : ways),
      { label: "Neither: compare it as it stands", set: { keptDirections: printNames([...keptDirections, name]) } },
    ],
  };
}
