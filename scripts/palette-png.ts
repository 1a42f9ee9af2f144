// Writes a picture as a PNG of 256 colours, which is a third of the size of a browser's screenshot.
import { crc32, deflateSync } from "node:zlib";

function chunk(type: string, data: Uint8Array): Buffer {
  const bytes = Buffer.alloc(data.length + 12);
  bytes.writeUInt32BE(data.length);
  bytes.write(type, 4);
  bytes.set(data, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), data.length + 8);
  return bytes;
}

const channels = (colour: number): number[] => [colour >> 16, (colour >> 8) & 255, colour & 255];
const distance = (a: number, b: number): number =>
  Math.hypot(...channels(a).map((value, i) => value - channels(b)[i]!));

/** `pixels` are 0xRRGGBB, row by row. */
export function palettePng(pixels: number[], width: number): Buffer {
  const counts = new Map<number, number>();
  for (const colour of pixels) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  // The commonest colours come first. One that is near an earlier one is drawn as that.
  const palette: number[] = [];
  const places = new Map<number, number>();
  for (const [colour, count] of [...counts].toSorted((a, b) => b[1] - a[1])) {
    const distances = palette.map((each) => distance(each, colour));
    const least = Math.min(...distances);
    const isNew = palette.length < 256 && (least > 16 || count > 500);
    places.set(colour, isNew ? palette.push(colour) - 1 : distances.indexOf(least));
  }

  const height = pixels.length / width;
  // Each row starts with a 0, for no filter.
  const rows = Buffer.alloc(pixels.length + height);
  for (const [i, colour] of pixels.entries()) rows[i + Math.floor(i / width) + 1] = places.get(colour)!;
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 3, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", header),
    chunk("PLTE", Buffer.from(palette.flatMap(channels))),
    chunk("IDAT", deflateSync(rows, { level: 9 })),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}
