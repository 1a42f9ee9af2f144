// Each file is written here from known values, which are what it must read as.
import { execFileSync } from "node:child_process";
import { excerpt, load, outline, readTable } from "aucalc";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { environment } from "../../scripts/conda.mjs";
import { workbook, zipped } from "./workbooks.mjs";

const calc = await load();
const common = { outcome: "status", event: "case", marker: "level", replicates: 0 };
const statuses = ["control", "control", "case", "control", "case", "case"];
const levels = [0.5, 12, 37.25, 980, 1250.5, 20000];
const clean = [["status", "level"], ...statuses.map((status, i) => [status, levels[i]])];
const joined = (rows, separator = ",", end = "\n") => rows.map((row) => row.join(separator) + end).join("");
const withLevels = (cells) => [clean[0], ...cells.map((cell, i) => [statuses[i % 6], cell])];
const csv = (cells, separator) => joined(withLevels(cells), separator);
const marker = async (source, more) => calc.marker(await readTable(source), { ...common, ...more });
const valuesOf = (table, more) =>
  [...calc.cutoffs(table, { ...common, ...more })].map((row) => row.cutoff).toReversed();
const read = async (source, more) => valuesOf(await readTable(source), more);
const refusal = (parameter, words) => ({ name: "InputError", parameter, message: expect.stringMatching(words) });

const titled = [["Study 12"], ["Exported", "3 May"], [], ...clean.map((row, i) => [...row, i ? `P${i}` : "id"])];
const utf16 = Buffer.from(`\uFEFF${joined(clean, "\t", "\r\n")}`, "utf16le");

test.each([
  ["commas", joined(clean)],
  ["tabs and CRLF", joined(clean, "\t", "\r\n")],
  ["CR alone", joined(clean, ",", "\r")],
  ["a Blob with a byte-order mark", new Blob([`\uFEFF${joined(clean)}`])],
  ["UTF-16 LE", utf16],
  ["UTF-16 BE", Buffer.from(utf16).swap16()],
  ["a separator line", `sep=;\n${joined(clean, ";")}`],
  ["decimal commas", csv(["0,5", "12", "37,25", "980", "1250,5", "20000"], ";")],
  ["thousands points", csv(["0,5", "12", "37,25", "980", "1.250,5", "20.000"], ";")],
  ["thousands commas", csv(["0.5", "12", "37.25", "980", '"1,250.5"', '"20,000"'])],
  ["spaces and apostrophes", csv([".5", "+12", " 37.25 ", "9.8E2", "1'250.5", "20\u202F000"], "\t")],
  ["title rows", joined(titled)],
  ["empty rows", joined(clean.flatMap((row) => [[], row, ["", " "]]))],
  ["a row of units", joined([clean[0], ["(0/1)", "ng/mL"], ...clean.slice(1)])],
  ["a row of dashes for units", joined([clean[0], ["-", "-"], ...clean.slice(1)])],
  ["a code fence", `\`\`\`csv\n${joined(clean)}\`\`\`\n`],
  ["a repeated header", joined([...clean.slice(0, 4), clean[0], ...clean.slice(4)])],
  ["mixed case", joined(clean).replace("case", " CASE").replace("control", "Control ")],
  ["a separator at the end of every line", joined(clean, ",", ",\n")],
  ["a separator at the end of every line but the header", joined(clean, ",", ",\n").replace("level,", "level")],
  ["rows that leave off an empty last cell", joined(clean).replace("level", "level,note").replace("12", "12,seen")],
  ["spaces", joined(clean, " ")],
  ["spaces and decimal commas", joined(clean, " ").replaceAll(".", ",")],
  [
    "columns aligned by spaces",
    joined(
      clean.map((row) => row.map((cell) => String(cell).padStart(9))),
      "",
    ),
  ],
])("%s reads as the clean file does", async (_title, source) => {
  const table = await readTable(source);
  expect(valuesOf(table)).toEqual(levels);
  expect(calc.marker(table, common)).toMatchObject({ cases: 3, controls: 3, excluded: 0, auc: { estimate: 8 / 9 } });
});

