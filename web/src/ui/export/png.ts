// A picture as pixels.
import { paint } from "../charts/shapes.ts";
import { millimetresPerUnit, type Picture } from "./picture.ts";

export function canvasOf({ width, height, font, parts }: Picture, dpi: number): HTMLCanvasElement {
  const scale = (dpi * millimetresPerUnit) / 25.4;
  const canvas = Object.assign(document.createElement("canvas"), {
    width: Math.round(width * scale),
    height: Math.round(height * scale),
  });
  const context = canvas.getContext("2d")!;
  context.scale(canvas.width / width, canvas.height / height);
  for (const { left, top, shapes, clip } of parts) {
    context.save();
    context.translate(left, top);
    if (clip) {
      context.beginPath();
      context.rect(clip.left, clip.top, clip.width, clip.height);
      context.clip();
    }
    paint(context, shapes, font);
    context.restore();
  }
  return canvas;
}

/** What follows the name of PNG's pHYs chunk: the pixels per metre each way, the unit, and the chunk's CRC. */
const resolutions = {
  300: "\0\0\x2E\x23\0\0\x2E\x23\x01\x78\xA5\x3F\x76",
  600: "\0\0\x5C\x46\0\0\x5C\x46\x01\x14\x94\x43\x41",
};
/** The signature and the header chunk, which must come first. */
const headerBytes = 33;

/** Undefined if the browser cannot hold so many pixels. */
export async function pngOf(picture: Picture, dpi: keyof typeof resolutions): Promise<Blob | undefined> {
  const png = await new Promise<Blob | null>((resolve) => canvasOf(picture, dpi).toBlob(resolve)).catch(() => null);
  if (!png) return undefined;
  const resolution = Uint8Array.from(`\0\0\0\x09pHYs${resolutions[dpi]}`, (byte) => byte.charCodeAt(0));
  return new Blob([png.slice(0, headerBytes), resolution, png.slice(headerBytes)], { type: "image/png" });
}
