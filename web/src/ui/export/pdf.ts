// A picture as a vector PDF of its own size.
import { type Dots, type Line, type Shape, type Text, textSize } from "../charts/shapes.ts";
import { hexString, PdfFile } from "./pdf-file.ts";
import { embed, type PdfFonts, typeset } from "./pdf-font.ts";
import { type Part, type Picture, pointsPerUnit } from "./picture.ts";
import { numeral, numerals, opacityOf, pairs } from "./vector.ts";

const shapesOf = ({ parts }: Picture): Shape[] => parts.flatMap(({ shapes }) => shapes);
const textsOf = (picture: Picture): Text[] => shapesOf(picture).filter((shape) => "text" in shape);
const faceOf = ({ bold }: Text): keyof PdfFonts => (bold ? "bold" : "regular");

/** The characters of a picture that a PDF cannot show. */
export function unprintable(picture: Picture, fonts: PdfFonts): string[] {
  const lacking = (shape: Text): string[] =>
    Array.from(shape.text).filter((character) => !fonts[faceOf(shape)].characters.includes(character));
  return [...new Set(textsOf(picture).flatMap(lacking))];
}

/** A grey is written as one, so that a printer makes it of black ink alone. */
function colour(hex: string): string {
  const levels = [1, 3, 5].map((start) => (Number.parseInt(hex.slice(start, start + 2), 16) / 255).toFixed(3));
  return new Set(levels).size === 1 ? `${levels[0]} g` : `${levels.join(" ")} rg`;
}

/** Four Bézier arcs, with their handles this share of the radius long, are a circle to within 0.03%. */
const handle = 0.5523;

function circle(x: number, y: number, r: number): string {
  const arcs = pairs([r, 0, 0, r, -r, 0, 0, -r]).map(([a, b]) =>
    numerals(x + a - handle * b, y + b + handle * a, x - b + handle * a, y + a + handle * b, x - b, y + a),
  );
  return `${numerals(x + r, y)} m ${arcs.join(" c ")} c h`;
}

const opacityName = (fill: string): string => `/Opacity${fill.slice(7)}`;

function drawn(shape: Line | Dots): string {
  const { fill, stroke, weight = 1, dash = [] } = shape;
  const path =
    "corners" in shape
      ? pairs(shape.corners)
          .map((corner, i) => `${numerals(...corner)} ${i === 0 ? "m" : "l"}`)
          .concat(shape.closed ? "h" : [])
      : pairs(shape.centres).map(([x, y]) => circle(x, y, shape.radius));
  const filling = fill && `${colour(fill)} ${opacityName(fill)} gs`;
  const stroking = stroke && `${colour(stroke).toUpperCase()} ${numeral(weight)} w [${numerals(...dash)}] 0 d`;
  return ["q", filling, stroking, ...path, fill && stroke ? "B" : fill ? "f" : "S", "Q"].filter(Boolean).join("\n");
}

function set(shape: Text, fonts: PdfFonts): string {
  const { string, width } = typeset(shape.text, fonts[faceOf(shape)]);
  const back = width * textSize * { left: 0, center: 0.5, right: 1 }[shape.align];
  // The page's y runs down, so each matrix also turns the letters upright.
  const matrix = shape.turned ? [0, -1, -1, 0, shape.x, shape.y + back] : [1, 0, 0, -1, shape.x - back, shape.y];
  return `BT ${colour(shape.fill)} /${faceOf(shape)} ${textSize} Tf ${numerals(...matrix)} Tm ${string} Tj ET`;
}

function partPdf({ left, top, shapes, clip }: Part, fonts: PdfFonts): string {
  return [
    `q 1 0 0 1 ${numerals(left, top)} cm`,
    ...(clip ? [`${numerals(clip.left, clip.top, clip.width, clip.height)} re W n`] : []),
    ...shapes.map((shape) => ("text" in shape ? set(shape, fonts) : drawn(shape))),
    "Q",
  ].join("\n");
}

/** Ask `unprintable` first. */
export async function pdfOf(picture: Picture, fonts: PdfFonts): Promise<Blob> {
  const file = new PdfFile();
  const [width, height] = [picture.width * pointsPerUnit, picture.height * pointsPerUnit];
  const faces: string[] = [];
  for (const face of new Set(textsOf(picture).map(faceOf))) {
    const texts = textsOf(picture).filter((shape) => faceOf(shape) === face);
    faces.push(`/${face} ${await embed(file, fonts[face], texts.map(({ text }) => text).join(""))}`);
  }
  const opacities = new Set(
    shapesOf(picture).flatMap(({ fill }) => (fill ? `${opacityName(fill)}<</ca ${numeral(opacityOf(fill))}>>` : [])),
  );
  const scale = pointsPerUnit.toFixed(6);
  const contents = await file.addStream(
    [`${scale} 0 0 -${scale} 0 ${numeral(height)} cm 1 j`, ...picture.parts.map((part) => partPdf(part, fonts))].join(
      "\n",
    ),
  );
  const title = hexString(`\uFEFF${picture.title}`.split("").map((unit) => unit.charCodeAt(0)));
  return file.finish(
    `/MediaBox[${numerals(0, 0, width, height)}]/Contents ${contents}/Resources<</Font<<${faces.join("")}>>/ExtGState<<${[...opacities].join("")}>>>>`,
    `/Title${title}/Producer(aucalc)`,
  );
}
