// Reads saved figures with programs that are no browser: librsvg and poppler.
import { execFileSync, spawnSync } from "node:child_process";
import { expect } from "vitest";
import { environment } from "../../scripts/conda.mjs";

const tools = `${environment("renderers", ["librsvg=2.62", "poppler=26.09"])}/bin`;

/** Poppler mends a damaged file as it reads, so any complaint is a failure. */
export function poppler(tool, input, ...options) {
  const { stdout, stderr, status } = spawnSync(`${tools}/${tool}`, options, { input, maxBuffer: 1e8 });
  expect([status, String(stderr)]).toEqual([0, ""]);
  return stdout;
}

export const svgAsPdf = (input) => execFileSync(`${tools}/rsvg-convert`, ["--format=pdf"], { input });

/** Each word with its box, in points from the top left. */
export function wordsOf(pdf) {
  const listing = String(poppler("pdftotext", pdf, "-bbox", "-", "-"));
  return Array.from(listing.matchAll(/xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.*)<\/word>/g), (found) => {
    const [left, top, right, bottom] = found.slice(1, 5).map(Number);
    return { text: found[5], left, top, right, bottom };
  });
}

export function millimetresOf(pdf) {
  const [, ...points] = /Page size: +([\d.]+) x ([\d.]+)/.exec(poppler("pdfinfo", pdf, "-"));
  return points.map((size) => (size * 25.4) / 72);
}

/** Red, green and blue in turn, at this width in pixels. */
export function pixelsOf(pdf, width) {
  const image = poppler("pdftoppm", pdf, "-scale-to-x", `${width}`, "-scale-to-y", `${width}`, "-");
  return image.subarray(-3 * width * width);
}
