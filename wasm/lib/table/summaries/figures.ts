// Whether a row's numbers are the statistic that its label names. They are only recognised here, and never reported.
import type { Column } from "../column.js";
import { levelsOf, noLevel } from "../levels.js";
import type { Statistic, SummaryLabel } from "./labels.js";

const sum = (values: Float64Array): number => values.reduce((total, value) => total + value, 0);

/** Of a sample, and of a population. */
function variances(values: Float64Array): number[] {
  const mean = sum(values) / values.length;
  const squares = sum(values.map((value) => (value - mean) ** 2));
  return [squares / (values.length - 1), squares / values.length];
}

function median(values: Float64Array): number {
  const sorted = values.toSorted();
  return (sorted[(values.length - 1) >> 1]! + sorted[values.length >> 1]!) / 2;
}

const least = (values: Float64Array): number => values.reduce((a, b) => Math.min(a, b));
const greatest = (values: Float64Array): number => values.reduce((a, b) => Math.max(a, b));

/** What a spreadsheet may have computed under each label. */
const computed: Record<Statistic, (values: Float64Array) => number[]> = {
  mean: (values) => [sum(values) / values.length],
  sd: (values) => variances(values).map(Math.sqrt),
  se: (values) => [Math.sqrt(variances(values)[0]! / values.length)],
  variance: variances,
  median: (values) => [median(values)],
  min: (values) => [least(values)],
  max: (values) => [greatest(values)],
  total: (values) => [sum(values), values.length],
  count: (values) => [values.length],
  other: () => [],
};

/** "chance": its figures are whole numbers of the size that people have, so that a person may well fit too. */
export type Fit = "none" | "chance" | "telling";

function valuesOf(numbers: Float64Array, people: Uint32Array): Float64Array {
  const values = new Float64Array(people.length);
  let count = 0;
  for (const person of people) if (Number.isFinite(numbers[person])) values[count++] = numbers[person]!;
  return values.subarray(0, count);
}

/** Undefined where the cell speaks neither for nor against. */
function agrees(
  { numbers, codes }: Column,
  row: number,
  statistic: Statistic,
  people: Uint32Array,
): boolean | undefined {
  const figure = numbers[row]!;
  const values = valuesOf(numbers, people);
  // Under a column of text, a number can only count its rows.
  if (values.length === 0) return figure === people.length;
  // A group's code is repeated in its summary.
  if (values.every((value) => value === figure)) return undefined;
  // The figure 1,250 is 1.25 until its decimal mark is settled.
  const scales = codes?.[row] ? [1, 1000] : [1];
  const gaps = computed[statistic](values).flatMap((each) => scales.map((scale) => Math.abs(each - scale * figure)));
  const gap = Math.min(...gaps) - 1e-9 * Math.abs(figure);
  const decimals = String(figure).split(".")[1]?.length ?? 0;
  if (!(gap <= 0.5 * 10 ** -decimals)) return false;
  // Many a small score is its column's mean, rounded.
  return decimals > 0 || Math.abs(figure) >= 100 || gap <= 0 || undefined;
}

const columnsChecked = 8;

/** How well `row` summarises the rows `people`, who are among `all`. A third of its figures may be something else. */
function fitOfRow(columns: Column[], row: number, statistic: Statistic, people: Uint32Array, all: Uint32Array): Fit {
  const checked = columns.filter(({ numbers }) => Number.isFinite(numbers[row])).slice(0, columnsChecked);
  const verdicts = checked.map((column) => agrees(column, row, statistic, people));
  const right = checked.filter((_, i) => verdicts[i]);
  const wrong = verdicts.filter((verdict) => verdict === false);
  if (people.length < 2 || right.length === 0 || right.length < 2 * wrong.length) return "none";
  const isTelling = ({ numbers }: Column): boolean =>
    !Number.isInteger(numbers[row]) || !all.some((person) => 1.5 * numbers[person]! >= numbers[row]!);
  const addsUpTwice = statistic === "total" && right.length > 1 && wrong.length === 0;
  return addsUpTwice || right.some(isTelling) ? "telling" : "chance";
}

const [groupingColumns, mostGroups] = [4, 10];

/** Finds the people whom a row summarises. */
export class Checker {
  readonly #columns: Column[];
  readonly #isSummary: (row: number) => boolean;
  /** How many more rows may be gone through, so that no table takes long. */
  #effort: number;

  constructor(columns: Column[], isSummary: (row: number) => boolean) {
    this.#columns = columns;
    this.#isSummary = isSummary;
    this.#effort = 2e7 + 5 * columns[0]!.numbers.length;
  }

  #people(start: number, end: number, belongs: (row: number) => boolean): Uint32Array {
    if ((this.#effort -= end - start) < 0) return new Uint32Array();
    const people = new Uint32Array(end - start);
    let count = 0;
    for (let row = start; row < end; row++) if (belongs(row) && !this.#isSummary(row)) people[count++] = row;
    return people.subarray(0, count);
  }

  /** Of the rows before `end`: the group that the labelled row names in a column, or each if it names none. */
  *#groups({ row, column }: SummaryLabel, end: number): Generator<Uint32Array> {
    let left = groupingColumns;
    for (const [index, each] of this.#columns.entries()) {
      if (this.#effort < 0 || left === 0) return;
      const { levels = [], of } = levelsOf(each) ?? {};
      const groups = levels.flatMap(({ count }, level) => (count > 1 ? [level] : []));
      if (!of || groups.length < 2 || groups.length > mostGroups) continue;
      left--;
      for (const group of index === column || of[row] === noLevel ? groups : [of[row]])
        yield this.#people(0, end, (person) => of[person] === group);
    }
  }

  /** Against the rows from `start` to `end`, and at the table's foot against all its rows or one of its groups too. */
  fit(label: SummaryLabel, start: number, end: number, atFoot: boolean): Fit {
    const fitTo = (people: Uint32Array, all = people): Fit =>
      fitOfRow(this.#columns, label.row, label.statistic, people, all);
    const block = this.#people(start, end, () => true);
    let fit = fitTo(block);
    if (fit !== "none" || !atFoot) return fit;
    const everyone = start > 0 ? this.#people(0, end, () => true) : block;
    if (start > 0 && (fit = fitTo(everyone)) !== "none") return fit;
    for (const group of this.#groups(label, end)) if ((fit = fitTo(group, everyone)) !== "none") break;
    return fit;
  }
}
