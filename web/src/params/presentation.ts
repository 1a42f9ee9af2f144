// How a calculator is shown, as opposed to what it computes.
import { type Section, sectionOf } from "../figure/sections.ts";
import { type Form, type Settings, without } from "./settings.ts";

export const labelNames = ["caseLabel", "controlLabel", "markerLabel"] as const;
const layoutNames = ["controls", "controlList", "show", "plotHeight", "at", "present"];
export const presentationNames = [...layoutNames, "sections", ...labelNames];

/** In CSS pixels. */
export const plotHeights = { least: 140, usual: 270, most: 900 };

/** A teacher's names for the two groups and the marker. */
export type Labels = Partial<Record<LabelName, string>> & {
  /** Without such names, a case in follow-up has an event rather than a disease. */
  followed?: boolean;
};
export type LabelName = (typeof labelNames)[number];

export interface Presentation {
  labels: Labels;
  plotHeight: number;
  hasControl(name: string): boolean;
  /** `family` is a shorthand that includes the panel, such as "charts". */
  hasPanel(id: string, family?: string): boolean;
  /** Whether its author picked the panels. Then none is folded away. */
  picked: boolean;
  isOpen(section: string): boolean;
  /** The panel or section that the page opens on. */
  at: string | undefined;
  /** The chart that fills the screen. */
  presented: string | undefined;
}

export const longestLabel = 60;

export function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** No list means everything, as "all" does. Names may be spelled as attributes or as parameters. */
function listed(text: string | undefined): (name: string) => boolean {
  if (text === undefined || text === "all") return () => true;
  const names = new Set(text.split(/[\s,]+/).map(kebabCase));
  return (name) => names.has(kebabCase(name));
}

export function readPresentation(entries: Settings, sections: readonly Section[] = []): Presentation {
  const { show = "all", at } = entries;
  const [shown, opened] = [listed(show), listed(entries["sections"] ?? "")];
  const holder = (panel: string): string => sectionOf(sections, panel)?.id ?? panel;
  const labels = labelNames.map((name) => [name, entries[name]?.trim().slice(0, longestLabel) || undefined]);
  return {
    labels: Object.fromEntries(labels) as Labels,
    plotHeight: Math.min(
      plotHeights.most,
      Math.max(plotHeights.least, Math.round(Number(entries["plotHeight"])) || plotHeights.usual),
    ),
    hasControl: listed(entries["controlList"] ?? entries["controls"]),
    hasPanel: (id, family = id) => shown(id) || shown(family) || shown(holder(id)),
    picked: show !== "all",
    isOpen: (section) => opened(section) || (at !== undefined && holder(at) === section),
    at,
    presented: entries["present"],
  };
}

/** The name of the list of controls. A view may count `controls` of its own: the people without the disease. */
export function controlListName(form: Form | undefined): string {
  return form?.parameters.some(({ name }) => name === "controls") ? "controlList" : "controls";
}

/** With nothing at all, `controls` is an empty list. */
const emptyCount = " ";

/** The name under which an entry is kept. In such a view, `controls` is the list only if it names parameters. */
export function entryName(form: Form | undefined, name: string, text: string): string {
  const isParameter = (word: string): boolean =>
    word === "" || Boolean(form?.parameters.some((each) => kebabCase(each.name) === kebabCase(word)));
  const isList = name === "controls" && text !== emptyCount && text.split(/[\s,]+/).every(isParameter);
  return isList ? controlListName(form) : name;
}

/** The reverse of `separate`. A count of controls that would be read as the list is written as an empty count. */
export function combine(form: Form | undefined, settings: Settings, presentation: Settings): Settings {
  const { controls } = settings;
  const mistakable = controls !== undefined && entryName(form, "controls", controls) !== "controls";
  return { ...settings, ...(mistakable && { controls: emptyCount }), ...presentation };
}

export function isPresentation(form: Form | undefined, name: string): boolean {
  return presentationNames.includes(name) && (name !== "controls" || controlListName(form) === name);
}

/** For a link to the full page, which keeps an embed's settings and names. */
export function withoutLayout(form: Form | undefined, entries: Settings): Settings {
  return without(
    entries,
    layoutNames.filter((name) => isPresentation(form, name)),
  );
}

/** Sorts a link's entries, or an element's attributes, into the two kinds. */
export function separate(form: Form | undefined, entries: Settings): { settings: Settings; presentation: Settings } {
  const named = Object.entries(entries).map(([name, text]) => [entryName(form, name, text), text] as const);
  const part = (wanted: boolean): Settings =>
    Object.fromEntries(named.filter(([name]) => isPresentation(form, name) === wanted));
  return { settings: part(false), presentation: part(true) };
}
