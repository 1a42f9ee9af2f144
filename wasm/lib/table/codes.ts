// Numbers such as 999 and -99, which many files hold in place of a missing value.

export interface FarCodes {
  /** From the lowest. */
  codes: number[];
  /** The range of the other values. */
  least: number;
  most: number;
}

const codeDigits = /^(9+[78]?|88+|77+|666+)(\.9+)?$/;
const looksLikeCode = (value: number): boolean =>
  codeDigits.test(String(Math.abs(value))) || value === -1 || value === -7 || value === -8;
/** Other codes, such as 9 or 88, are often a small sample's greatest value by chance. */
const isPlainCode = (value: number): boolean => Math.abs(value) > 600 || Math.abs(value) === 99;

const isWhole = (values: Float64Array): boolean => values.every((value) => !(value % 1));

function rangeWithout(values: Float64Array, codes: number[]): [least: number, most: number] {
  let [least, most] = [Infinity, -Infinity];
  for (let row = 0; row < values.length; row++) {
    const value = values[row]!;
    if ((value < least || value > most) && Number.isFinite(value) && !codes.includes(value)) {
      least = Math.min(least, value);
      most = Math.max(most, value);
    }
  }
  return [least, most];
}

function standsApart(values: Float64Array, code: number, least: number, most: number): boolean {
  const gap = Math.max(least - code, code - most);
  const count = values.reduce((sum, value) => sum + Number(value === code), 0);
  if (code < 0 && least >= 0) {
    // -1, 0, 1 is a scale, and so are -1 and 1 alone.
    const onScale = code === -1 && (least === most || (most === 1 && isWhole(values)));
    return !onScale && (isPlainCode(code) || count > 1 || values.length > 10);
  }
  if (gap <= Math.max(Math.abs(code) / 10, 2)) return false;
  const width = most - least;
  if (isPlainCode(code)) return gap > width / (count > 2 ? 6 : 3);
  return count > 1 ? gap > width / 2 : gap > width && values.length > 20 && isWhole(values);
}

/** The values that look like such codes, are the column's extremes, and stand far from the rest. */
export function farCodes(values: Float64Array): FarCodes | undefined {
  // Codes are peeled off from the outside in, since a file may use both 888 and 999.
  const peeled: number[] = [];
  let range = rangeWithout(values, peeled);
  let codes: number[] = [];
  for (let ends; (ends = range.filter(looksLikeCode)).length > 0;) {
    const inner = rangeWithout(values, [...peeled, ...ends]);
    if (inner[0] > inner[1]) break;
    peeled.push(...ends);
    range = inner;
    for (const end of ends.filter((each) => standsApart(values, each, ...inner)))
      codes = [...codes, ...peeled.filter((each) => (end < inner[0] ? each <= end : each >= end))];
  }
  if (codes.length === 0) return undefined;
  const [least, most] = rangeWithout(values, codes);
  return { codes: [...new Set(codes)].toSorted((a, b) => a - b), least, most };
}
