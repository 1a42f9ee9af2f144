// A canvas context that writes SVG.
import { Context } from "svgcanvas";

const anchors = { left: "start", start: "start", center: "middle", right: "end", end: "end" };
const baselines: Partial<Record<CanvasTextBaseline, string>> = {
  top: "text-before-edge",
  middle: "central",
  bottom: "text-after-edge",
};

export class SvgContext extends Context {
  /** svgcanvas reads the font through a style attribute, which a strict content security policy forbids. */
  override fillText(textContent: string, x: number, y: number): void {
    const font = Object.assign(document.createElement("span").style, { font: this.font });
    const { a, b, c, d, e, f } = this.getTransform();
    const attributes = {
      x,
      y,
      transform: `matrix(${[a, b, c, d, e, f].join(" ")})`,
      fill: this.fillStyle,
      "font-family": font.fontFamily,
      "font-size": font.fontSize,
      "font-weight": font.fontWeight,
      "text-anchor": anchors[this.textAlign],
      "dominant-baseline": baselines[this.textBaseline] ?? "alphabetic",
    };
    const svg = this.getSvg();
    const text = Object.assign(document.createElementNS(svg.namespaceURI, "text"), { textContent });
    for (const [name, value] of Object.entries(attributes)) text.setAttribute(name, String(value));
    svg.querySelector(":scope > g")!.append(text);
  }
}
