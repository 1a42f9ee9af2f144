// What a table leaves open, one question at a time. The library asks about the cells themselves.
import type { Outline } from "aucalc";
import { columnsIn, type Form, type Problem, type Settings, type Values } from "../../params/settings.ts";
import { examples } from "../examples/index.ts";
import type { Profile, View } from "../view.ts";
import { columnNamed } from "./columns.ts";
import { designQuestion } from "./design.ts";
import { followUpQuestion, withTimeUnit } from "./follow-up.ts";
import { listsStudies } from "./layout.ts";
import { markerQuestion } from "./markers.ts";
import { outcomeQuestion, withOutcome } from "./outcome.ts";
import { studiesQuestion } from "./studies.ts";

const filled = (settings: Settings, starts: Settings): Settings => ({
  ...settings,
  ...Object.fromEntries(Object.entries(starts).filter(([name]) => settings[name] === "")),
});

/** Fills in the empty fields that need no question. */
export function settled(view: View, given: Settings, outline: Profile): Settings {
  if (!("outcome" in given)) return { ...given, ...view.data!.firstColumns(given, outline) };
  if (!given["outcome"] && listsStudies(outline)) return given;
  const own = examples.get(given["example"] ?? "")?.settings ?? {};
  const { outcome = "", event = "" } = ["", own["outcome"]].includes(given["outcome"]) ? own : {};
  // Another example opens with its own columns. Once they are chosen, a field that is empty was emptied on purpose.
  const starts = given["event"] || given["models"] ? {} : own;
  const settings = withTimeUnit(withOutcome(filled(given, { ...starts, outcome, event }), outline));
  return settings["outcome"] ? filled(settings, view.data!.firstColumns(settings, outline)) : settings;
}

export function openQuestion(form: Form, settings: Settings, values: Values, outline: Outline): Problem | undefined {
  if (!("outcome" in settings)) return studiesQuestion(values, outline);
  const inForce = form.parameters.filter(({ name }) => name in settings);
  const inUse = columnsIn(form, values).map((name) => columnNamed(outline, name)?.name ?? name);
  return (
    outcomeQuestion(settings, outline) ??
    (settings["event"] ? (designQuestion(values, outline, inUse) ?? followUpQuestion(values, outline)) : undefined) ??
    markerQuestion(inForce, values, outline, inUse)
  );
}
