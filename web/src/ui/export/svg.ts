// A picture as plain SVG 1.1, whose text stays text.
import { escapeHtml } from "../../figure/markup.ts";
import { type Ink, type Shape, textSize } from "../charts/shapes.ts";
import { millimetresPerUnit, type Part, type Picture } from "./picture.ts";
import { numeral, numerals, opacityOf, pairs } from "./vector.ts";

type Attributes = Record<string, string | number | false | undefined>;

function element(tag: string, attributes: Attributes, content?: string): string {
  const given = Object.entries(attributes).map(([name, value]) =>
    value === undefined || value === false ? "" : ` ${name}="${typeof value === "number" ? numeral(value) : value}"`,
  );
  return `<${tag}${given.join("")}${content === undefined ? "/>" : `>${content}</${tag}>`}`;
}

function inked({ fill, stroke, weight = 1, dash = [] }: Ink): Attributes {
  return {
    fill: fill?.slice(0, 7) ?? "none",
    "fill-opacity": fill !== undefined && opacityOf(fill) < 1 && opacityOf(fill),
    stroke,
    "stroke-width": stroke && weight,
    "stroke-dasharray": dash.length > 0 && numerals(...dash),
  };
}

const anchors = { left: undefined, center: "middle", right: "end" };

function shapeSvg(shape: Shape): string {
  if ("text" in shape) {
    const { text, x, y, fill, align, bold, turned } = shape;
    const look = { fill, "text-anchor": anchors[align], "font-weight": bold && "bold" };
    return element("text", { x, y, ...look, transform: turned && `rotate(-90 ${numerals(x, y)})` }, escapeHtml(text));
  }
  if ("corners" in shape) {
    const d = `M${pairs(shape.corners)
      .map((corner) => numerals(...corner))
      .join("L")}${shape.closed ? "Z" : ""}`;
    return element("path", { d, ...inked(shape) });
  }
  const circles = pairs(shape.centres).map(([cx, cy]) => element("circle", { cx, cy, r: shape.radius }));
  return element("g", inked(shape), circles.join(""));
}

function partSvg({ left, top, shapes, clip }: Part, index: number): string {
  const id = `plot${index}`;
  const edge = clip && element("rect", { x: clip.left, y: clip.top, width: clip.width, height: clip.height });
  const place = { transform: `translate(${numerals(left, top)})`, "clip-path": clip && `url(#${id})` };
  return (edge ? element("clipPath", { id }, edge) : "") + element("g", place, shapes.map(shapeSvg).join("\n"));
}

export function svgOf({ width, height, font, title, caption, parts }: Picture): string {
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    width: `${numeral(width * millimetresPerUnit)}mm`,
    height: `${numeral(height * millimetresPerUnit)}mm`,
    viewBox: numerals(0, 0, width, height),
    "font-family": font,
    "font-size": textSize,
    "stroke-linejoin": "round",
  };
  const described = [element("title", {}, escapeHtml(title)), element("desc", {}, escapeHtml(caption))];
  return `${element("svg", root, [...described, ...parts.map(partSvg)].join("\n"))}\n`;
}
