// Tables that have no column for the outcome.
import { type ColumnOutline, listed, type Outline, quoted, stackedNames } from "aucalc";
import { printNames } from "../../params/data-kinds.ts";
import { only, type Problem, type Settings } from "../../params/settings.ts";
import { isBackground } from "./columns.ts";
import { usualColumns } from "./studies.ts";

const mostGroups = 12;
const isPercentage = (name: string): boolean => /%|percent/i.test(name);

function stacking(columns: ColumnOutline[]): { names: string; set: Record<string, string> } | undefined {
  const names = columns.map(({ name }) => name);
  if (names.length < 2 || names.length > mostGroups) return undefined;
  return { names: listed(names.map(quoted)), set: { stack: printNames(names), outcome: stackedNames.group } };
}

/** For each result, a count of people and of the cases among them. `columns` are those after the first. */
function amongTotal(columns: ColumnOutline[], preview: string[][]): NonNullable<Problem["remedies"]> {
  const counts = columns.filter(({ name, countable }) => countable && !isPercentage(name));
  const cellsOf = (column: ColumnOutline): number[] => preview.map((row) => Number(row[columns.indexOf(column) + 1]));
  return [counts, counts.toReversed()].flatMap(([total, part, third]) => {
    if (!total || !part || third || /\b(control|healthy|normal|benign)/i.test(`${total.name} ${part.name}`)) return [];
    const totals = cellsOf(total);
    if (cellsOf(part).some((count, row) => count > totals[row]!)) return [];
    const cases = printNames([part.name]);
    return {
      label: `${quoted(total.name)} counts everyone, and ${quoted(part.name)} the cases among them`,
      set: { stack: cases, total: total.name, outcome: stackedNames.group, event: cases, count: stackedNames.value },
    };
  });
}

/** One column for each group, of results or of counts, where the columns allow it. */
export function layoutRemedies({ columns, rowCount, stacked, preview }: Outline): NonNullable<Problem["remedies"]> {
  if (stacked) return [];
  const [first, ...rest] = columns as [ColumnOutline, ...ColumnOutline[]];
  const results = stacking(columns.filter((column) => column.numeric && !column.looksLike && !isBackground(column)));
  const tallies = rest.filter(({ name, numeric }) => numeric && !isPercentage(name) && !/total|sum|^all$/i.test(name));
  const listsResults = first.levels?.length === rowCount && first.looksLike !== "identifier";
  const counts = listsResults && tallies.every(({ countable }) => countable) ? stacking(tallies) : undefined;
  const remedies = [
    results && { label: `${results.names} each hold one group’s results`, set: results.set },
    counts && {
      label: `${counts.names} count each group’s people, for each ${quoted(first.name)}`,
      set: { ...counts.set, count: stackedNames.value },
    },
  ].filter((remedy) => remedy !== undefined);
  const ordered = !first.numeric || (first.countable && rowCount <= 20) ? remedies.toReversed() : remedies;
  return [...(listsResults ? amongTotal(rest, preview) : []), ...ordered];
}

export function listsStudies(outline: Outline): boolean {
  const { tp, fn, auc, se, aucLow, people, label } = usualColumns(outline);
  // A drug's AUC may be a marker of patients.
  return Boolean((tp && fn) || (auc && (se ?? aucLow ?? people ?? /^study|author/i.test(label ?? ""))));
}

export function studiesProblem(outline: Outline, settings: Settings): Problem | undefined {
  if (!listsStudies(outline)) return undefined;
  const source = Object.entries(only(settings, ["rows", "sheet", "encoding"])).filter(([, text]) => text);
  const entries = { example: settings["example"] ?? "", ...Object.fromEntries(source) };
  return {
    parameter: "data",
    question: "Is each row a study?",
    message:
      "This view needs a row for each person, and adding up the studies’ counts would give far too narrow an interval. If the rows are people, choose the outcome.",
    onward: { label: "Pool these studies", view: "studies", entries },
  };
}
