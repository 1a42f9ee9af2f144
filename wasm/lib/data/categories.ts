// A column of a few values: an outcome, groups or grades.
import { InputError } from "../errors.js";
import { quoted, suggestion } from "../spelling.js";
import { type Level, levelKey, type Levels, levelsOf, mostLevels, noLevel } from "../table/levels.js";
import type { Table } from "../table/table.js";
import { saidOf } from "./per-column.js";
import type { ReadingRules } from "./schemas.js";

/** Without the values that the user has said mean missing. */
export function categories(
  table: Table,
  name: string,
  parameter: string,
  { missingCodes }: Pick<ReadingRules, "missingCodes">,
): Levels & { name: string } {
  const column = table.column(name, parameter);
  const all = levelsOf(column);
  if (!all)
    throw new InputError(
      parameter,
      `${quoted(column.name)} has more than ${mostLevels} different values. Choose a column with a few, such as yes and no.`,
    );
  const missing = saidOf(missingCodes, column.name)?.map(levelKey) ?? [];
  const levels = all.levels.filter(({ label }) => !missing.includes(levelKey(label)));
  if (levels.length === all.levels.length) return { ...all, name: column.name };
  const places = all.levels.map((level) => (levels.includes(level) ? levels.indexOf(level) : noLevel));
  return { levels, of: all.of.map((level) => places[level] ?? noLevel), name: column.name };
}

export function findLevels(levels: Level[], labels: string[], column: string, parameter: string): number[] {
  const known = levels.map(({ label }) => label);
  const keys = known.map(levelKey);
  return labels.map((label) => {
    const index = keys.indexOf(levelKey(label));
    if (index >= 0) return index;
    throw new InputError(parameter, `No row has ${quoted(label)} in ${quoted(column)}. ${suggestion(label, known)}`);
  });
}
