// How a calculator is shown, as opposed to what it computes.
import { type Settings, without } from "./settings.ts";

export const labelNames = ["caseLabel", "controlLabel", "markerLabel"] as const;
const layoutNames = ["controls", "show", "plotHeight"];
export const presentationNames = [...layoutNames, ...labelNames];

/** In CSS pixels. */
export const plotHeights = { least: 140, usual: 270, most: 900 };

/** A teacher's names for the two groups and the marker. */
export type Labels = Partial<Record<(typeof labelNames)[number], string>>;

export interface Presentation {
  labels: Labels;
  plotHeight: number;
  hasControl(name: string): boolean;
  /** `family` is a shorthand that includes the panel, such as "charts". */
  hasPanel(id: string, family?: string): boolean;
}

export const longestLabel = 60;

export function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** No list means everything. Names may be spelled as attributes or as parameters. */
function listed(text: string | undefined): (name: string) => boolean {
  if (text === undefined) return () => true;
  const names = new Set(text.split(/[\s,]+/).map(kebabCase));
  return (name) => names.has(kebabCase(name));
}

export function readPresentation(entries: Settings): Presentation {
  const shown = listed(entries["show"]);
  const labels = labelNames.map((name) => [name, entries[name]?.trim().slice(0, longestLabel) || undefined]);
  return {
    labels: Object.fromEntries(labels) as Labels,
    plotHeight: Math.min(
      plotHeights.most,
      Math.max(plotHeights.least, Math.round(Number(entries["plotHeight"])) || plotHeights.usual),
    ),
    hasControl: listed(entries["controls"]),
    hasPanel: (id, family = id) => shown(id) || shown(family),
  };
}

/** For a link to the full page, which keeps an embed's settings and names. */
export function withoutLayout(entries: Settings): Settings {
  return without(entries, layoutNames);
}

/** Sorts a link's entries, or an element's attributes, into the two kinds. */
export function separate(entries: Settings): { settings: Settings; presentation: Settings } {
  const part = (wanted: boolean): Settings =>
    Object.fromEntries(Object.entries(entries).filter(([name]) => presentationNames.includes(name) === wanted));
  return { settings: part(false), presentation: part(true) };
}