describe("headers", () => {
  test.each([
    ["no header", "case,1\ncontrol,2\ncase,3\ncontrol,4\n", ["Column 1", "Column 2"], 4],
    ["repeated and empty names", "a,a,\n1,2,3\n4,5,6\n", ["a", "a (2)", "Column 3"], 2],
    ["a name that is also a value", "cancer,grade\ncancer,high\nwell,low\ncancer,low\n", ["cancer", "grade"], 3],
    ["a first person with nothing measured", "id,y,a\nP1,-,lost\nP2,0,1\nP3,1,3\nP4,0,5\n", ["id", "y", "a"], 4],
    ["a first row of missing values", "y,a\nNA,NA\n0,1\n1,3\n0,5\n", ["y", "a"], 4],
    ["a first row of slips", "y,a,b\n1,lost,clotted\n0,1,2\n1,3,4\n0,5,6\n", ["y", "a", "b"], 4],
  ])("%s", async (_title, text, names, rowCount) => {
    expect(await readTable(text)).toMatchObject({ names, rowCount });
  });
});

describe("encodings", () => {
  const filler = "control,1,x\n".repeat(20_000);
  const short = (label) => joined(clean).replaceAll("case", label);
  const late = `status,level,note\n${filler}décès,2,x\n`;
  const labelsOf = async (bytes) => outline(await readTable(bytes)).columns[0].levels.map(({ label }) => label);
  const keepsItsLetters = async (label, encoding, text) =>
    expect(await labelsOf(Buffer.from(text, encoding))).toContain(label);

  test.each([
    ["bénin", "utf8", short("bénin")],
    ["bösartig", "utf8", short("bösartig")],
    ["sí", "utf8", `\uFEFF${short("sí")}`],
    ["bénin", "latin1", short("bénin")],
    ["bösartig", "latin1", short("bösartig")],
    ["Rückfall", "latin1", short("Rückfall")],
    ["sí", "latin1", short("sí")],
    ["décès", "latin1", late],
    ["décès", "latin1", `diagnostic;âge\n${"décès;61\nbénin;45\n".repeat(50)}`],
    ["sí", "utf8", short("sí")],
    ["décès", "utf8", late],
    ["病例", "utf8", short("病例")],
    ["больной", "utf16le", `\uFEFF${short("больной")}`],
  ])("%s in %s", keepsItsLetters);

  test("a named encoding is used, and must fit", async () => {
    const bytes = Buffer.from(short("\xE1\xEE\xEB\xE5\xED"), "latin1");
    expect((await readTable(bytes, { encoding: "Windows-1251" })).preview[2][0]).toBe("болен");
    await expect(readTable(bytes, { encoding: "utf-8" })).rejects.toMatchObject(
      refusal("encoding", /not text in utf-8/),
    );
    await expect(readTable(bytes, { encoding: "russian" })).rejects.toMatchObject(refusal("encoding", /“russian”/));
  });

  test.each([
    ["this Node", process.execPath],
    ["Node 20", `${environment("oldest-node", ["nodejs=20"])}/bin/node`],
  ])("Windows-1252 keeps its dashes, and a workbook opens, on %s", (_title, node) => {
    const script = `import { readFileSync } from "node:fs";
      import { readTable } from "aucalc";
      const bytes = Buffer.from("a,b\\n1,\\x962\\x80\\n2,3", "latin1");
      for (const encoding of [undefined, "windows-1252"]) console.log((await readTable(bytes, { encoding })).preview[0][1]);
      console.log((await readTable(readFileSync("tests/reference/libreoffice.xlsx"))).rowCount);`;
    expect(execFileSync(node, ["--input-type=module", "-e", script], { encoding: "utf8" })).toBe("–2€\n–2€\n6\n");
  });
});

