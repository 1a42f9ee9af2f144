// The kinds of file that a figure can be saved as.
import fonts from "virtual:pdf-fonts";
import { listed } from "aucalc";
import { chartNumbers } from "../../figure/chart-table.ts";
import type { Chart } from "../../figure/charts.ts";
import { csvOf } from "../../figure/spreadsheet.ts";
import { csvFile } from "./deliver.ts";
import { letterOf } from "./figure-style.ts";
import { pdfOf, unprintable } from "./pdf.ts";
import type { Picture } from "./picture.ts";
import { canvasOf, pngOf } from "./png.ts";
import { selectable } from "./selectable.ts";
import { svgOf } from "./svg.ts";

export interface Format {
  label: string;
  /** What follows the view's name in the file's. */
  name: string;
  /** The file, or why there is none. */
  file(): Promise<Blob | string>;
  /** What to offer where the host lets nothing be saved. */
  byHand?(): unknown;
}

function refusal(characters: string[]): string {
  const named = characters
    .slice(0, 5)
    .map((each) => `“${each}” (U+${each.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0")})`);
  const all = characters.length > 5 ? [...named, `${characters.length - 5} more`] : named;
  return `No PDF was saved, because its font has no ${listed(all, "disjunction")}. Change that text, or save as SVG or PNG.`;
}

/** `charts` are those of the picture. */
export function formatsOf(picture: Picture, charts: Chart[]): Format[] {
  const several = charts.length > 1;
  const stem = several ? "figure" : charts[0]!.id;
  const png = (dpi: 300 | 600): Format => ({
    label: `PNG, ${dpi} dpi`,
    name: `${stem}.png`,
    file: async () =>
      (await pngOf(picture, dpi)) ?? "This browser cannot make so large a PNG. Save fewer charts, or a PDF.",
    byHand: () =>
      Object.assign(canvasOf(picture, dpi), { role: "img", ariaLabel: `${picture.title}: right-click to save` }),
  });
  const csv = (chart: Chart, i: number): Format => ({
    label: several ? `CSV of ${letterOf(i)}` : "CSV",
    name: `${chart.id}.csv`,
    file: async () => csvFile(csvOf(chartNumbers(chart))),
    byHand: () => selectable("The chart’s numbers as CSV", csvOf(chartNumbers(chart))),
  });
  return [
    {
      label: "PDF",
      name: `${stem}.pdf`,
      async file() {
        const lacking = unprintable(picture, fonts);
        return lacking.length > 0 ? refusal(lacking) : pdfOf(picture, fonts);
      },
    },
    {
      label: "SVG",
      name: `${stem}.svg`,
      file: async () => new Blob([svgOf(picture)], { type: "image/svg+xml" }),
      byHand: () => selectable("The figure as SVG", svgOf(picture)),
    },
    png(300),
    png(600),
    ...charts.map(csv),
  ];
}
