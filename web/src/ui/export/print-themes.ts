// Saved figures are dark on white, in the font that journals ask for.
import { mapPaints, type Paint, palette, type Theme } from "../../figure/palette.ts";

const font = "Arial, Helvetica, sans-serif";
const [black, grey] = ["#000000", "#6e6e6e"];

/** The tone of each colour's lines, and the opacity of its fills. Colours that meet in a chart differ in both. */
const greys: Record<Paint, [tone: string, opacity: string]> = {
  case: [black, "4d"],
  control: [grey, "26"],
  model: [black, "29"],
  other: [grey, "26"],
  third: [grey, "2e"],
  fourth: [black, "2e"],
  fifth: [grey, "26"],
  reference: [grey, "26"],
  ink: [black, "26"],
  grid: ["#e6e6e6", "ff"],
  paper: ["#ffffff", "ff"],
};

const inColour = (paint: Paint): string => (paint === "ink" ? black : palette[paint][0]);

export const printThemes: Record<"colour" | "greyscale", Theme> = {
  colour: { font, solid: mapPaints(inColour), faint: mapPaints((paint) => `${inColour(paint)}33`) },
  greyscale: { font, solid: mapPaints((paint) => greys[paint][0]), faint: mapPaints((paint) => greys[paint].join("")) },
};
