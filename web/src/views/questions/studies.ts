// Which columns of a table of studies hold which figures.
import { type Outline, studyColumns, studyFigures } from "aucalc";
import type { Problem, Settings, Values } from "../../params/settings.ts";

export const roleNames = {
  tp: "True positives",
  fn: "False negatives",
  fp: "False positives",
  tn: "True negatives",
  auc: "AUC",
  se: "Standard error",
  aucLow: "Lower limit",
  aucHigh: "Upper limit",
  people: "People",
  cases: "Cases",
  label: "Name",
  year: "Year",
};

export const usualColumns = ({ columns }: Outline): ReturnType<typeof studyColumns> =>
  studyColumns(columns.map(({ name }) => name));

/** The settings that the headings settle. Once the figures have their columns, a field that is empty was emptied on purpose. */
export function recognisedColumns(settings: Settings, outline: Outline): Settings {
  const taken = Object.keys(roleNames).map((role) => settings[role]);
  const found = Object.entries(usualColumns(outline)).filter(
    ([role, name]) => !settings[role] && !taken.includes(name),
  );
  const isFresh = found.some(([role]) => ["auc", ...studyFigures.counts].includes(role));
  const columns: Settings = isFresh ? Object.fromEntries(found) : {};
  const has = (role: string): boolean => Boolean(columns[role] ?? settings[role]);
  const possible = [studyFigures.counts.every(has) && "counts", has("auc") && "auc"].filter((pool) => pool !== false);
  const given = settings["pool"];
  const isKept = given && (!isFresh || possible.length !== 1);
  return { ...columns, pool: isKept ? given : (possible[0] ?? (studyFigures.counts.some(has) ? "counts" : "")) };
}

export function studiesQuestion(values: Values, { columns }: Outline): Problem | undefined {
  if (!values["pool"]) {
    return {
      parameter: "pool",
      question: "What does each study give?",
      message: "Each row must be one study. Headings such as TP, FP, FN and TN, or AUC and SE, need no question.",
      remedies: [
        { label: "The four counts of a 2×2 table", set: { pool: "counts" } },
        { label: "An AUC", set: { pool: "auc" } },
      ],
    };
  }
  const roles = values["pool"] === "auc" ? (["auc"] as const) : studyFigures.counts;
  const open = roles.find((role) => !values[role]);
  if (!open) return undefined;
  const taken = [...roles, "label", "year"].map((role) => values[role]);
  const free = columns.filter(
    ({ name, numeric, countable }) => numeric && countable === (open !== "auc") && !taken.includes(name),
  );
  return {
    parameter: open,
    question: `Which column holds the ${open === "auc" ? "AUCs" : roleNames[open].toLowerCase()}?`,
    message: `${free.length > 0 ? "Every column is under More options." : "None seems to."} If the table lacks it, work it out from the studies’ other figures, and add it.`,
    remedies: free.slice(0, 8).map(({ name }) => ({ label: name, set: { [open]: name } })),
  };
}
