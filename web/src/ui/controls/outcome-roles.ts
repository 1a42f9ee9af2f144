// The part that each value of the outcome plays.
import { type ColumnOutline, levelKey } from "aucalc";
import { html, type TemplateResult } from "lit-html";
import { people } from "../../figure/format.ts";
import { event, printNames, unseenValuesOrNone } from "../../params/data-kinds.ts";
import { namesIn } from "../../params/list-text.ts";
import { readOr } from "../../params/number-text.ts";
import type { Host } from "../host.ts";
import type { Field } from "./number-field.ts";
import { type Options, select } from "./select.ts";

/** With follow-up, a control is someone who is censored. */
type Role = "case" | "control" | "competing" | "out" | "";
type Levels = NonNullable<ColumnOutline["levels"]>;

const includes = (list: string[], label: string): boolean => list.some((each) => levelKey(each) === levelKey(label));

/** Where no value marks controls and only one is still open, it must be that one. */
function withLastAsControls(roles: Role[]): Role[] {
  const forced = !roles.includes("control") && roles.filter((role) => role === "").length === 1;
  return roles.map((role) => role || (forced ? "control" : ""));
}

function optionsFor(levels: Levels, followed: boolean): Options {
  const names = followed
    ? { case: "Event", competing: "Competing", control: "Censored" }
    : { case: "Cases", control: "Controls" };
  return Object.entries({ ...names, ...(levels.length > 2 && { out: "Left out" }) });
}

export function eventControl(field: Field, levels: Levels, host: Host): TemplateResult {
  const { outcome, time, nonevent, competing } = host.settings;
  const cases = readOr(() => event.parse(field.text), []);
  const [controls, rivals] = [namesIn(nonevent), time ? namesIn(competing) : []];
  // Settings name only the cases and the controls, so roles wait here until every value has one.
  const keyFor = (text: string): string => `roles ${outcome} ${text} ${levels.map(({ label }) => label)}`;
  const waiting = controls.length === 0 ? (host.recall(keyFor(field.text))?.split(",") as Role[]) : undefined;
  const roleOf = (label: string, i: number): Role => {
    if (includes(cases, label)) return "case";
    if (includes(rivals, label)) return "competing";
    if (controls.length > 0) return includes(controls, label) ? "control" : "out";
    return time && cases.length > 0 ? "control" : (waiting?.[i] ?? "");
  };
  const shown = withLastAsControls(levels.map(({ label }, i) => roleOf(label, i)));
  const assign = (index: number, role: Role): void => {
    const next =
      levels.length === 2
        ? shown.map((_, i): Role => (i === index ? role : role === "case" ? "control" : "case"))
        : withLastAsControls(shown.with(index, role));
    const having = (...wanted: Role[]): string[] =>
      levels.filter((_, i) => wanted.includes(next[i]!)).map(({ label }) => label);
    const [text, others] = [event.print(having("case")), having("control", "competing")];
    const settled = !next.includes("") && others.length > 0;
    host.remember(keyFor(text), settled ? undefined : next.join());
    host.replace({
      ...host.settings,
      event: text,
      nonevent: settled && (levels.length > 2 || levels[1]?.label === "") ? printNames(others) : "",
      competing: time ? unseenValuesOrNone.print(having("competing")) : "",
    });
  };
  const options = optionsFor(levels, Boolean(time));
  const row = ({ label, count }: Levels[number], i: number): TemplateResult =>
    html`<div class="entry level">
      <span>${label || "Empty"} <small>(${people(count)})</small></span
      >${select({ ...field, id: `event-${i + 1}`, label: `Rows with ${label || "an empty cell"}`, text: shown[i]!, invalid: field.invalid && shown[i] === "", set: (role) => assign(i, role as Role) }, options)}
    </div>`;
  return html`${levels.map(row)}`;
}
