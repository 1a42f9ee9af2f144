// A view's settings are the texts of its fields, so that whatever was entered stays, valid or not.
import { probablyMeant, quoted, suggestion } from "aucalc";
import type { Kind } from "./kinds.ts";
import { TextError } from "./number-text.ts";
import { inPercent } from "./percent-text.ts";

export type Settings = Readonly<Record<string, string>>;
export type Values = Record<string, unknown>;

export interface Parameter {
  name: string;
  label: string;
  help: string;
  kind: Kind;
  /** The value when none is given. Without one, the parameter may be left empty. */
  initial?: unknown;
  /** What an empty field means. */
  placeholder?: string;
  /** Where its slider rests while the field is empty, for the view's result. */
  resting?: (result: never) => number | undefined;
  /** A rare option, under "More options". With "unset", it comes out once it is given. With "filled", the table gives it, so its value does not open them. */
  folded?: boolean | "unset" | "filled";
  /** Its label says enough, so its help is for screen readers and the docs. */
  terse?: boolean;
  /** For the page alone: the library does not take it. */
  local?: boolean;
  /** The parameter that it makes sense for, or "table". When that changes, this is emptied. */
  of?: string;
  /** It is ignored until these are given too, as one limit of an interval is. */
  needs?: string[];
  /** Unless one of these is among the settings, it has no control and is not read. */
  usedWith?: string[];
  /** The parameter that shares its control, as the other end of a range, and the label of that control. */
  upTo?: { name: string; label: string };
  /** The parameter whose control sets it, where it has none of its own. */
  setThrough?: string;
  /** Whether the control has anything to act on. */
  applies?: (settings: Settings) => boolean;
}

/** Parameters that fix each other, so that only one option's may be given at a time. The first is the default. */
export interface Alternative {
  label: string;
  options: { label: string; names: string[] }[];
}

export interface Form {
  parameters: Parameter[];
  alternatives?: Alternative[];
  /** The worked example, used unless one of its own parameters is given. */
  example?: Settings;
  /** Keeps parameters in step after the user changes one. */
  adjust?: (settings: Settings, changed: string) => Settings;
}

export interface Problem {
  parameter: string;
  message: string;
  /** Where the input is unclear rather than wrong: what its remedies answer. */
  question?: string;
  /** Of a workbook that could not be read. */
  sheet?: string;
  sheets?: string[];
  /** A name that the view does not know, which can only be removed. */
  stray?: string;
  remedies?: { label: string; set: Settings }[];
  /** The view in which this table belongs. */
  onward?: { label: string; view: string; entries: Settings };
}

export function print(parameter: Parameter, value: unknown): string {
  if (value === undefined || value === null) return "";
  return typeof value === "string" ? value : parameter.kind.print(value as never);
}

function isUsed({ usedWith }: Parameter, settings: Settings): boolean {
  return usedWith?.some((name) => name in settings) ?? true;
}

/** Whether a parameter's control has anything to act on. */
export function applies(parameter: Parameter, settings: Settings): boolean {
  return isUsed(parameter, settings) && (parameter.applies?.(settings) ?? true);
}

export function namesOf(alternative: Alternative): string[] {
  return [...new Set(alternative.options.flatMap((option) => option.names))];
}

/** The first option that has room for all that is given. */
export function optionFor(alternative: Alternative, settings: Settings): Alternative["options"][number] | undefined {
  const given = namesOf(alternative).filter((name) => name in settings);
  return alternative.options.find((option) => given.every((name) => option.names.includes(name)));
}

export function without(settings: Settings, names: string[]): Settings {
  return Object.fromEntries(Object.entries(settings).filter(([name]) => !names.includes(name)));
}

export function only(settings: Settings, names: readonly string[]): Settings {
  return Object.fromEntries(Object.entries(settings).filter(([name]) => names.includes(name)));
}

/** Fills in every parameter that was not given, in the form's order. */
export function complete(form: Form, given: Settings): Settings {
  const start = Object.keys(form.example ?? {}).some((name) => name in given) ? given : { ...form.example, ...given };
  const unused = (form.alternatives ?? []).flatMap((alternative) =>
    namesOf(alternative).filter((name) => !optionFor(alternative, start)?.names.includes(name)),
  );
  const used = form.parameters.filter(({ name }) => !unused.includes(name));
  return {
    ...Object.fromEntries(used.map((parameter) => [parameter.name, print(parameter, parameter.initial)])),
    ...start,
  };
}

