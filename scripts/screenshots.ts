// Takes the pictures of the guide and the README from the built page. Each shows an example or typed figures.
import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { launchBrowser } from "./browsers.ts";
import { palettePng } from "./palette-png.ts";
import { announce } from "./shell.mjs";

const abstract = "auc=0.82&aucLow=0.76&aucHigh=0.88&prevalence=0.1";

/** Each picture's link. The guide's text quotes what they show. */
const links = {
  abstract: `view=sensitivity&${abstract}&specificity=0.9`,
  patient: "view=patient&prevalence=0.1&sensitivity=0.8&specificity=0.9&threshold=0.2",
  compare: `view=compare&example=wisconsin&other=${JSON.stringify(["texture", "smoothness", "compactness"])}`,
  zones: "view=marker&example=wisconsin&zoneSensitivity=0.95&zoneSpecificity=0.95",
  model: "view=models&example=simulated-follow-up",
  studies: "view=studies&example=simulated-review",
  lesson: "view=lessons&lesson=2",
};

/** Runs in the page, which can decode a PNG. */
async function pixelsOf(base64: string): Promise<number[]> {
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d")!;
  context.drawImage(image, 0, 0);
  const bytes = new DataView(context.getImageData(0, 0, image.width, image.height).data.buffer);
  return Array.from({ length: image.width * image.height }, (_, i) => bytes.getUint32(4 * i) >>> 8);
}

const width = 1280;
const address = pathToFileURL(resolve("dist/index.html")).href;
// Grey edges on text need fewer colours.
const browser = await launchBrowser("chromium", { args: ["--disable-lcd-text"] });
mkdirSync("docs/images", { recursive: true });
for (const [name, link] of Object.entries(links)) {
  const page = await browser.newPage();
  await page.setViewport({ width, height: 1100 });
  await page.goto(`${address}#v=1&${link}`);
  await page.waitForSelector("auc-calc >>> .lead");
  await page.waitForFunction(`!document.querySelector("auc-calc").busy`, { timeout: 120_000 });
  // Charts catch up after a pause.
  await new Promise((done) => setTimeout(done, 1000));
  const chart = await page.$("auc-calc >>> [data-panel]:has(canvas)");
  const { y, height } = (await chart!.boundingBox())!;
  const clip = { x: 0, y: 0, width, height: Math.ceil(y + height) };
  const shot = await page.screenshot({ clip, encoding: "base64", captureBeyondViewport: false });
  writeFileSync(`docs/images/${name}.png`, palettePng(await page.evaluate(pixelsOf, shot), width));
  await page.close();
  announce(`wrote docs/images/${name}.png`);
}
await browser.close();