describe("cells", () => {
  test("missing values are counted by reason", async () => {
    const marks = ["", "NA", "n/a", "NaN", "NULL", ".", "#N/A", "#DIV/0!", "unknown", "?"];
    const result = await marker(`${csv([...levels, ...marks])},5\nunsure,6\n`, { nonevent: ["control"] });
    expect(result).toMatchObject({ cases: 3, controls: 3, excluded: 12 });
    expect(result.exclusions.map(({ count }) => count)).toEqual([1, 1, 10]);
  });

  test("1.0 is 1, and a third outcome must be assigned", async () => {
    const text = "status,level\n1.0,3\n1,4\n0.0,1\n0,2\n";
    expect(await marker(text, { event: undefined })).toMatchObject({ cases: 2, controls: 2, auc: { estimate: 1 } });
    const asked = await marker(`${text}2,0\n`, { event: 1 }).catch((error) => error);
    expect(asked).toMatchObject(refusal("nonevent", /3 values/));
    const all = asked.remedies.find(({ label }) => label.includes("all controls"));
    expect(await marker(`${text}2,0\n`, { event: 1, ...all.set })).toMatchObject({ controls: 3 });
  });

  test("a slip is named by the row that a spreadsheet shows", async () => {
    const rows = [[], ["Title"], [], ...clean, [], ["case", "12..5"]];
    for (const source of [joined(rows), workbook({ Data: rows })]) {
      await expect(marker(source)).rejects.toMatchObject(refusal("marker", /^Row 12 of .level.*12\.\.5/));
      expect(await marker(source, { unreadable: "exclude" })).toMatchObject({ cases: 3, excluded: 1 });
    }
  });

  test("grades need an order", async () => {
    const text = csv(["low", "Low", "HIGH", "mid", "mid", "high"]);
    await expect(marker(text)).rejects.toMatchObject(refusal("marker", /in order/));
    await expect(marker(text, { grades: ["low", "high"] })).rejects.toMatchObject(refusal("grades", /mid/));
    expect((await marker(text, { grades: ["low", "mid", "high"] })).auc.estimate).toBe(8.5 / 9);
  });

  test("results beyond a detection limit tie at that end", async () => {
    const text = csv(["<0.01", "0.01", "< 0.01", ">100", "100", ">100"]);
    expect((await marker(text)).auc.estimate).toBe(5 / 9);
    expect(await marker(text, { limits: "exclude" })).toMatchObject({ excluded: 4 });
    await expect(marker(text, { cutoff: 0.005 })).rejects.toMatchObject(refusal("cutoff", /detection limit/));
  });

  test("a measured value beyond a limit is asked about", async () => {
    const text = csv(["<5", 7, 2, 8, 9, 10]);
    for (const limits of [undefined, "half"])
      await expect(marker(text, { limits })).rejects.toMatchObject(refusal("limits", /Row 2.*row 4/));
    expect((await marker(text, { limits: "tie" })).auc.estimate).toBe(6.5 / 9);
  });
});

describe("1,250", () => {
  test.each([
    ["tabs", csv([980, 990, "1,250"], "\t"), "point"],
    ["semicolons and a point", csv([980, 990, "1.250"], ";"), "comma"],
    ["xlsx", workbook({ Data: withLevels([980, 990, "1.250"]) }), "comma"],
    ["a list in another column", 'status,level,drugs\ncontrol,980,"1,2"\ncase,990,3\ncase,1.250,2\n', "comma"],
  ])("is asked about with %s", async (_title, source, decimalMark) => {
    await expect(read(source)).rejects.toMatchObject(refusal("decimalMark", /row 4.*1\.25 or 1250/));
    expect(await read(source, { decimalMark })).toEqual([980, 990, 1250]);
    expect(await read(source, { decimalMark: decimalMark === "point" ? "comma" : "point" })).toEqual([1.25, 980, 990]);
  });

  test("the user's word beats the separator's hint, but not the column's own cells", async () => {
    expect(await read(csv([980, 990, "1,250"], ";"))).toEqual([1.25, 980, 990]);
    expect(await read(csv([980, 990, "1,250"], ";"), { decimalMark: "point" })).toEqual([980, 990, 1250]);
    expect(await read(csv(["0,5", 990, "1,250"], ";"), { decimalMark: "point" })).toEqual([0.5, 1.25, 990]);
  });

  test("an excerpt does not guess", async () => {
    const table = await readTable(csv([980, 990, "1,250"], "\t"));
    expect(() => excerpt(table, table.names)).toThrow(/1\.25 or 1250/);
    expect(await read(excerpt(table, table.names, "comma"))).toEqual([1.25, 980, 990]);
  });
});

