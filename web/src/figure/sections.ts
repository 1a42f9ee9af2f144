// Which of a figure's charts and tables are open, and which stand in named sections.
import type { Panel } from "./charts.ts";
import type { Figure } from "./types.ts";

export interface Section {
  /** Its name in links. No panel may have it. */
  id: string;
  title: string;
  /** The ids of its charts and tables. One that ends in "-" stands for all that start so. */
  panels: string[];
}

export type Panels = Pick<Figure, "charts" | "tables">;

export function sectionOf(sections: readonly Section[], panel: string): Section | undefined {
  return sections.find(({ panels }) => panels.some((id) => (id.endsWith("-") ? panel.startsWith(id) : panel === id)));
}

/** A panel that no section names is open. A section of which the figure has no panel is left out. */
export function arrange(
  sections: readonly Section[],
  { charts, tables }: Panels,
): { open: Panels; folded: (Section & Panels)[] } {
  const placeOf = ({ id, section }: Panel): string | undefined => section ?? sectionOf(sections, id)?.id;
  const within = (section: Section | undefined): Panels => ({
    charts: charts.filter((panel) => placeOf(panel) === section?.id),
    tables: tables.filter((panel) => placeOf(panel) === section?.id),
  });
  return {
    open: within(undefined),
    folded: sections
      .map((section) => ({ ...section, ...within(section) }))
      .filter((section) => section.charts.length + section.tables.length > 0),
  };
}
