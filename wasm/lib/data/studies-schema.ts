// The parameters of `studies`, and the headings that need no question.
import { choice, type Given, label, list, number, optional, text } from "../schema.js";

const column = optional(text);

export const studiesSchema = {
  /** What to pool. By default the four counts, unless only the AUC is there. */
  pool: optional(choice("counts", "auc")),
  /** The columns of true positives, false negatives, false positives and true negatives. If neither they nor `auc` are named, all columns are found by their usual headings. */
  tp: column,
  fn: column,
  fp: column,
  tn: column,
  /** The column of AUCs. Each needs its `se`, or else `aucLow` and `aucHigh`, or else `people` and `cases`. */
  auc: column,
  se: column,
  aucLow: column,
  aucHigh: column,
  people: column,
  cases: column,
  /** The columns that name each study. */
  label: column,
  year: column,
  /** A column that sorts the studies into subgroups. */
  group: column,
  /** The studies to leave out, by their names in the result. */
  omit: optional(list(label)),
  /** Up to three, for the summary of findings. By default, the studies' median. */
  prevalences: optional(list(number)),
  /** For cells such as 1,250, where the file does not settle it. */
  decimalMark: optional(choice("point", "comma")),
};

export interface StudiesParameters extends Given<typeof studiesSchema> {}

/** The columns that hold each kind of study's figures. */
export const studyFigures = {
  counts: ["tp", "fn", "fp", "tn"],
  auc: ["auc", "se", "aucLow", "aucHigh", "people", "cases"],
} as const;

type Role = (typeof studyFigures)["counts" | "auc"][number] | "label" | "year";

const area = "(auc|auroc|aucroc|rocauc|cstat|cstatistic|cindex|areaunder(the)?(roc)?curve)";
const limit = (side: string): string => `${area}?(95)?(ci|cl)?(${side})(95)?(ci|cl|limit|bound)?(95)?${area}?`;
const cell = (short: string, long: string): string => `(n|no|number)?(of)?(${short}|${long}s?(${short})?)n?`;

/** Patterns for a heading's letters and digits. Where a role has several, the first that matches is taken. */
const headings: Record<Role, string[]> = {
  tp: [cell("tp", "truepos(itive)?")],
  fn: [cell("fn", "falseneg(ative)?")],
  fp: [cell("fp", "falsepos(itive)?")],
  tn: [cell("tn", "trueneg(ative)?")],
  auc: [`${area}((95)?ci)?`],
  se: [`${area}?(se|stderr(or)?|standarderror)(of)?${area}?`],
  aucLow: [limit("low|lower|lo|lb|ll|lcl|lci"), "(95)?(ci|confidenceinterval)"],
  aucHigh: [limit("high|upper|hi|ub|ul|ucl|uci")],
  people: ["n|total|ntotal|totaln|people|patients|participants|samplesize"],
  cases: ["(n|no|number)?(of)?(cases|events|diseased)"],
  label: ["study(name|label)?|(first)?authors?(year)?", "studyid|names?|label|reference|citation|trial|cohort", "id"],
  year: ["(publication)?year"],
};

/** The columns whose headings say what they hold. A heading that two columns could answer to names neither. */
export function studyColumns(names: readonly string[]): Partial<Record<Role, string>> {
  const keys = names.map((name) => name.toLowerCase().replace(/[^\p{L}\d]/gu, ""));
  const found = Object.entries(headings).flatMap(([role, patterns]) => {
    const matches = patterns
      .map((pattern) => names.filter((name, i) => new RegExp(`^(${pattern})$`).test(keys[i]!) && !isRate(role, name)))
      .find(({ length }) => length > 0);
    return matches && (matches.length === 1 || role === "label") ? [[role, matches[0]]] : [];
  });
  const columns = Object.fromEntries(found) as Partial<Record<Role, string>>;
  // Beside a specificity, "Se" is a sensitivity.
  if (keys.includes("sp")) delete columns.se;
  return columns;
}

const isRate = (role: string, name: string): boolean => role.length === 2 && name.includes("%");

/** Each study's name, from the text of its label and year. No two are the same. */
export function studyNames(parts: readonly (readonly string[])[]): string[] {
  const taken = new Set<string>();
  return parts.map(([given = "", year = ""], row) => {
    const own = /^\d*$/.test(given) ? `Study ${given || row + 1}` : given;
    const stem = own.includes(year) ? own : `${own} ${year}`;
    let name = stem;
    for (let copy = 2; taken.has(name); copy++) name = `${stem} (${copy})`;
    taken.add(name);
    return name;
  });
}
