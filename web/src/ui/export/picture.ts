// A chart as a file for a journal: on white, with its legend, 127 mm wide at most.
import { dashPatterns, printTheme } from "../../figure/palette.ts";
import type { Chart } from "../../figure/charts.ts";
import { drawOnce } from "../charts/chartjs/draw-once.ts";
import { type Layout, layOut } from "../charts/layout.ts";
import { type LegendEntry, legendOf } from "../charts/legend.ts";
import { SvgContext } from "./svg-context.ts";

const font = `12px ${printTheme.font}`;
const lineHeight = 18;
const swatchWidth = 28;

function drawEntry(
  context: CanvasRenderingContext2D,
  { label, paint, symbol, dash }: LegendEntry,
  x: number,
  y: number,
): void {
  context.save();
  Object.assign(context, {
    strokeStyle: printTheme.solid[paint],
    fillStyle: (symbol === "dot" ? printTheme.solid : printTheme.faint)[paint],
    lineWidth: symbol === "line" ? 2.25 : 1,
  });
  context.setLineDash(dashPatterns[dash]);
  context.beginPath();
  if (symbol === "line") {
    context.moveTo(x, y);
    context.lineTo(x + 22, y);
  } else if (symbol === "block") context.rect(x + 4, y - 5, 17, 10);
  else context.arc(x + 16, y, 4, 0, 2 * Math.PI);
  if (symbol !== "line") context.fill();
  if (symbol !== "pale-dot") context.stroke();
  Object.assign(context, { font, fillStyle: printTheme.solid.ink, textAlign: "left", textBaseline: "alphabetic" });
  context.fillText(label, x + swatchWidth, y + 4);
  context.restore();
}

/** The chart's layout, moved down to make room for a legend, and a function that draws that legend. */
function compose(chart: Chart): { layout: Layout; backdrop: (context: CanvasRenderingContext2D) => void } {
  const base = layOut(chart, 480, 330);
  const ruler = Object.assign(document.createElement("canvas").getContext("2d")!, { font });
  let [x, y] = [base.plot.left, lineHeight / 2 + 4];
  const placed = legendOf(chart, "").map((entry) => {
    const width = swatchWidth + ruler.measureText(entry.label).width;
    if (x > base.plot.left && x + width > base.width) [x, y] = [base.plot.left, y + lineHeight];
    const start = x;
    x += width + 14;
    return { entry, x: start, y, right: start + width + 4 };
  });
  const room = placed.length > 0 ? y + lineHeight / 2 : 0;
  const layout = {
    width: Math.ceil(Math.max(base.width, ...placed.map(({ right }) => right))),
    height: base.height + room,
    plot: { ...base.plot, top: base.plot.top + room },
  };
  return {
    layout,
    backdrop(context) {
      context.fillStyle = printTheme.solid.paper;
      context.fillRect(0, 0, layout.width, layout.height);
      for (const each of placed) drawEntry(context, each.entry, each.x, each.y);
    },
  };
}

export function chartSvg(chart: Chart): string {
  const { layout, backdrop } = compose(chart);
  const context = new SvgContext(layout);
  const canvas = { width: layout.width, height: layout.height, getContext: () => context };
  Object.assign(context, { canvas });
  return drawOnce(canvas, chart, layout, { backdrop, pixelRatio: 1 }, () => {
    const svg = context.getSvg();
    const described = (tag: string, textContent: string): Element =>
      Object.assign(document.createElementNS(svg.namespaceURI, tag), { textContent });
    svg.prepend(described("title", chart.title), described("desc", chart.caption));
    svg.setAttribute("viewBox", `0 0 ${layout.width} ${layout.height}`);
    svg.removeAttribute("xmlns"); // the serializer writes its own
    // XML allows no control characters, which a user's labels may hold.
    return new XMLSerializer().serializeToString(svg).replace(/[\p{Cc}\uFFFE\uFFFF]/gu, " ");
  });
}

/** PNG's pHYs chunk for 11,811 pixels per metre, which is 300 dpi, with its CRC. */
const resolutionChunk = Uint8Array.from("\0\0\0\x09pHYs\0\0\x2E\x23\0\0\x2E\x23\x01\x78\xA5\x3F\x76", (byte) =>
  byte.charCodeAt(0),
);
/** The signature and the header chunk, which must come first. */
const pngHeaderBytes = 33;

export function chartCanvas(chart: Chart): HTMLCanvasElement {
  const { layout, backdrop } = compose(chart);
  const scratch = Object.assign(document.createElement("canvas"), { width: layout.width, height: layout.height });
  return drawOnce(scratch, chart, layout, { backdrop, pixelRatio: 300 / 96 }, () => {
    const copy = Object.assign(document.createElement("canvas"), { width: scratch.width, height: scratch.height });
    copy.getContext("2d")!.drawImage(scratch, 0, 0);
    return copy;
  });
}

export async function pngOf(canvas: HTMLCanvasElement): Promise<Blob> {
  const png = (await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve)))!;
  return new Blob([png.slice(0, pngHeaderBytes), resolutionChunk, png.slice(pngHeaderBytes)], { type: "image/png" });
}
