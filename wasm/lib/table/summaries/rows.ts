// Tells rows of means, SDs and totals from people. A label alone seldom settles it: Mean is also a surname, "total" an
// operation and SD a stable disease. So a row's figures, its neighbours and the rest of its column are heard too.
import { Code, type Column, labelAt } from "../column.js";
import { Checker, type Fit } from "./figures.js";
import type { SummaryLabel } from "./labels.js";

const longestFoot = 100;
/** A label whose figures have been wrong this many more times than right is checked only at the foot. */
const patience = 3;

const isFilled = (column: Column, row: number): boolean => !Number.isNaN(column.numbers[row]) || !!labelAt(column, row);

/** Where the labelled rows and notes at the table's end begin. */
function footOf(columns: Column[], labelled: Set<number>): number {
  const end = columns[0]!.numbers.length;
  const isNote = (row: number): boolean => columns.filter((column) => isFilled(column, row)).length < 2;
  let foot = end;
  while (foot > Math.max(0, end - longestFoot) && (labelled.has(foot - 1) || isNote(foot - 1))) foot--;
  return foot;
}

/** Whether the column tells these rows apart, by codes such as 17 and P17 or by names. */
function holdingOf(column: Column, rows: number[]): "codes" | "names" | "other" {
  const some = rows.slice(0, 500).filter((row) => isFilled(column, row) && column.codes?.[row] !== Code.unlistedText);
  const values = some.map((row) => labelAt(column, row)?.text ?? column.numbers[row]!);
  if (values.length < 5 || new Set(values).size < 0.8 * Math.min(500, rows.length)) return "other";
  if (values.every((value) => typeof value === "string"))
    return values.every((text) => /\d/.test(text)) ? "codes" : "names";
  const numbers = values.map(Number);
  const serial = numbers.every(Number.isInteger) && Math.max(...numbers) - Math.min(...numbers) < 1.5 * numbers.length;
  return serial ? "codes" : "other";
}

class Hearing {
  /** The rows that seem to be summaries, by the label that says so. */
  readonly #found = new Map<number, SummaryLabel>();
  readonly #fitting = new Map<SummaryLabel, Fit>();
  readonly #columns: Column[];
  readonly #kinds: SummaryLabel[][];
  readonly #foot: number;
  /** The cells that name an SD or the like, by row and column. */
  readonly #spreads: Set<string>;
  readonly #holdings = new Map<number, ReturnType<typeof holdingOf>>();

  constructor(columns: Column[], kinds: SummaryLabel[][]) {
    [this.#columns, this.#kinds] = [columns, kinds];
    const labels = kinds.flat().toSorted((a, b) => a.row - b.row);
    const labelled = new Set(labels.map(({ row }) => row));
    this.#foot = footOf(columns, labelled);
    const plain = [...Array(Math.min(this.#foot, 5000)).keys()].filter((row) => !labelled.has(row));
    for (const [{ column }] of kinds as [SummaryLabel][])
      this.#holdings.set(column, holdingOf(columns[column]!, plain));

    this.#spreads = new Set(labels.filter(isSpread).map(({ row, column }) => `${row} ${column}`));
    const kindOf = new Map(kinds.flatMap((kind, index) => kind.map((label) => [label, index])));
    const misses = new Int32Array(kinds.length);
    const checker = new Checker(columns, (row) => this.#found.has(row));
    let [start, end, latest] = [0, 0, -1];
    for (const label of labels) {
      const { row, wording } = label;
      if (row === latest) continue;
      if (row > latest + 1) [start, end] = [latest + 1, row];
      const [kind, atFoot] = [kindOf.get(label)!, row >= this.#foot];
      const inDoubt = wording !== "certain" && misses[kind]! < (atFoot ? 2 * patience : patience);
      const fit = inDoubt ? checker.fit(label, start, end, atFoot) : undefined;
      if (fit) misses[kind]! += fit === "none" ? 1 : -1;
      if (fit && fit !== "none") this.#fitting.set(label, fit);
      if (wording === "certain" || this.#fitting.has(label) || this.#beforeSpread(label) || this.#standsApart(label))
        this.#found.set((latest = row), label);
    }
  }

  /** No two people in a row are called Mean and SD. */
  #beforeSpread({ row, column, statistic, wording }: SummaryLabel): boolean {
    return wording !== "qualified" && statistic === "mean" && this.#spreads.has(`${row + 1} ${column}`);
  }

  /** Whatever its figures: it goes on from a summary, or stands where people have an identifier that it cannot be. */
  #standsApart({ row, column, statistic, wording }: SummaryLabel): boolean {
    if (wording === "qualified") return false;
    const above = this.#found.get(row - 1);
    if (above?.column === column && above.statistic !== statistic)
      return row >= this.#foot || !(wording === "name" && ["mean", "min", "max", "total"].includes(statistic));
    const holding = this.#holdings.get(column);
    const leads = !this.#columns.slice(0, column).some((each) => isFilled(each, row));
    return leads && (holding === "codes" || (holding === "names" && wording === "word"));
  }

  /** Whether a label behaves as a summary's does, through the whole table, and not as a value that fitted by chance. */
  #holds(kind: SummaryLabel[]): boolean {
    const { column, statistic } = kind[0]!;
    const found = kind.filter((label) => this.#found.get(label.row) === label);
    const holding = this.#holdings.get(column)!;
    // Among identifiers, one row may be a patient's and another a summary.
    if (found.length < (holding === "other" ? kind.length : 1)) return false;
    if (holding === "other" && this.#mayBeChance(column)) return false;
    const beside = (row: number): boolean => (this.#found.get(row)?.statistic ?? statistic) !== statistic;
    if (found.every(({ row }) => beside(row - 1) || beside(row + 1))) return true;
    // People tie for the highest and the lowest value.
    if (found.length === 1 && (statistic === "min" || statistic === "max"))
      return holding === "codes" && this.#fitting.has(found[0]!) && found[0]!.row >= this.#foot;
    return found.at(-1)!.row >= this.#foot || (holding === "codes" && found.every((label) => this.#fitting.has(label)));
  }

  /** Whether all that speaks for a column's labels is one stretch of rows with small whole numbers. */
  #mayBeChance(column: number): boolean {
    const found = [...this.#found.values()].filter((label) => label.column === column);
    const closing = found.filter((label) => this.#fitting.has(label) && !this.#found.has(label.row - 1));
    const isTelling = (label: SummaryLabel): boolean =>
      label.wording === "certain" || this.#fitting.get(label) === "telling" || this.#beforeSpread(label);
    return closing.length < 2 && !found.some(isTelling);
  }

  /** The labels that are still in question. */
  get upheld(): SummaryLabel[][] {
    return this.#kinds
      .map((kind) => (this.#holds(kind) ? kind : kind.filter(({ wording }) => wording === "certain")))
      .filter((kind) => kind.length > 0);
  }

  get rows(): number[] {
    return [...this.#found.keys()];
  }
}

const isSpread = ({ statistic, wording }: SummaryLabel): boolean =>
  wording !== "qualified" && ["sd", "se", "variance"].includes(statistic);

/** Indices into `columns`, in order. `kinds` are from `SummaryLabels`. */
export function summaryRowsOf(columns: Column[], kinds: SummaryLabel[][]): number[] {
  if (kinds.length === 0) return [];
  const hearing = new Hearing(columns, kinds);
  const { upheld } = hearing;
  // A row that proves to be a person changes what the others should sum to.
  return upheld.flat().length === kinds.flat().length ? hearing.rows : summaryRowsOf(columns, upheld);
}
