// Finds the row of column names, below any titles.
import { cellText, isBlankAmongNumbers, isMissing, type RawCell, readLimit, readNumeral, saysNothing } from "./cell.js";

/** How many of a table's first rows `findHeader` should be shown. */
export const rowsToInspect = 120;
const deepestHeader = 40;

type Content = "empty" | "number" | "missing" | "text";

function contentOf(key: string): Content {
  if (key === "") return "empty";
  if (isMissing(key) || isBlankAmongNumbers(key) || saysNothing(key)) return "missing";
  return readNumeral(key) || readLimit(key) ? "number" : "text";
}

interface Header {
  /** Of the row of names or, if there is none, of the first row of data. */
  index: number;
  named: boolean;
  firstData: number;
}

const plainUnit = /^([([].*[)\]]|\S{1,5}\/\S{1,4}|%|years?|months?|days?|kg|cm|mm|mmhg)$/;

/** Units have no number and no mark of a missing one. Under a column of labels they have at most a dash or a bracket. */
function isUnitsRow(keys: string[], numeric: number[]): boolean {
  const isUnit = (key: string, column: number): boolean =>
    /^(|[-–—]+|[([].*[)\]])$/.test(key) || (numeric.includes(column) && contentOf(key) === "text");
  return numeric.length > 0 && keys.every(isUnit);
}

/** Undefined if no row has two cells. */
export function findHeader(rows: RawCell[][]): Header | undefined {
  // A few columns tell as much as thousands.
  const keys = rows.map((row) => row.slice(0, 200).map((cell) => cellText(cell).toLowerCase()));
  const contents = keys.map((row) => row.map(contentOf));
  const filled = contents.map((row) => row.filter((content) => content !== "empty").length);
  const candidates = filled.flatMap((count, index) => (count >= 2 ? [index] : []));
  if (candidates.length === 0) return undefined;

  const body = candidates.slice(Math.floor(candidates.length / 2));
  const fullest = Math.max(...body.map((index) => filled[index]!));
  const wide = candidates.filter((index) => filled[index]! >= 0.6 * fullest);
  const tally = (indices: number[], column: number, content: Content): number =>
    indices.filter((index) => contents[index]![column] === content).length;
  const columns = Array.from({ length: Math.max(...body.map((index) => keys[index]!.length)) }, (_, column) => column);
  const numeric = columns.filter((column) => tally(body, column, "number") > tally(body, column, "text"));
  const among = (index: number, content: Content): number =>
    numeric.filter((column) => contents[index]![column] === content).length;
  // A label that comes again in its column is data. A header repeated whole, as when files are joined, is not.
  const recurring = (index: number): number =>
    keys[index]!.filter(
      (key, column) =>
        contents[index]![column] === "text" &&
        wide.some(
          (other) => other > index && keys[other]![column] === key && keys[other]!.join() !== keys[index]!.join(),
        ),
    ).length;

  // Names stand above numbers as text. Of several such rows, a title or a row of units has fewer cells.
  let best: number | undefined;
  let dataRows = 0;
  for (const index of wide.slice(0, deepestHeader)) {
    if (2 * among(index, "text") > numeric.length && recurring(index) === 0) {
      const repeats = best !== undefined && keys[best]!.join() === keys[index]!.join();
      const afterData = best !== undefined && dataRows > 0 && filled[index - 1] !== 0;
      const moreNumbers = best !== undefined && among(index, "number") > among(best, "number");
      const units = best === index - 1 && numeric.some((column) => plainUnit.test(keys[index]![column] ?? ""));
      if (
        !repeats &&
        !afterData &&
        !moreNumbers &&
        !units &&
        filled[index]! >= (best === undefined ? 0 : filled[best]!)
      )
        [best, dataRows] = [index, 0];
    } else if (++dataRows > 3) break;
  }
  const namedAt = (index: number): Header => {
    const hasUnits = filled[index + 1]! > 0 && isUnitsRow(keys[index + 1]!, numeric);
    return { index, named: true, firstData: index + (hasUnits ? 2 : 1) };
  };
  if (best !== undefined) return namedAt(best);

  const first = wide[0]!;
  // With no numbers to go by, one recurring label proves little: a column "cancer" may hold the value "cancer".
  const labelled = recurring(first) > (numeric.length > 0 ? 0 : filled[first]! / 2);
  const allData = among(first, "text") === 0 && (labelled || !contents[first]!.includes("text"));
  return allData ? { index: first, named: false, firstData: first } : namedAt(first);
}
