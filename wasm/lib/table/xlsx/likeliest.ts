// Which sheet holds the data, judged by the first rows of each. Summaries and codebooks often come before it.
import { cellText, type RawCell, readNumeral } from "../cell.js";
import { findHeader } from "../header.js";

export interface Glimpse {
  hidden: boolean;
  /** The first rows that hold anything. */
  rows: RawCell[][];
  /** How many there may be in all. Infinite for a sheet that is large and cannot be looked at. */
  length: number;
}

interface Shape<Sheet> {
  sheet: Sheet;
  length: number;
  names: Set<string>;
  /** Each column's filled cells, in lower case. */
  columns: string[][];
  /** Whether several rows hold numbers. */
  measured: boolean;
  /** Whether a column sorts the rows into a few groups, as an outcome does. */
  grouped: boolean;
}

function shapeOf<Sheet extends Glimpse>(sheet: Sheet): Shape<Sheet> {
  const header = findHeader(sheet.rows);
  const keys = sheet.rows.map((row) => row.map((cell) => cellText(cell).toLowerCase()));
  const records = header ? keys.slice(header.firstData).filter((row) => row.filter(Boolean).length > 1) : [];
  const columns = (records[0] ?? []).map((_, i) => records.map((row) => row[i]!).filter(Boolean));
  return {
    sheet,
    length: keys.length === 0 ? sheet.length : (sheet.length * records.length) / keys.length,
    names: new Set(header?.named ? keys[header.index] : []),
    columns,
    measured: sheet.length === Infinity || records.filter((row) => row.some((key) => readNumeral(key))).length > 3,
    grouped: columns.some((cells) => {
      const groups = new Set(cells).size;
      // A sorted outcome may show only one value so far.
      const seen = groups > 1 || sheet.length > keys.length;
      return seen && cells.length > records.length / 2 && groups <= Math.min(5, cells.length / 2);
    }),
  };
}

/** A codebook, or a table of results, has a column that lists the data's variables. */
function describes({ columns }: Shape<Glimpse>, { names, grouped }: Shape<Glimpse>): boolean {
  return (
    grouped &&
    columns.some((cells) => {
      const listed = new Set(cells.filter((key) => names.has(key) && !readNumeral(key))).size;
      return listed >= 2 && 2 * listed >= new Set(cells).size && 3 * listed >= cells.length;
    })
  );
}

/** A sheet this long is no summary, however long the others are. */
const longestSummary = 50;
/** Every sheet is held against this many, so that the work does not grow with the square of their number. */
const mostCompared = 10;

function outweighs(other: Shape<Glimpse>, shape: Shape<Glimpse>): boolean {
  if ((other.grouped || other.sheet.length === Infinity) && !shape.grouped) return other.length > shape.length;
  const alike = other.measured && other.grouped === shape.grouped;
  return alike && shape.length < longestSummary && other.length > 4 * shape.length;
}

/** The first sheet in view that holds measurements and is not about another, or else the longest. */
export function likeliest<Sheet extends Glimpse>(sheets: Sheet[]): Sheet | undefined {
  const shown = sheets.some(({ hidden }) => !hidden) ? sheets.filter(({ hidden }) => !hidden) : sheets;
  if (shown.length < 2) return shown[0];
  const shapes = shown.map(shapeOf);
  const isAbout = (shape: Shape<Sheet>): boolean =>
    shapes.slice(0, mostCompared).some((other) => other !== shape && describes(shape, other));
  const tables = shapes.filter((shape) => !isAbout(shape));
  const first = tables.find((shape) => shape.measured && !tables.some((other) => outweighs(other, shape)));
  const [longest] = tables.toSorted((a, b) => b.length - a.length || b.sheet.length - a.sheet.length);
  return (first ?? longest)?.sheet ?? shown[0];
}
