// Small workbooks, written part by part, so that a test can say exactly what a file holds.
import { strToU8, zipSync } from "fflate";

const relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** A number, a text, nothing, or a cell's own XML without its address. */
function cellXml(cell, address) {
  if (cell === null) return "";
  if (typeof cell === "number") return `<c r="${address}"><v>${cell}</v></c>`;
  if (cell.startsWith("<c")) return cell.replace("<c", `<c r="${address}"`);
  return `<c r="${address}" t="inlineStr"><is><t>${cell}</t></is></c>`;
}

export function sheetXml(rows, { lastRows = "", after = "" } = {}) {
  const rowXml = (cells, i) =>
    `<row r="${i + 1}">${cells.map((cell, j) => cellXml(cell, String.fromCharCode(65 + j) + (i + 1))).join("")}</row>`;
  return `<worksheet><sheetData>${rows.map(rowXml).join("")}${lastRows}</sheetData>${after}</worksheet>`;
}

/** `sheets` maps names to rows or to XML. `settings` is XML for the workbook's own part. */
export function workbookParts(sheets, { settings = "", strings = "", styles = "" } = {}) {
  const all = Object.entries(sheets);
  const link = (id, kind, target) => `<Relationship Id="${id}" Type="${relations}/${kind}" Target="${target}"/>`;
  const listed = all.map(([name], i) => `<sheet name="${name}" r:id="r${i}"/>`);
  const links = all.map((_, i) => link(`r${i}`, "worksheet", `worksheets/${i}.xml`));
  links.push(link("s", "sharedStrings", "strings.xml"), link("f", "styles", "styles.xml"));
  return {
    "_rels/.rels": `<Relationships>${link("w", "officeDocument", "xl/workbook.xml")}</Relationships>`,
    "xl/workbook.xml": `<workbook>${settings}<sheets>${listed.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${links.join("")}</Relationships>`,
    "xl/strings.xml": `<sst>${strings}</sst>`,
    "xl/styles.xml": `<styleSheet>${styles}</styleSheet>`,
    ...Object.fromEntries(
      all.map(([, sheet], i) => [`xl/worksheets/${i}.xml`, Array.isArray(sheet) ? sheetXml(sheet) : sheet]),
    ),
  };
}

export function zipped(parts, options) {
  const bytesOf = (part) => (typeof part === "string" ? strToU8(part) : part);
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, part]) => [path, bytesOf(part)])), options);
}

export const workbook = (sheets, options) => zipped(workbookParts(sheets, options));
