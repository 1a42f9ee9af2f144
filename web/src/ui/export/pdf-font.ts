// A TrueType font, embedded in a PDF so that its text can be searched and edited (ISO 32000-1, sections 9.7 to 9.10).
import { hexString, type PdfFile } from "./pdf-file.ts";

/** scripts/build/pdf-fonts.ts makes these. */
export interface PdfFont {
  name: string;
  characters: string;
  /** For each character, its glyph, and that glyph's width in thousandths of the type's size. */
  glyphs: number[];
  widths: number[];
  /** The length of the font's file, and that file in base64. */
  bytes: number;
  deflated: string;
}

export type PdfFonts = Record<"regular" | "bold", PdfFont>;

/** The text as a PDF string, and its width in sizes of the type. */
export function typeset(text: string, { characters, glyphs, widths }: PdfFont): { string: string; width: number } {
  const places = Array.from(text, (character) => characters.indexOf(character));
  return {
    string: hexString(places.map((i) => glyphs[i]!)),
    width: places.reduce((sum, i) => sum + widths[i]!, 0) / 1000,
  };
}

/** Arimo's, in thousandths of the type's size. */
const metrics = "/Flags 4/FontBBox[-550 -310 1310 1050]/ItalicAngle 0/Ascent 905/Descent -212/CapHeight 688/StemV 88";

/** `text` is all that is written in it. Returns a reference to the font. */
export async function embed(file: PdfFile, font: PdfFont, text: string): Promise<string> {
  const { name, characters, glyphs, widths, bytes, deflated } = font;
  const used = Array.from(new Set(text), (character) => characters.indexOf(character));
  const program = file.add(
    `/Length1 ${bytes}`,
    new Blob([Uint8Array.from(atob(deflated), (byte) => byte.charCodeAt(0))]),
  );
  const descriptor = file.add(`/Type/FontDescriptor/FontName/${name}${metrics}/FontFile2 ${program}`);
  const shapes = file.add(
    `/Type/Font/Subtype/CIDFontType2/BaseFont/${name}/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>` +
      `/FontDescriptor ${descriptor}/CIDToGIDMap/Identity/W[${used.map((i) => `${glyphs[i]}[${widths[i]}]`).join("")}]`,
  );
  const meanings = await file.addStream(
    [
      "/CIDInit/ProcSet findresource begin 12 dict begin begincmap",
      "/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def/CMapName/Adobe-Identity-UCS def/CMapType 2 def",
      "1 begincodespacerange <0000> <ffff> endcodespacerange",
      ...used.map((i) => `1 beginbfchar ${hexString([glyphs[i]!])} ${hexString([characters.charCodeAt(i)])} endbfchar`),
      "endcmap CMapName currentdict/CMap defineresource pop end end",
    ].join("\n"),
  );
  return file.add(
    `/Type/Font/Subtype/Type0/BaseFont/${name}/Encoding/Identity-H/DescendantFonts[${shapes}]/ToUnicode ${meanings}`,
  );
}
