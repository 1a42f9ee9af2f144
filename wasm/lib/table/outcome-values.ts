// What a column's values say of who the cases are.
import { type Level, levelKey, type Levels, noLevel } from "./levels.js";

/** Pairs of values in which the first can only mean the event. */
const plainPairs = [
  ["1", "0"],
  ["true", "false"],
  ["yes", "no"],
  ["y", "n"],
  ["case", "control"],
  ["cases", "controls"],
  ["positive", "negative"],
  ["pos", "neg"],
];

/** The values for a case and a control, where they are plain. Any others are the user's to place. */
export function plainPair(levels: Level[]): [Level, Level] | undefined {
  const keys = levels.map(({ label }) => levelKey(label));
  // 0, 1 and 2 are a scale, but 9 or -1 beside 0 and 1 is a code.
  if (keys.some((key) => Number(key) > 1 && Number(key) < 7)) return undefined;
  const pair = plainPairs.find((each) => each.every((key) => keys.includes(key)));
  const isPlain = pair && keys.length <= 4 && !keys.some((key) => /^-?\d*\.\d/.test(key));
  return isPlain ? [levels[keys.indexOf(pair[0]!)]!, levels[keys.indexOf(pair[1]!)]!] : undefined;
}

/** The values that spell yes, and those that spell no, where a column mixes spellings such as yes and Y. */
export function mixedSpellings(levels: Level[]): [cases: Level[], controls: Level[]] | undefined {
  const spelling = (side: 0 | 1): Level[] =>
    levels.filter(({ label }) => plainPairs.some((pair) => pair[side] === levelKey(label)));
  const [cases, controls] = [spelling(0), spelling(1)];
  return cases.length * controls.length > 1 ? [cases, controls] : undefined;
}

/** A column that marks some rows and leaves the others empty has two values. The empty one's label is "". */
export function withEmptyAsValue({ levels, of }: Levels): Levels {
  const empty = of.length - (levels[0]?.count ?? 0);
  if (levels.length !== 1 || empty === 0) return { levels, of };
  return { levels: [...levels, { label: "", count: empty }], of: of.map((level) => (level === noLevel ? 1 : 0)) };
}

const soundsWell = /^(|0|no|not? .*|neg\w*|-|controls?|healthy|normal|benign.*|alive|surviv\w+)$/;
const soundsIll = /^(yes|pos\w*|\+|cases?|patients?|dead|died|malignant|abnormal)$/;

/** For the order in which to offer them, never to choose: by their sound, and then the rarer first. */
export function likelyCasesFirst(levels: Level[]): Level[] {
  const sound = ({ label }: Level): number =>
    Number(soundsWell.test(levelKey(label))) - Number(soundsIll.test(levelKey(label)));
  // Codes such as 1, 2 and 3 usually rise with the disease.
  const graded = levels.length > 2 && levels.every(({ label }) => !Number.isNaN(Number(label)));
  return graded ? levels.toReversed() : levels.toSorted((a, b) => sound(a) - sound(b) || a.count - b.count);
}