describe("quotation marks", () => {
  test("a quoted cell may straddle a chunk at any of its characters", async () => {
    const row = 'case,"a,""b""\nc" ,"2"\n';
    const count = Math.ceil(2 ** 17 / row.length) + 3;
    for (let shift = 0; shift < row.length; shift++) {
      const table = await readTable(`status,note,level\ncontrol,${"x".repeat(shift)},1\n${row.repeat(count)}`);
      expect(table.rowCount).toBe(count + 1);
      expect(outline(table).columns[1].levels).toContainEqual({ label: 'a,"b" c', count });
      expect(valuesOf(table)).toEqual([1, 2]);
    }
  });

  test.each([
    ['case,"3\ncase,4\n', /row 20,002 is not closed/],
    ["case,3,5\n", /Row 20,002 has 3 cells/],
  ])("%j is refused by row", async (tail, words) => {
    const text = `status,level\n${"control,1\n".repeat(20_000)}${tail}`;
    await expect(readTable(text)).rejects.toMatchObject(refusal("data", words));
  });
});

describe("a row with more cells than its fellows", () => {
  test.each([
    [
      "whose surplus cell is empty",
      "y,note,x,z\n1,ok,5,\n0,pain, fever,2,\n0,ok,6,1\n",
      /Row 3 has 5 cells, and the header has 4/,
    ],
    ["as most rows have", "y,x,z\n1,5,5,\n0,2,5,\n0,6,\n1,7,5,\n", /Row 2 has 4 cells/],
    ["that leave off their last", "y,x,z\n1,5\n0,2,5,\n0,6\n", /Row 3 has 4 cells/],
    ["that all end in a separator", "y,x,z\n1,5,,\n0,2,5,,\n0,6,1,\n", /Row 3 has 5 cells, and row 2 has 4/],
    ["in every row, by a decimal comma", "id,y,x\n1,1,5,5\n2,0,2,5\n3,0,6,1\n", /Row 2 has 4 cells/],
    ["between spaces", "y x\n1 5\n0 2 5\n0 6\n", /Row 3 has 3 cells/],
    ["or fewer, between spaces", "y  x  z\n1  5  1\n0     2\n0  6  3\n", /Row 3 has 2 cells/],
  ])("%s is named", async (_title, text, words) => {
    await expect(readTable(text)).rejects.toMatchObject(refusal("data", words));
  });
});

// As R 4.5 writes data.frame(status = c("case", "control"), note = c('5" tall, thin', NA), level = c(1.5, 2)).
describe("write.table", () => {
  const quotedWith = (gap) =>
    `"status"${gap}"note"${gap}"level"\n"1"${gap}"case"${gap}"5\\" tall, thin"${gap}1.5\n"2"${gap}"control"${gap}NA${gap}2\n`;

  test.each([
    ["its defaults", quotedWith(" "), true],
    ["tabs", quotedWith("\t"), true],
    ["commas", quotedWith(","), true],
    ['dec = ","', quotedWith(" ").replace("1.5", "1,5"), true],
    ['na = ""', quotedWith(" ").replace("NA", ""), true],
    ['qmethod = "double"', quotedWith(" ").replace("\\", '"'), true],
    ["row.names = FALSE", quotedWith(" ").replace(/^"\d" /gm, ""), false],
  ])("with %s", async (_title, text, rowNames) => {
    const table = await readTable(text);
    expect(excerpt(table, ["status", "note", "level"])).toBe(
      'status,note,level\ncase,"5"" tall, thin",1.5\ncontrol,NA,2',
    );
    expect(outline(table).rowNames).toBe(rowNames);
    expect(outline(table).columns.at(-1).position).toBe(rowNames ? 3 : 2);
  });

  test.each([" ", "\t", ","])("with quote = FALSE and %j", async (gap) => {
    expect(
      await read(
        joined(
          clean.map((row, i) => (i ? [i, ...row] : row)),
          gap,
        ),
      ),
    ).toEqual(levels);
  });
});