/** The settings with the givens of another option. One that is new to them has its default. */
export function withOption(form: Form, settings: Settings, alternative: Alternative, names: string[]): Settings {
  const added = form.parameters
    .filter(({ name }) => names.includes(name))
    .map((each) => [each.name, print(each, each.initial)]);
  const others = namesOf(alternative).filter((name) => !names.includes(name));
  return complete(form, { ...(Object.fromEntries(added) as Settings), ...without(settings, others) });
}

/** What a view can use of settings that were made for another. */
export function adoptedBy(form: Form, settings: Settings): Settings {
  const unusable = (form.alternatives ?? []).flatMap((alternative) => {
    const whole = alternative.options.find(({ names }) => names.every((name) => name in settings));
    return namesOf(alternative).filter((name) => !(whole ?? alternative.options[0]!).names.includes(name));
  });
  const strays = Object.keys(settings).filter((name) => !form.parameters.some((each) => each.name === name));
  return without(settings, [...strays, ...unusable]);
}

/** Empties all that depends on a parameter, or on the "table". What has a default returns to it. */
export function emptied(form: Form, settings: Settings, changed: string): Settings {
  const dependents = form.parameters.filter(({ name, of }) => of === changed && settings[name]);
  return dependents.reduce(
    (next, each) => emptied(form, { ...next, [each.name]: print(each, each.initial) }, each.name),
    settings,
  );
}

/** Sets one parameter, and drops any that it rules out. */
export function withSetting(form: Form, settings: Settings, name: string, text: string): Settings {
  let next: Settings = { ...settings, [name]: text };
  for (const alternative of form.alternatives ?? []) {
    const kept = optionFor(alternative, next) ?? alternative.options.find((option) => option.names.includes(name));
    if (kept)
      next = without(
        next,
        namesOf(alternative).filter((each) => !kept.names.includes(each)),
      );
  }
  return form.adjust?.(next, name) ?? next;
}

function strayProblem(form: Form, stray: string): Problem {
  const names = form.parameters.map(({ name }) => name);
  const message = `This view has no setting ${quoted(stray)}. ${suggestion(stray, names)}`;
  return { parameter: probablyMeant(stray, names) ?? stray, message, stray };
}

const allowedIn = (kind: Kind): string =>
  kind.control === "number" && kind.percent ? inPercent(kind.allowed) : kind.allowed.replaceAll("`", "");

export function parse(form: Form, settings: Settings): { values: Values; problems: Problem[] } {
  const values: Values = {};
  const problems: Problem[] = [];
  for (const [name, text] of Object.entries(settings)) {
    const parameter = form.parameters.find((each) => each.name === name);
    if (parameter && !isUsed(parameter, settings)) continue;
    try {
      if (!parameter) problems.push(strayProblem(form, name));
      else if (text.trim() !== "") values[name] = parameter.kind.parse(text);
      else if (parameter.initial !== undefined) throw new TextError(`Enter a value: ${allowedIn(parameter.kind)}.`);
    } catch (error) {
      if (!(error instanceof TextError)) throw error;
      problems.push({ parameter: name, message: error.message });
    }
  }
  const idle = form.parameters.filter(({ needs = [] }) => needs.some((other) => !settings[other]?.trim()));
  for (const { name } of idle) delete values[name];
  return { values, problems };
}

export function libraryValues(form: Form, values: Values): Values {
  return Object.fromEntries(
    form.parameters.filter(({ name, local }) => !local && name in values).map(({ name }) => [name, values[name]]),
  );
}

/** The names of the table's columns that these values use. */
export function columnsIn(form: Form, values: Values): string[] {
  const naming = form.parameters.filter(
    ({ name, kind }) => name in values && ["column", "columns", "models"].includes(kind.control),
  );
  return [...new Set(naming.map(({ name }) => values[name]).flat(2) as string[])];
}

/** Valid entries in their standard spelling, and the others as they were typed. */
export function canonical(form: Form, settings: Settings): Settings {
  const { values } = parse(form, settings);
  const printed = form.parameters
    .filter(({ name }) => name in values)
    .map((each) => [each.name, print(each, values[each.name])]);
  const idle = form.parameters.filter(
    ({ name, local, kind }) => (kind.control === "answer" || (local && kind.control === "none")) && !settings[name],
  );
  return without(
    { ...settings, ...(Object.fromEntries(printed) as Settings) },
    idle.map(({ name }) => name),
  );
}
