// Files that are not read, told by their signatures, and how to get a table out of each.
import { InputError } from "../errors.js";

const fromR = 'In R, open it and run write.csv(data, "data.csv", row.names = FALSE).';
const fromSas = "In SAS, use File > Export Data, or PROC EXPORT with DBMS=CSV.";

/** Patterns for a file's first bytes, as `pictured` shows them. */
const files: [RegExp, string][] = [
  [/^(\$FL[23]@\(#\)|.{40}ASCII SPSS PORT)/s, "an SPSS file. In SPSS, choose File > Export > CSV Data, or Excel."],
  [/^.{0,9}ENCRYPTEDSAV/s, "an SPSS file with a password. In SPSS, choose File > Export > CSV Data, or Excel."],
  [
    /^(<stata_dta>|[f-s][␁␂]␁␀)/,
    "a Stata file. In Stata, choose File > Export > Text data, or run export delimited using data.csv.",
  ],
  [/^␀{12}Âê\x81`³␔␑Ï/, `a SAS data set. ${fromSas}`],
  [/^(HEADER RECORD\*{7}LIB|\*\*COMPRESSED\*\*)/, `a SAS transport file. Import it first. ${fromSas}`],
  [/^(RD[ABX][23]␊|[BX]␊␀{0,3}[␂␃]␀|A␊[23]␊\d+␊)/, `an R data file. ${fromR}`],
  [
    /^(␟\x8b␈|BZh\d1AY|ý7zXZ␀|\(µ\/ý)/,
    `a compressed file, such as R's .rds and .RData are. Unpack it if it holds a CSV file. Otherwise: ${fromR}`,
  ],
  [/^(PAR1␕|ARROW1␀|FEA1␀)/, "a Parquet or Feather file. Export it as CSV from the program that wrote it."],
  [/^MATLAB \d\.\d MAT-file/, 'a MATLAB file. In MATLAB, run writetable(data, "data.csv").'],
  [/^(SQLite format 3|␀␁␀␀Standard (Jet|ACE))/, "a database. Export its table as CSV."],
  [/^%PDF-/, "a PDF document. Copy its table into a spreadsheet, check it, and save it as xlsx."],
  [/^ÐÏ␑à/, "an old .xls workbook, or one with a password. Save it as xlsx without a password, or as CSV."],
  [/^.{0,200}<GraphPadPrismFile/s, "a Prism file. In Prism, choose File > Export, and then CSV."],
  [
    /^(ï»¿)?[ ␉␊␍]*<(\?xml|!doctype html|html|table)\b/i,
    "a web page or XML, whatever its name. If a spreadsheet opens it, save it from there as xlsx or CSV.",
  ],
];

/** Patterns for the path of a part of a zip archive. */
const archives: [RegExp, string][] = [
  [
    /^content\.xml$/,
    "an OpenDocument file, such as .ods. In LibreOffice, choose File > Save As, and then xlsx or CSV.",
  ],
  [/\.iwa$|(^|\/)index\.zip$/, "a Numbers file. In Numbers, choose File > Export To > Excel."],
  [/^xl\/workbook\.bin$/, "a binary .xlsb workbook. In Excel, choose File > Save As, and then xlsx."],
  [/^(word|ppt)\//, "a Word or PowerPoint document. Copy its table, and paste it."],
  [/^xdata\.json$|^internal\.sqlite$/, "a jamovi or JASP file. There, choose Export from the main menu, and then CSV."],
  [/^data\/(sheets|tables)\//, "a Prism file. In Prism, choose File > Export, and then CSV."],
];

/** Each byte is the character of its number. Control codes are shown by their pictures, such as ␀. */
const pictured = (bytes: Uint8Array): string =>
  String.fromCharCode(...Array.from(bytes, (byte) => (byte < 32 ? 0x2400 + byte : byte)));

/** Returns if the bytes are of no format that is known and not read. */
export function refuseKnownFormat(bytes: Uint8Array): void {
  const start = pictured(bytes.subarray(0, 256));
  const [, what] = files.find(([signature]) => signature.test(start)) ?? [];
  if (what) throw new InputError("data", `This is ${what}`);
}

export function refuseArchive(paths: string[]): never {
  const [, what = "a zip archive, and no xlsx workbook. Unpack it, and open the table that it holds."] =
    archives.find(([part]) => paths.some((path) => part.test(path))) ?? [];
  throw new InputError("data", `This is ${what}`);
}
