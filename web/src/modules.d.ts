declare module "*.md" {
  const html: string;
  export default html;
}

declare module "virtual:pdf-fonts" {
  const fonts: import("./ui/export/pdf-font.ts").PdfFonts;
  export default fonts;
}
