// Cells that name a statistic, as the label of a row of means or totals does.
import { cellText, isMissing, type RawCell } from "../cell.js";

/** In lower case, without full stops, and longer spellings first. */
const spellings = {
  mean: "means?|averages?|avg|ave|mittelwert|durchschnitt|moyenne|m[eé]dia|promedio|gemiddelde|среднее|平均[值値]?",
  sd: "(?:standard|std|st) ?dev(?:iations?|s|p|a)?|sd|std|standardabweichung|stabw|[eé]cart[ -]type|标准差|標準偏差",
  se: "(?:standard|std) ?err(?:or)?|sem?",
  variance: "variance|var",
  median: "median[ae]?|médiane|медиана|中位数|中央値",
  min: "minim(?:um|a)|min|最小[值値]?",
  max: "maxim(?:um|a)|max|最大[值値]?",
  total: "(?:sub[ -]?)?total[se]?|sums?|summe|somme|gesamt|totaal|итого|всего|合[计計]|总计",
  count: "count|n|anzahl",
  other: "range|iqr|interquartile|quartile|q[13]|ci|cv|mode|geomean",
};

export type Statistic = keyof typeof spellings;
const statistics = Object.keys(spellings) as Statistic[];

const naming = new RegExp(`(?<![a-zà-ÿа-я])(?:(${Object.values(spellings).join(")|(")}))(?![a-zà-ÿа-я])`, "g");
const filler = /\b(grand|overall|group|arithmetic|values?|and|of|all|9[059] ?%)|= ?\d+|[^\p{L}\d]/gu;
/** A colon, a technical term, or two statistics in one, as in "Mean (SD)". */
const unmistakable = /:$|^grand|dev|err|abw|[a-z] ?[([±+/]|^min ?[-–]/;
/** These are also people's names or initials. */
const personal = /^(means?|ave|max|maxima|min|sum|count|mode|\w\w?|sem|var)$/;

export interface SummaryLabel {
  row: number;
  column: number;
  statistic: Statistic;
  /** "certain" labels nothing else. "qualified" has other words, as "Mean of cases" and "Total gastrectomy" have. */
  wording: "certain" | "word" | "name" | "qualified";
}

type Meaning = Pick<SummaryLabel, "statistic" | "wording">;

function meaningOf(cell: string): Meaning | undefined {
  const key = cellText(cell).toLowerCase().replaceAll(".", "");
  const [first] = key.matchAll(naming);
  if (!first || isMissing(key)) return undefined;
  const statistic = statistics.find((_, i) => first[i + 1])!;
  if (key.replace(naming, "").replace(filler, "") !== "") return { statistic, wording: "qualified" };
  return { statistic, wording: unmistakable.test(key) ? "certain" : personal.test(key) ? "name" : "word" };
}

const mayName = new RegExp(`(?:^|[^a-z])(?:${Object.values(spellings).join("|")}|s\\.[de])(?![a-z])`, "i");

/** A quick test that passes over most cells, such as 12.5 and P0042, but not Q1 or "Mean of group 2". */
function isNumberOrCode(cell: string): boolean {
  const isDigit = (at: number): boolean => cell.charCodeAt(at) >= 48 && cell.charCodeAt(at) <= 57;
  return isDigit(cell.length - 1) && (cell.charCodeAt(0) <= 57 || isDigit(cell.length - 3));
}

/** A row's label is among its first cells. */
const cellsInspected = 3;
/** A word in more rows than this is a value of its column, and no table has more kinds of label. */
const [mostRows, mostKinds] = [10_000, 100];

export class SummaryLabels {
  readonly #kinds = new Map<string, SummaryLabel[]>();
  /** Texts already seen, which spares a column of categories the search. */
  readonly #meanings = new Map<string, Meaning | null>();

  inspect(row: number, cells: RawCell[]): void {
    for (let column = 0, left = cellsInspected; column < cells.length && left > 0; column++) {
      const cell = cells[column] ?? "";
      if (cell !== "") left--;
      if (typeof cell !== "string" || cell === "" || cell.length > 40) continue;
      if (isNumberOrCode(cell)) continue;
      let meaning = this.#meanings.get(cell);
      if (meaning === undefined) {
        meaning = (mayName.test(cell) && meaningOf(cell)) || null;
        if (this.#meanings.size < 1000) this.#meanings.set(cell, meaning);
      }
      if (meaning) this.#note({ row, column, ...meaning });
    }
  }

  #note(label: SummaryLabel): void {
    const kind = `${label.column} ${label.statistic} ${label.wording === "qualified"}`;
    if (!this.#kinds.has(kind) && this.#kinds.size < mostKinds) this.#kinds.set(kind, []);
    const labels = this.#kinds.get(kind);
    if (labels && labels.length <= mostRows) labels.push(label);
  }

  /** Each list holds the labels of one column that name one statistic. */
  get kinds(): SummaryLabel[][] {
    return [...this.#kinds.values()].filter((labels) => labels.length <= mostRows);
  }
}
