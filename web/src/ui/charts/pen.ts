// Text and lines on a canvas. All text is 12 units high, which a saved figure prints as 8 pt.
import type { Theme } from "../../figure/palette.ts";

export type Pen = CanvasRenderingContext2D;

let ruler: Pen | undefined;

export function widthOf(text: string, { font }: Theme): number {
  ruler ??= document.createElement("canvas").getContext("2d")!;
  ruler.font = `12px ${font}`;
  return ruler.measureText(text).width;
}

/** Lines no wider than `width`. An interval in brackets stays whole if it can, and so does a word. */
export function wrapped(text: string, width: number, theme: Theme): string[] {
  const fits = (line: string): boolean => widthOf(line.trim(), theme) <= width;
  if (fits(text)) return [text];
  const split = (pattern: RegExp) => (piece: string) => (fits(piece) ? [piece] : piece.match(pattern)!);
  const pieces = [text]
    .flatMap(split(/\s*(AUC )?(\(.*?\)|\S+)|\s+/g))
    .flatMap(split(/\s*\S+|\s+/g))
    .flatMap(split(/./gsu));
  const lines: string[] = [];
  for (const piece of pieces) {
    if (lines.length > 0 && fits(lines.at(-1) + piece)) lines.push(lines.pop() + piece);
    else lines.push(piece.trimStart());
  }
  return lines;
}

/** `y` is the middle of the line. */
export function write(pen: Pen, theme: Theme, text: string, x: number, y: number, textAlign: CanvasTextAlign): void {
  Object.assign(pen, { font: `12px ${theme.font}`, fillStyle: theme.solid.ink, textAlign, textBaseline: "alphabetic" });
  pen.fillText(text, x, y + 4);
}

/** A line through these x and y, which alternate. */
export function stroke(pen: Pen, strokeStyle: string, lineWidth: number, ...corners: number[]): void {
  Object.assign(pen, { strokeStyle, lineWidth });
  pen.beginPath();
  for (let i = 0; i < corners.length; i += 2) pen[i === 0 ? "moveTo" : "lineTo"](corners[i]!, corners[i + 1]!);
  pen.stroke();
}
