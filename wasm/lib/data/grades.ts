// A column of grades, which score 1, 2, 3 and so on in the user's order.
import { InputError, type Remedy } from "../errors.js";
import { quoted } from "../spelling.js";
import { isBlankAmongNumbers, suffixOf } from "../table/cell.js";
import { likelyOrder } from "../table/grade-order.js";
import { levelKey, noLevel } from "../table/levels.js";
import type { Table } from "../table/table.js";
import { categories, findLevels } from "./categories.js";
import { Role } from "./outcome.js";
import { alsoSaying } from "./per-column.js";
import type { ReadingRules } from "./schemas.js";
import type { Scores } from "./scores.js";

const gradesParameter = (parameter: string): string => (parameter === "other" ? "otherGrades" : "grades");
const isUnknown = (label: string): boolean => isBlankAmongNumbers(levelKey(label));

export function gradesRemedy(table: Table, name: string, parameter: string, rules: ReadingRules): Remedy {
  const labels = categories(table, name, parameter, rules).levels.map(({ label }) => label);
  const order = likelyOrder(labels.filter((label) => !isUnknown(label)));
  return { label: `Grades, lowest first: ${order.join(", ")}`, set: { [gradesParameter(parameter)]: order } };
}

export function readGrades(
  table: Table,
  column: string,
  parameter: string,
  grades: string[] | undefined,
  roles: Uint8Array,
  rules: ReadingRules,
): Scores {
  const { levels, of, name } = categories(table, column, parameter, rules);
  if (levels.length === 0) throw new InputError(parameter, `${quoted(name)} is empty.`);
  if (!grades?.length) {
    const shown = levels.slice(0, 6).map(({ label }) => quoted(label));
    const units = new Set(levels.map(({ label }) => suffixOf(label)));
    const otherwise = units.size === 1 && !units.has(undefined) ? " Remove the unit, if they are measurements." : "";
    throw new InputError(
      parameter,
      `${quoted(name)} holds text: ${shown.join(", ")}. If these are grades, put them in order from lowest to highest.${otherwise}`,
      [gradesRemedy(table, name, parameter, rules)],
      `In what order do the grades of ${quoted(name)} run?`,
    );
  }
  const order = findLevels(levels, grades, name, gradesParameter(parameter));
  if (new Set(order).size < order.length)
    throw new InputError(gradesParameter(parameter), "Each grade can have only one place in the order.");
  const scoreOf = levels.map(({ label }, level) => order.indexOf(level) + 1 || (isUnknown(label) ? NaN : 0));
  const values = new Float64Array(of.length).fill(NaN);
  for (let row = 0; row < of.length; row++) {
    if (of[row] === noLevel || roles[row]! > Role.case) continue;
    values[row] = scoreOf[of[row]!]!;
    if (values[row] !== 0) continue;
    const { label } = levels[of[row]!]!;
    throw new InputError(
      gradesParameter(parameter),
      `The grade ${quoted(label)} has no place in the order.`,
      [{ label: "It means missing", set: { missingCodes: alsoSaying(rules.missingCodes, [[name, [label]]]) } }],
      `What does ${quoted(label)} mean in ${quoted(name)}?`,
    );
  }
  return { name, values, dropped: new Map(), censored: [] };
}
