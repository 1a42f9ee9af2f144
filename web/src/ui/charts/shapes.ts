// A drawing as plain data, which a canvas, SVG and PDF all show alike.

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Colours are any that CSS knows on a canvas, and `#rrggbb` or `#rrggbbaa` in a file. */
export interface Ink {
  fill?: string;
  stroke?: string;
  weight?: number;
  dash?: number[];
}

/** x and y alternate. */
export interface Line extends Ink {
  corners: number[];
  closed?: boolean;
}

export interface Dots extends Ink {
  centres: number[];
  radius: number;
}

export interface Text {
  text: string;
  x: number;
  /** Of the baseline, which every program puts in the same place. */
  y: number;
  fill: string;
  align: "left" | "center" | "right";
  bold?: boolean;
  /** It reads upwards. */
  turned?: boolean;
}

export type Shape = Line | Dots | Text;

/** Of all text. A saved figure prints it as 8 pt. */
export const textSize = 12;

/** `y` is the middle of the line of text. */
export function written(text: string, x: number, y: number, fill: string, align: Text["align"] = "left"): Text {
  return { text, x, y: y + 4, fill, align };
}

export function rectangle({ left, top, width, height }: Box, ink: Ink): Line {
  const [right, bottom] = [left + width, top + height];
  return { ...ink, corners: [left, top, right, top, right, bottom, left, bottom], closed: true };
}

export function paint(context: CanvasRenderingContext2D, shapes: Shape[], font: string): void {
  for (const shape of shapes) {
    context.save();
    context.fillStyle = shape.fill ?? "";
    if ("text" in shape) {
      context.font = `${shape.bold ? "bold " : ""}${textSize}px ${font}`;
      context.textAlign = shape.align;
      context.translate(shape.x, shape.y);
      if (shape.turned) context.rotate(-Math.PI / 2);
      context.fillText(shape.text, 0, 0);
    } else {
      const places = "corners" in shape ? shape.corners : shape.centres;
      context.beginPath();
      for (let i = 0; i < places.length; i += 2) {
        const [x, y] = [places[i]!, places[i + 1]!];
        if ("corners" in shape) context.lineTo(x, y);
        else {
          context.moveTo(x + shape.radius, y);
          context.arc(x, y, shape.radius, 0, 2 * Math.PI);
        }
      }
      if ("closed" in shape && shape.closed) context.closePath();
      Object.assign(context, { strokeStyle: shape.stroke, lineWidth: shape.weight ?? 1, lineJoin: "round" });
      context.setLineDash(shape.dash ?? []);
      if (shape.fill) context.fill();
      if (shape.stroke) context.stroke();
    }
    context.restore();
  }
}
