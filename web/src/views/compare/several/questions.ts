// What a comparison of several markers leaves to the user.
import { listed, quoted, type SeveralResult, valueNamed } from "aucalc";
import { people } from "../../../figure/format.ts";
import { printNames } from "../../../params/data-kinds.ts";
import type { Problem, Settings } from "../../../params/settings.ts";
import { opposite, rowsInUse, reversal, swap } from "../../questions/direction.ts";
import type { Values } from "./answer.ts";

/** The setting that turns one marker round. */
export function reversed({ markers }: SeveralResult, place: number): Settings {
  const [first, ...rest] = markers.map(({ direction }, i) => (i === place ? opposite(direction) : direction));
  return place === 0 ? { direction: first! } : { otherDirection: rest.join() };
}

function sharingQuestion(result: SeveralResult, { complete }: Values): Problem | undefined {
  if (complete !== undefined || !result.sharingLosesMany) return undefined;
  const [shared, all] = [people(result.design.people), people(result.peopleWithAny)];
  const [commonest] = result.exclusions
    .filter(({ reason }) => result.markers.some(({ name }) => reason.startsWith(quoted(name))))
    .toSorted((a, b) => b.count - a.count);
  return {
    parameter: "complete",
    question: "Should each pair of markers use its own rows?",
    message: `Only ${shared} of ${all} people have every marker${commonest ? `, chiefly because ${commonest.reason}` : ""}. On those rows, all the AUCs are of the same people. On its own rows, each is more precise, but may be of other patients.`,
    remedies: [
      { label: "Use each pair’s own rows", set: { complete: "pairs" } },
      { label: `Use the ${shared} who have every marker`, set: { complete: "all" } },
    ],
  };
}

function directionQuestion(result: SeveralResult, values: Values): Problem | undefined {
  const { keptDirections = [] } = values;
  const { markers, outcome, event } = result;
  const doubted = markers.filter(({ belowChance, name }) => belowChance && !keptDirections.includes(name));
  if (!doubted[0]) return undefined;
  const { name, direction } = doubted[0];
  const place = markers.indexOf(doubted[0]);
  const ways = [{ ...reversal(name, "", direction), set: reversed(result, place) }, swap(result)];
  return {
    parameter: place === 0 ? "direction" : "other",
    question: `Which way does ${quoted(name)} point?`,
    message: `In ${rowsInUse(values)}, the cases (${outcome} is ${listed(event.map(valueNamed), "disjunction")}) clearly have ${opposite(direction)} values of it than the controls. Compared the wrong way round, even a good marker loses.`,
    remedies: [
      // Markers seldom all run backwards.
      ...(markers.some(({ aboveChance }) => aboveChance) || doubted.length === 1 ? ways : ways.toReversed()),
      { label: "Neither: compare it as it stands", set: { keptDirections: printNames([...keptDirections, name]) } },
    ],
  };
}

export const severalQuestion = (result: SeveralResult, values: Values): Problem | undefined =>
  sharingQuestion(result, values) ?? directionQuestion(result, values);