describe("refusals", () => {
  const megabyte = new Blob([new Uint8Array(1e6)]);

  test.each([
    ["an empty file", () => "", /empty/],
    ["a header alone", () => "status,level\n", /no rows/],
    ["one column", () => "level\n1\n2\n", /one column/],
    ["an xls file", () => Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0), /old \.xls/],
    ["too many bytes", () => new Blob(Array.from({ length: 501 }, () => megabyte)), /501 MB/],
    ["too many rows", () => `a,b\n${"1,2\n".repeat(5_000_200)}`, /5,000,000 rows/],
    ["too many columns", () => `${"a,".repeat(25_000)}b\n${"1,".repeat(25_000)}2\n`, /25,000 columns/],
  ])("%s, before any row is read", async (_title, make, words) => {
    const progress = [];
    const reading = readTable(make(), { onProgress: (share) => progress.push(share) });
    await expect(reading).rejects.toMatchObject(refusal("data", words));
    expect(progress.filter((share) => share < 1)).toEqual([]);
  });

  // Each program's documented signature.
  test.each([
    ["$FL2@(#) IBM SPSS STATISTICS", /SPSS.*Export/],
    ["$FL3@(#) IBM SPSS STATISTICS", /SPSS.*Export/],
    ["<stata_dta><header><release>118", /Stata.*export delimited/],
    ["\x72\x02\x01\0\x03\0", /Stata/],
    [`${"\0".repeat(12)}\xC2\xEA\x81\x60\xB3\x14\x11\xCF`, /SAS data set.*EXPORT/],
    ["HEADER RECORD*******LIBRARY HEADER RECORD!!!!!!!", /SAS transport/],
    ["\x1F\x8B\x08\0", /\.rds.*write\.csv/],
    ["RDX3\nX\n", /R data file/],
    ["X\n\0\0\0\x03\0\x04", /R data file/],
    ["<html><table><tr><td>1", /web page/],
    ["\x89PNG\r\n\x1A\n\0", /not a text or xlsx/],
  ])("a file that starts with %j is named", async (start, words) => {
    await expect(readTable(Buffer.from(start, "latin1"))).rejects.toMatchObject(refusal("data", words));
  });

  test.each([
    ["content.xml", /\.ods.*Save As/],
    ["Index/Document.iwa", /Numbers.*Export/],
    ["xl/workbook.bin", /xlsb/],
    ["data.csv", /zip archive/],
  ])("an archive that holds %s is named", async (path, words) => {
    await expect(readTable(zipped({ [path]: "?" }))).rejects.toMatchObject(refusal("data", words));
  });
});

test("an excerpt reads back to the same results", async () => {
  const cell = fc.oneof(
    fc.double(),
    fc.integer({ min: -3000, max: 3000 }).map((value) => value / 1000),
    fc.constantFrom(null, "<-4", "≥ 1e5", "-", 'not; a, "number"', 12),
  );
  const settings = { ...common, marker: "a;b", unreadable: "exclude", limits: "tie", missingCodes: [] };
  const check = async (cells) => {
    const values = [...levels, ...levels, ...cells];
    const columns = { status: values.map((_, row) => statuses[row % 6]), "a;b": values, unused: values };
    const copy = await readTable(excerpt(columns, ["status", "a;b"]));
    expect(copy.names).toEqual(["status", "a;b"]);
    const [actual, expected] = [copy, columns].map((table) => calc.marker(table, settings));
    expect(actual).toEqual(expected);
  };
  await fc.assert(fc.asyncProperty(fc.array(cell), check), { seed: 4, numRuns: 60 });
});
