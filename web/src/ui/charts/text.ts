// Measures text, and breaks it into lines.
import type { Theme } from "../../figure/palette.ts";
import { textSize } from "./shapes.ts";

let ruler: CanvasRenderingContext2D | undefined;

export function widthOf(text: string, { font }: Theme): number {
  ruler ??= document.createElement("canvas").getContext("2d")!;
  ruler.font = `${textSize}px ${font}`;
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
