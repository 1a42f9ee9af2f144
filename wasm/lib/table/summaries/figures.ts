// Whether a row's numbers are the statistic that its label names. They are only recognised here, and never reported.
import type { Column } from "../column.js";
import type { Statistic } from "./labels.js";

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

/** Undefined where the cell speaks neither for nor against. */
function agrees({ numbers, codes }: Column, row: number, statistic: Statistic, people: number[]): boolean | undefined {
  const figure = numbers[row]!;
  const values = new Float64Array(people.map((person) => numbers[person]!).filter(Number.isFinite));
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
export function fitOfRow(columns: Column[], row: number, statistic: Statistic, people: number[], all = people): Fit {
  const checked = columns.filter(({ numbers }) => Number.isFinite(numbers[row])).slice(0, columnsChecked);
  const verdicts = checked.map((column) => agrees(column, row, statistic, people));
  const right = checked.filter((_, i) => verdicts[i]);
  const wrong = verdicts.filter((verdict) => verdict === false);
  if (people.length < 2 || right.length === 0 || right.length < 2 * wrong.length) return "none";
  const isTelling = ({ numbers }: Column): boolean =>
    !Number.isInteger(numbers[row]) || !all.some((person) => 1.5 * numbers[person]! >= numbers[row]!);
  return right.some(isTelling) ? "telling" : "chance";
}
