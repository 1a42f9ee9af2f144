// Which column is the outcome. It is taken unasked only where no other could be.
import { type ColumnOutline, levelKey, type Outline, quoted, valueNamed } from "aucalc";
import { event } from "../../params/data-kinds.ts";
import type { Problem, Settings } from "../../params/settings.ts";
import { columnNamed, isBackground, likeliestFirst, valuesOf } from "./columns.ts";
import { layoutRemedies, studiesProblem } from "./layout.ts";

const outcomeWords = "outcome|status|disease|diagnosis|dx|event|case|group|class|label|truth|reference|target|y";
const isCalledOutcome = ({ name }: ColumnOutline): boolean => new RegExp(`^(${outcomeWords})$`, "i").test(name);
const soundsLikeOutcome = ({ name }: ColumnOutline): boolean =>
  new RegExp(`(^|[^a-z])(${outcomeWords}|gold)($|[^a-z])`, "i").test(name);
/** Here, 1 or yes marks the people who are well. */
const namesTheWell = /^(surviv|alive|healthy|normal|benign|control|censor|no[nt]?[^a-z])|free$/i;

const namesAGroup = /^(cases?|controls?|patients|healthy|diseased)$/i;
const riskFactor = /smok|alcohol|history|^trt$|treat|expos/i;

/** A name such as "status (0 = dead, 1 = alive)" says what 1 stands for. */
const meaningOfOne = ({ name }: ColumnOutline): string | undefined => /\b1 ?[=:] ?(\p{L}+)/u.exec(name)?.[1];
const mayMarkTheWell = (column: ColumnOutline): boolean => namesTheWell.test(meaningOfOne(column) ?? column.name);

const hasSheetForEachGroup = ({ sheet = "", sheets }: Outline): boolean => sheets.length > 1 && namesAGroup.test(sheet);

const isPair = (column: ColumnOutline): boolean => valuesOf(column).length === 2;

/** The columns whose few values recur. */
function candidates({ columns, rowCount }: Outline): ColumnOutline[] {
  return columns.filter((column) => {
    const { length } = valuesOf(column);
    return !column.looksLike && length >= 2 && length <= 10 && rowCount >= (length === 2 ? 3 : 2 * length);
  });
}

/** Several numbers are a rating, unless they are two with a code for unknown, or 0 and 1 with one more. */
function isRating(column: ColumnOutline): boolean {
  const values = valuesOf(column).map(({ label }) => Number(label));
  const isPairWithMore =
    values.filter((value) => value >= 0 && value < 7).length === 2 ||
    (values.length === 3 && values.includes(0) && values.includes(1));
  return column.numeric && !isPair(column) && !isPairWithMore && !soundsLikeOutcome(column);
}

function onlyOutcome(outline: Outline): ColumnOutline | undefined {
  if (hasSheetForEachGroup(outline)) return undefined;
  // The only numbers beside a pair are its marker.
  const measured = outline.columns.filter((column) => column.numeric && !column.looksLike && !isPair(column));
  const rivals = candidates(outline).filter(
    (column) => !isBackground(column) && !isRating(column) && !(measured.length === 1 && measured[0] === column),
  );
  const declared = rivals.filter((column) => levelKey(column.event).startsWith("case"));
  const close = rivals.filter((column) => isPair(column) || soundsLikeOutcome(column));
  const named = close.length === 1 ? close.filter(isCalledOutcome) : [];
  const only = [rivals, declared, named].find(({ length }) => length === 1)?.[0];
  return only && riskFactor.test(only.name) ? undefined : only;
}

/** Fills in the outcome and its cases where they cannot be wrong. A table that the user has just opened has an unknown design. */
export function withOutcome(settings: Settings, outline: Outline): Settings {
  const outcome = settings["outcome"] || (onlyOutcome(outline)?.name ?? "");
  const column = columnNamed(outline, outcome);
  const plain = column?.event === undefined || mayMarkTheWell(column) ? "" : event.print([column.event]);
  const design = settings["outcome"] || settings["example"] ? undefined : { samplePrevalence: "unconfirmed" };
  return { ...settings, ...design, outcome, event: settings["event"] || plain };
}

function whichColumn(outline: Outline): Problem {
  const columns = likeliestFirst(
    candidates(outline),
    (column) =>
      4 * Number(isCalledOutcome(column)) +
      Number(soundsLikeOutcome(column)) +
      Number(isPair(column)) +
      2 * Number(column.event !== undefined) -
      3 * Number(riskFactor.test(column.name)) -
      6 * Number(column.empty! > outline.rowCount / 2 && column.levels!.length > 1) -
      9 * Number(isBackground(column)),
  );
  const choices = columns.slice(0, 6).map((column) => {
    const values = valuesOf(column).map(({ label }) => label.slice(0, 20) || "empty");
    return {
      label: `${column.name} (${values.slice(0, 4).join(", ")}${values.length > 4 ? ", …" : ""})`,
      set: { outcome: column.name },
    };
  });
  const layouts = columns.some((column) => isPair(column) && !isBackground(column)) ? [] : layoutRemedies(outline);
  if (columns.length > 0) {
    const more = columns.length > choices.length ? " The others are under Outcome." : "";
    const otherwise = hasSheetForEachGroup(outline)
      ? "If each sheet holds one group, copy them into one sheet, with a column for the group."
      : "If none does, add a column of yes and no to the file.";
    return {
      parameter: "outcome",
      question: "Which column says who has the disease?",
      message: `That is the outcome, against which the marker is judged.${more || ` ${otherwise}`}`,
      remedies: [...choices, ...layouts],
    };
  }
  const sideways = outline.columns.length > Math.max(10, 2 * outline.rowCount);
  const message = `No column sorts its rows into cases and controls, as a column of yes and no would.${sideways ? " If each column is a person, transpose the table, so that each row is one." : ""}`;
  return {
    parameter: "outcome",
    message,
    ...(layouts.length > 0 && { question: "How is this table laid out?", remedies: layouts }),
  };
}

function whichValue({ name, event: marked, levels = [] }: ColumnOutline): Problem {
  const unmarked = levels.find(({ label }) => label !== marked)!.label;
  const remedy = (cases: string, controls: string): { label: string; set: Settings } => ({
    label: `${valueNamed(cases)} marks the cases, and ${valueNamed(controls)} the controls`,
    set: { event: event.print([cases]) },
  });
  return {
    parameter: "event",
    question: "Who are the cases?",
    message: `By its name, ${quoted(name)} may mark the people who are well.`,
    remedies: [remedy(unmarked, marked!), remedy(marked!, unmarked)],
  };
}

const isNamedOnce = ({ levels = [], empty = 0 }: ColumnOutline): boolean =>
  levels.length > 1 && levels.every(({ count }) => count === 1) && empty > levels.length;

/** The library asks about the cases wherever their value is not plain. */
export function outcomeQuestion(settings: Settings, outline: Outline): Problem | undefined {
  if (!settings["outcome"]) return studiesProblem(outline, settings) ?? whichColumn(outline);
  const column = columnNamed(outline, settings["outcome"]);
  if (column && isNamedOnce(column)) {
    return {
      parameter: "outcome",
      message: `${quoted(column.name)} names each group once, and is empty in the other rows. Fill it down, so that every row has its group.`,
    };
  }
  return !settings["event"] && column?.event !== undefined && isPair(column) ? whichValue(column) : undefined;
}
