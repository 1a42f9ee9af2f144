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

const riskFactor = /smok|alcohol|history|^trt$|treat|expos/i;

const isPair = (column: ColumnOutline): boolean => valuesOf(column).length === 2;

/** The columns whose few values recur. */
function candidates({ columns, rowCount }: Outline): ColumnOutline[] {
  return columns.filter((column) => {
    const { length } = valuesOf(column);
    return !column.looksLike && length >= 2 && length <= 10 && rowCount >= (length === 2 ? 3 : 2 * length);
  });
}

function onlyOutcome(outline: Outline): ColumnOutline | undefined {
  // Several numbers are a rating, unless their name says otherwise.
  const rivals = candidates(outline).filter(
    (column) => !isBackground(column) && (isPair(column) || !column.numeric || soundsLikeOutcome(column)),
  );
  const declared = rivals.filter((column) => levelKey(column.event).startsWith("case"));
  const close = rivals.filter((column) => isPair(column) || soundsLikeOutcome(column));
  const named = close.length === 1 ? close.filter(isCalledOutcome) : [];
  return [rivals, declared, named].find(({ length }) => length === 1)?.[0];
}

/** Fills in the outcome and its cases where they cannot be wrong. A table that the user has just opened has an unknown design. */
export function withOutcome(settings: Settings, outline: Outline): Settings {
  const outcome = settings["outcome"] || (onlyOutcome(outline)?.name ?? "");
  const column = columnNamed(outline, outcome);
  const plain = column?.event === undefined || namesTheWell.test(column.name) ? "" : event.print([column.event]);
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
      Number(riskFactor.test(column.name)) -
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
    return {
      parameter: "outcome",
      question: "Which column says who has the disease?",
      message: `That is the outcome, against which the marker is judged.${more}`,
      remedies: [...choices, ...layouts],
    };
  }
  const message = "No column sorts its rows into cases and controls, as a column of yes and no would.";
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

/** The library asks about the cases wherever their value is not plain. */
export function outcomeQuestion(settings: Settings, outline: Outline): Problem | undefined {
  if (!settings["outcome"]) return studiesProblem(outline) ?? whichColumn(outline);
  const column = columnNamed(outline, settings["outcome"]);
  return !settings["event"] && column?.event !== undefined && isPair(column) ? whichValue(column) : undefined;
}
