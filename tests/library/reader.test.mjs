// Each file is written here from known values, which are what it must read as.
import { randomBytes } from "node:crypto";
import { excerpt, load, outline, readTable } from "aucalc";
import * as fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import writeWorkbook from "write-excel-file/universal";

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

async function workbook(sheets) {
  const cellOf = (value) => (value instanceof Date ? { value, type: Date, format: "yyyy-mm-dd" } : value);
  const all = Object.entries(sheets).map(([sheet, rows]) => ({ sheet, data: rows.map((row) => row.map(cellOf)) }));
  return new Uint8Array(await (await writeWorkbook(all).toBlob()).arrayBuffer());
}

/** `edits` maps a part of the archive to a change in its text. */
async function withParts(sheets, edits) {
  const files = unzipSync(await workbook(sheets));
  for (const [name, edit] of Object.entries(edits)) files[`xl/${name}`] = strToU8(edit(strFromU8(files[`xl/${name}`])));
  return zipSync(files);
}

const editedWorkbook = (edit) => withParts({ Data: clean }, { "worksheets/sheet1.xml": edit });
const other = withLevels(levels.toReversed());
const byScript = (book) => book.replace(/<calcPr[^>]*>/, "").replace("</workbook>", '<calcPr fullCalcOnLoad="1"/>$&');
const asFormulas = (result) => (sheet) =>
  sheet.replace(/(<c r="B[2-7]"[^>]*>)(<v>[^<]*<\/v>)/g, `$1<f>C1*2</f>${result}`);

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
  ["xlsx", workbook({ Data: clean })],
  ["xlsx with titles and empty rows", workbook({ Data: [[], ...titled.slice(0, 6), [], ...titled.slice(6)] })],
  ["xlsx with numbers as text", workbook({ Data: withLevels(["0.5", 12, "37.25", 980, "1,250.5", 20000]) })],
  ["xlsx after a sheet of notes", workbook({ Notes: [["About"], ["Version", 2]], Data: clean })],
  [
    "xlsx after a hidden sheet",
    withParts(
      { Old: other, Data: clean },
      { "workbook.xml": (book) => book.replace('name="Old"', '$& state="veryHidden"') },
    ),
  ],
  [
    "xlsx after a chart on its own tab",
    withParts(
      { Chart: other, Data: clean },
      { "_rels/workbook.xml.rels": (list) => list.replace("relationships/worksheet", "relationships/chartsheet") },
    ),
  ],
  [
    "xlsx with each group's label merged down its rows",
    withParts(
      { Notes: [["About"]], Data: clean.map(([status, level], i) => [i === 2 || i === 6 ? null : status, level]) },
      {
        "worksheets/sheet2.xml": (sheet) =>
          sheet.replace("</sheetData>", '$&<mergeCells><mergeCell ref="A2:A3"/><mergeCell ref="A6:A7"/></mergeCells>'),
      },
    ),
  ],
  [
    "xlsx with computed formulas",
    withParts({ Data: clean }, { "workbook.xml": byScript, "worksheets/sheet1.xml": asFormulas("$2") }),
  ],
])("%s reads as the clean file does", async (_title, source) => {
  const table = await readTable(await source);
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

  test("a Windows-1252 dash is a minus sign", async () => {
    expect(await read(Buffer.from(csv(["\x962", 1, 2]), "latin1"))).toEqual([-2, 1, 2]);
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
    expect(await marker(`${text}2,0\n`, { event: 1, ...asked.remedies[0].set })).toMatchObject({ controls: 3 });
  });

  test("a slip is named by the row that a spreadsheet shows", async () => {
    const rows = [[], ["Title"], [], ...clean, [], ["case", "12..5"]];
    for (const source of [joined(rows), await workbook({ Data: rows })]) {
      await expect(marker(source)).rejects.toMatchObject(refusal("marker", /^Row 12 of .level.*12\.\.5/));
      expect(await marker(source, { unreadable: "exclude" })).toMatchObject({ cases: 3, excluded: 1 });
    }
  });

  test.each(["<v>0</v>", "<v></v>", ""])("a script's formulas with the result %j are named", async (result) => {
    const source = await withParts(
      { Data: clean },
      { "workbook.xml": byScript, "worksheets/sheet1.xml": asFormulas(result) },
    );
    await expect(marker(source)).rejects.toMatchObject(refusal("marker", /formula never computed/));
  });

  test.each(['x=">" r="1e999"', `${" ".repeat(600)}r="1e999"`, 'r="7" r="1e999"', "x:r='1e999'"])(
    "a row with no true number is refused: %#",
    async (attributes) => {
      const source = await editedWorkbook((sheet) =>
        sheet.replace("</sheetData>", `<row ${attributes}><c r="A9"><v>1</v></c></row>$&`),
      );
      await expect(readTable(source)).rejects.toMatchObject(refusal("data", /damaged/));
    },
  );

  test("one enormous text in a sheet is read past", async () => {
    const source = await editedWorkbook((sheet) => sheet.replace("</sheetData>", `$&<x>${"abc".repeat(6e6)}</x>`));
    expect(await read(source)).toEqual(levels);
  });

  test("a date is no number", async () => {
    const source = await workbook({ Data: [...clean, ["case", new Date("2020-03-01")]] });
    await expect(marker(source)).rejects.toMatchObject(refusal("marker", /Row 8.*2020-03-01/));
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
  ])("is asked about with %s", async (_title, pending, decimalMark) => {
    const source = await pending;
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

test("a workbook's sheet can be chosen", async () => {
  const source = await workbook({ First: clean, Second: withLevels([1, 2, 3, 4]) });
  expect(await readTable(source)).toMatchObject({ sheet: "First", sheets: ["First", "Second"] });
  expect(valuesOf(await readTable(source, { sheet: "Second" }))).toEqual([1, 2, 3, 4]);
  await expect(readTable(source, { sheet: "Secnod" })).rejects.toMatchObject(refusal("sheet", /Second/));
});

describe("refusals", () => {
  const withCell = (column, row) =>
    editedWorkbook((xml) =>
      xml.replace("</sheetData>", `<row r="${row}"><c r="${column}${row}"><v>1</v></c></row></sheetData>`),
    );
  function declaringAGigabyte() {
    const bytes = Buffer.from(zipSync({ "xl/worksheets/sheet1.xml": randomBytes(1e6) }));
    // In the archive's directory, the unpacked size stands 22 bytes before the name.
    bytes.writeUInt32LE(1e9, bytes.lastIndexOf("xl/worksheets/sheet1.xml") - 22);
    return bytes;
  }
  const megabyte = new Blob([new Uint8Array(1e6)]);

  test.each([
    ["an empty file", () => "", /empty/],
    ["a header alone", () => "status,level\n", /no rows/],
    ["one column", () => "level\n1\n2\n", /one column/],
    ["an xls file", () => Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0), /old \.xls/],
    ["a cut-off workbook", async () => (await workbook({ Data: clean })).slice(0, 900), /damaged/],
    ["too many bytes", () => new Blob(Array.from({ length: 501 }, () => megabyte)), /501 MB/],
    ["too many rows", () => `a,b\n${"1,2\n".repeat(5_000_200)}`, /5,000,000 rows/],
    ["too many columns", () => `${"a,".repeat(25_000)}b\n${"1,".repeat(25_000)}2\n`, /25,000 columns/],
    ["a workbook that unpacks past the limit", declaringAGigabyte, /unpacks to 1,00\d MB/],
    ["a row numbered 1e999", () => editedWorkbook((xml) => xml.replace('<row r="2"', '<row r="1e999"')), /damaged/],
    ["a stray cell in a sheet's far corner", () => withCell("XFD", 1048576), /XFD1048576/],
    ["a stray cell that leaves 80 million empty", () => withCell("XFD", 5000), /XFD5000/],
  ])("%s, before any row is read", async (_title, make, words) => {
    const progress = [];
    const reading = readTable(await make(), { onProgress: (share) => progress.push(share) });
    await expect(reading).rejects.toMatchObject(refusal("data", words));
    expect(progress.filter((share) => share < 1)).toEqual([]);
  });

  test("empty cells that only carry a format are no part of the table", async () => {
    const far = '<row r="1048576"><c r="XFD1048576" s="0"/></row></sheetData>';
    expect(await read(await editedWorkbook((xml) => xml.replace("</sheetData>", far)))).toEqual(levels);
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
    const [actual, expected] = [copy, columns].map((table) => ({ ...calc.marker(table, settings), censored: [], labels: [] }));
    expect(actual).toEqual(expected);
  };
  await fc.assert(fc.asyncProperty(fc.array(cell), check), { seed: 4, numRuns: 60 });
});

test("a workbook that is unpacked in many steps keeps every value", async () => {
  const values = Array.from({ length: 6000 }, (_, row) => Math.sqrt(row));
  expect(await read(await workbook({ Data: withLevels(values) }))).toEqual(values);
});
