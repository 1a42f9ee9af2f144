// The fonts that a saved PDF embeds: the part of Arimo, which has Arial's widths, that figures are likely to need.
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";
import { Blob, Face, Font } from "harfbuzzjs";
// @ts-expect-error It ships no types.
import subsetFont from "subset-font";
import type { Plugin } from "vite";
import type { PdfFont, PdfFonts } from "../../web/src/ui/export/pdf-font.ts";

const folder = dirname(fileURLToPath(import.meta.resolve("@expo-google-fonts/arimo")));

export const fontNotice = `## Arimo (OFL-1.1)\n\n${readFileSync(`${folder}/LICENSE_FONT`, "utf8").trim()}`;

const ascii = /[ -~]/;
const latin = /[\u00A0-\u017F\u0218-\u021B\u01A0\u01A1\u01AF\u01B0\u1EA0-\u1EF9]/;
const greekAndCyrillic = /[\u0384-\u03CE\u0400-\u045F\u0490\u0491]/;
const signs =
  /[\u2009\u2010-\u2015\u2018-\u201E\u2020-\u2022\u2026\u202F\u2030\u2032\u2033\u2070-\u208E€™ℓ←-↔∂∆∑−√∞≈≠≤≥]/;

async function subset(weight: string, name: string, wanted: RegExp[]): Promise<PdfFont> {
  const whole = readFileSync(`${folder}/${weight}/Arimo_${weight}.ttf`);
  const characters = Array.from(new Face(new Blob(whole)).collectUnicodes(), (code) => String.fromCodePoint(code))
    .filter((character) => wanted.some((range) => range.test(character)))
    .join("");
  const file: Buffer = await subsetFont(whole, characters, {
    targetFormat: "sfnt",
    noHinting: true,
    keepFeatures: [],
    dropTables: ["GDEF", "GPOS", "GSUB", "STAT", "gasp"],
  });
  const face = new Face(new Blob(file));
  const font = new Font(face);
  const glyphs = Array.from(characters, (character) => font.nominalGlyph(character.codePointAt(0)!)!);
  const widths = glyphs.map((glyph) => Math.round((1000 * font.glyphHAdvance(glyph)) / face.upem));
  return {
    name,
    characters,
    glyphs,
    widths,
    bytes: file.length,
    deflated: deflateSync(file, { level: 9 }).toString("base64"),
  };
}

async function subsetFonts(): Promise<PdfFonts> {
  return {
    regular: await subset("400Regular", "AUCREG+Arimo-Regular", [ascii, latin, greekAndCyrillic, signs]),
    // Only numbers, and the letters of panels, are bold.
    bold: await subset("700Bold", "AUCBLD+Arimo-Bold", [/[A-Z\d.,%<>×⁻⁰¹²³⁴-⁹]/]),
  };
}

export function pdfFonts(): Plugin {
  const id = "\0pdf-fonts";
  return {
    name: "pdf-fonts",
    resolveId: (source) => (source === "virtual:pdf-fonts" ? id : undefined),
    load: async (wanted) => (wanted === id ? `export default ${JSON.stringify(await subsetFonts())};` : undefined),
  };
}
