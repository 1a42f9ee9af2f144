import type { Colour, Dash } from "./charts.ts";

/** On a light and on a dark page. The hues follow Okabe and Ito's set for colour-blind readers. */
export const palette: Record<Colour | "grid" | "paper", [light: string, dark: string]> = {
  case: ["#c2490b", "#ff9560"],
  control: ["#1668ae", "#6db7f5"],
  model: ["#00695e", "#4fd0b8"],
  other: ["#a2459a", "#e39adb"],
  third: ["#a87400", "#edc150"],
  fourth: ["#3f4aa8", "#a3acff"],
  fifth: ["#7a4b2e", "#c9a58c"],
  reference: ["#737a80", "#98a1a8"],
  ink: ["#1d2428", "#e9ecee"],
  grid: ["#e8e8e3", "#2c3438"],
  paper: ["#ffffff", "#14191c"],
};

export type Paint = keyof typeof palette;

/** The colours and font that a chart is drawn in. */
export interface Theme {
  font: string;
  solid: Record<Paint, string>;
  faint: Record<Paint, string>;
}

export const dashPatterns: Record<Dash, number[]> = {
  solid: [],
  dashed: [7, 4],
  dotted: [2, 3],
  "dash-dot": [9, 3, 2, 3],
  long: [15, 4],
  "dash-dot-dot": [8, 2.5, 2, 2.5, 2, 2.5],
};

export function mapPaints(colourOf: (paint: Paint) => string): Record<Paint, string> {
  return Object.fromEntries((Object.keys(palette) as Paint[]).map((paint) => [paint, colourOf(paint)])) as Record<
    Paint,
    string
  >;
}
