// Each workbook is written from known values, which are what it must read as.
import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { excerpt, load, outline, readTable } from "aucalc";
import { describe, expect, test } from "vitest";
import writeWorkbook from "write-excel-file/universal";
import { sheetXml, workbook, workbookParts, zipped } from "./workbooks.mjs";

const calc = await load();
const statuses = ["control", "control", "case", "control", "case", "case"];
const levels = [0.5, 12, 37.25, 980, 1250.5, 20000];
const withLevels = (cells) => [["status", "level"], ...cells.map((cell, i) => [statuses[i % 6], cell])];
const clean = withLevels(levels);
const other = withLevels(levels.toReversed());
const asCsv = (rows) => rows.map((row) => row.join()).join("\n");
const marker = async (source) =>
  calc.marker(await readTable(source), { outcome: "status", marker: "level", replicates: 0 });
const refusal = (parameter, words) => ({ name: "InputError", parameter, message: expect.stringMatching(words) });

async function read(source, options) {
  const table = await readTable(source, options);
  return excerpt(table, table.names);
}

/** `edits` maps a part's path to a change in its text. */
function edited(sheets, edits, options) {
  const parts = workbookParts(sheets, options);
  for (const [path, edit] of Object.entries(edits)) parts[`xl/${path}`] = edit(parts[`xl/${path}`]);
  return zipped(parts);
}

const editedSheet = (edit) => workbook({ Data: edit(sheetXml(clean)) });
const renamed = (parts, rename) =>
  zipped(Object.fromEntries(Object.entries(parts).map(([path, part]) => [rename(path), part])));
const merges = (...ranges) => ({
  after: `<mergeCells>${ranges.map((range) => `<mergeCell ref="${range}"/>`).join("")}</mergeCells>`,
});
const formats = (codes) =>
  `<numFmts>${Object.entries(codes)
    .map(([id, code]) => `<numFmt numFmtId="${id}" formatCode="${code}"/>`)
    .join("")}</numFmts>`;
const style = (id) =>
  `<cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf numFmtId="0"/><xf numFmtId="${id}"/></cellXfs>`;
const styled = (value) => `<c s="1"><v>${value}</v></c>`;
const byScript = { settings: '<calcPr fullCalcOnLoad="1"/>' };
const formula = (result) => `<c><f>C1*2</f>${result}</c>`;
const strayAt = (column, row) => ({ lastRows: `<row r="${row}"><c r="${column}${row}"><v>1</v></c></row>` });

test.each([
  ["shared strings", async () => (await writeWorkbook([{ data: clean }]).toBlob()).arrayBuffer()],
  [
    "titles and empty rows",
    () => workbook({ Data: [[], ["Study 12"], [], ...clean.slice(0, 4), [], ...clean.slice(4)] }),
  ],
  ["numbers as text", () => workbook({ Data: withLevels(["0.5", 12, "37.25", 980, "1,250.5", 20000]) })],
  ["no addresses", () => editedSheet((xml) => xml.replace(/ r="\w+"/g, ""))],
  ["addresses for the rows alone", () => editedSheet((xml) => xml.replace(/ r="[A-Z]\d+"/g, ""))],
  ["rows out of order", () => editedSheet((xml) => xml.replace(/(<row r="2".*?<\/row>)(.*)(?=<\/sheetData)/, "$2$1"))],
  ["prefixed names", () => editedSheet((xml) => xml.replace(/<\/?/g, "$&x:"))],
  ["indentation and comments", () => editedSheet((xml) => xml.replace(/(?<=>)(?=<[^/])/g, "\n  <!-- <c> -->"))],
  ["single quotation marks", () => editedSheet((xml) => xml.replaceAll('"', "'"))],
  ["UTF-16", () => editedSheet((xml) => Buffer.from(`\uFEFF${xml}`, "utf16le"))],
  ["a wrong dimension", () => editedSheet((xml) => xml.replace("<sheetData>", '<dimension ref="A1"/>$&'))],
  [
    "formatted empty cells",
    () => workbook({ Data: sheetXml(clean, { lastRows: '<row r="1048576"><c r="XFD1048576" s="0"/></row>' }) }),
  ],
  [
    "one enormous text",
    () => workbook({ Data: sheetXml(clean, { after: `<x><![CDATA[${"<bc".repeat(3e6)}]]></x>` }) }),
  ],
  [
    "computed formulas",
    () => workbook({ Data: withLevels(levels.map((level) => formula(`<v>${level}</v>`))) }, byScript),
  ],
  [
    "Windows paths in capitals",
    () => renamed(workbookParts({ Data: clean }), (path) => path.toUpperCase().replaceAll("/", "\\")),
  ],
  [
    "absolute paths",
    () => edited({ Data: clean }, { "_rels/workbook.xml.rels": (xml) => xml.replaceAll('Target="', "$&/xl/") }),
  ],
  ["bytes from another frame", () => runInNewContext("Uint8Array.from(bytes)", { bytes: workbook({ Data: clean }) })],
  ["no compression", () => zipped(workbookParts({ Data: clean }), { level: 0 })],
])("a workbook with %s reads as its values", async (_title, make) => {
  expect(await read(await make())).toBe(asCsv(clean));
});

test("every value survives being unpacked in pieces, whose progress is reported", async () => {
  const rows = [
    ["note", "level"],
    ...Array.from({ length: 6000 }, (_, row) => [`é${row % 700} &gt; ü`, Math.sqrt(row)]),
  ];
  const source = workbook({ Data: sheetXml(rows).replaceAll("<c ", '<c x=">" ') });
  const shares = [];
  expect(await read(source, { onProgress: (share) => shares.push(share) })).toBe(asCsv(rows).replaceAll("&gt;", ">"));
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect([shares.some((share) => share > 0.2 && share < 0.8), shares.at(-1)]).toEqual([true, 1]);
});

describe.each(["openpyxl", "libreoffice"])("a study saved by %s, from tests/reference/workbooks.py", (program) => {
  const source = readFileSync(`tests/reference/${program}.xlsx`);

  test("opens at its data, with every kind of cell", async () => {
    const table = await readTable(source);
    expect(table).toMatchObject({ sheet: "Patients & samples", summaryRows: [10] });
    expect(table.sheets).toEqual(["Variables", "Old", "Patients & samples"]);
    expect(excerpt(table, table.names.toSpliced(2, 1)).split("\n")).toEqual([
      "status,level,share,smoker,drawn,at,note",
      "case,37.25,0,true,2021-01-01,08:30:00,10 µg",
      "case,12,0.25,false,2021-01-02,08:31:00,a < b",
      "case,0.1,0.5,true,2021-01-03,08:32:00,two lines",
      "control,9,0.75,false,2021-01-04,08:33:00,🙂",
      "control,0.5,1,true,2021-01-05,08:34:00,NA",
      "control,1e-7,1.25,false,2021-01-06,08:35:00,NA",
    ]);
  });

  test("has its formulas' results, or says that it has none", async () => {
    const [[, , doubled]] = (await readTable(source)).preview;
    expect(doubled).toMatch(program === "openpyxl" ? /never computed/ : /^74\.5$/);
  });
});

describe("cells", () => {
  const shown = async (cell, options) =>
    (
      await readTable(
        workbook(
          {
            Data: [
              ["a", "b"],
              [1, cell],
              [2, 3],
              [3, 4],
            ],
          },
          options,
        ),
      )
    ).preview[0][1];

  test.each([
    ["<![CDATA[<0.5 &amp;]]>", "<0.5 &amp;"],
    ["&lt;0.5 &#181;&#x1F642;&#128578;", "<0.5 µ🙂🙂"],
    ["a_x000D_b_x005F_x000D_", "a b_x000D_"],
    ['<c t="inlineStr"><is><r><t>ab</t></r><r><rPr><b/></rPr><t>c</t></r></is></c>', "abc"],
    ['<c t="s"><v>1</v></c>', "東京"],
    ['<c t="b"><v>1</v></c>', "true"],
    ['<c t="e"><f>1/0</f><v>#DIV/0!</v></c>', "#DIV/0!"],
    ['<c t="str"><f>A1</f><v></v></c>', ""],
    ['<c t="d"><v>08:30:00</v></c>', "08:30:00"],
    ['<c t="d"><v>2021-01-01T00:00:00Z</v></c>', "2021-01-01"],
    ["<c><v>1.5E-3</v></c>", "0.0015"],
    ["<c><v> </v></c>", ""],
  ])("%s is %j", async (cell, text) => {
    const strings = "<si><t/></si><si><t>東京</t><rPh><t>トウキョウ</t></rPh></si>";
    expect(await shown(cell, { strings })).toBe(text);
  });

  // ECMA-376, 18.17.4: day 1 is 1 January 1900 and day 61 is 1 March, or day 0 is 1 January 1904.
  test.each([
    [1, "0", "1900-01-01"],
    [61, "0", "1900-03-01"],
    [44197.5, "false", "2021-01-01T12:00:00.000Z"],
    [42735, "1", "2021-01-01"],
    [42735, "true", "2021-01-01"],
    [0.75, "0", "18:00:00"],
  ])("day %d with date1904=%s is %s", async (days, flag, text) => {
    expect(await shown(styled(days), { styles: style(14), settings: `<workbookPr date1904="${flag}"/>` })).toBe(text);
  });

  test.each([
    ["0.00", false],
    ["General", false],
    ["0.0E+00", false],
    ["0 &quot;days&quot;", false],
    ["0.0\\ \\m\\g", false],
    ["0.0 mm", false],
    ["[Red]General;[$-409]General_s", false],
    ["[$-409]d\\-mmm;@", true],
    ["[h]:mm", true],
    ["mm:ss.000", true],
  ])("the format %s shows a date: %s, whatever its number", async (code, isDate) => {
    for (const id of [14, 164]) {
      const styles = `${formats({ [id]: code })}${style(id)}<dxfs><dxf><numFmt numFmtId="${id}" formatCode="yy"/></dxf></dxfs>`;
      expect(await shown(styled(44197), { styles })).toBe(isDate ? "2021-01-01" : "44197");
    }
  });

  test("a date among numbers is named by its row", async () => {
    const source = workbook({ Data: [[], ...withLevels([...levels, styled(43891)])] }, { styles: style(14) });
    await expect(marker(source)).rejects.toMatchObject({ message: expect.stringMatching(/Row 9.*2020-03-01/) });
  });

  test.each(["<v>0</v>", "<v></v>", ""])("a script's formulas with the result %j are named", async (result) => {
    const source = workbook({ Data: withLevels(levels.map(() => formula(result))) }, byScript);
    await expect(marker(source)).rejects.toMatchObject(refusal("marker", /formula never computed/));
  });

  test("a long note is cut short", async () => {
    expect(await shown("ab".repeat(9000))).toBe("ab".repeat(500));
  });

  test("a result of 0 stands beside other results", async () => {
    const source = workbook({ Data: withLevels([formula("<v>0</v>"), formula("<v>2</v>")]) }, byScript);
    expect(await read(source)).toBe(asCsv(withLevels([0, 2])));
  });
});

describe("merged cells", () => {
  const labelled = clean.map(([status, level], i) => [i === 2 || i === 6 ? null : status, null, level]);

  test.each([
    ["one column wide", ["A2:A3", "A6:A7"]],
    ["two columns wide", ["A1:B1", "A2:B3", "A6:B7"]],
    ["overlapping, or empty", ["A2:A3", "A3:A5", "A6:A7", "B2:B7", "Z1:Z9"]],
  ])("%s give their value to each row", async (_title, ranges) => {
    const table = await readTable(workbook({ Data: sheetXml(labelled, merges(...ranges)) }));
    expect(excerpt(table, table.names)).toBe(asCsv(clean));
    expect(outline(table).merges).toEqual([
      { column: 0, first: 2, last: 3 },
      { column: 0, first: 6, last: 7 },
    ]);
  });

  test("a person whose cells are all two rows high is one person", async () => {
    const rows = [clean[0], clean[1], [], clean[3], []];
    const source = workbook({ Data: sheetXml(rows, merges("A2:A3", "B2:B3", "A4:A5", "B4:B5")) });
    expect(await read(source)).toBe(asCsv([clean[0], clean[1], clean[3]]));
  });
});

describe("sheets", () => {
  const many = (count, row) => Array.from({ length: count }, (_, i) => row(i));
  const patients = (count) => [
    ["id", "status", "level", "age"],
    ...many(count, (i) => [i + 1, statuses[i % 6], i / 7, 20 + (i % 61)]),
  ];
  const sorted = [["status", "level"], ...many(3000, (i) => [i < 1500 ? "case" : "control", i / 7])];
  const enrolment = [["site", "screened", "enrolled"], ...many(12, (i) => [`Site ${i}`, 50 + i, 20 + i])];
  const byArm = [["site", "arm", "people"], ...many(12, (i) => [`Site ${i >> 1}`, "AB"[i % 2], 20 + i])];
  const codebook = [
    ["name", "type", "width"],
    ...patients(0)[0].map((name, i) => [name, i % 2 ? "text" : "number", 8]),
  ];
  const readings = [["id", "shift", "pulse"], ...many(900, (i) => [i % 60, "AB"[i % 2], 50 + (i % 47)])];
  const grades = [["status", "grade"], ...many(30, (i) => [statuses[i % 6], ["low", "high"][i % 2]])];

  test.each([
    ["notes", { Notes: [["About"], ["Version", 2]], Wanted: clean }],
    ["a summary", { First: enrolment, Wanted: patients(20) }],
    ["a summary with groups", { First: byArm, Wanted: patients(200) }],
    ["a codebook", { First: codebook, Wanted: patients(8) }],
    ["a summary, when sorted by outcome", { First: enrolment, Wanted: sorted }],
    ["a summary, when it has no numbers", { First: enrolment, Wanted: grades }],
    ["nothing, before a larger cohort", { Wanted: patients(30), Second: patients(100) }],
    ["nothing, before a long log", { Wanted: patients(60), Second: readings }],
    [
      "nothing, before a table headed by its groups",
      { Wanted: patients(30), Second: [["", "case", "control"], ...byArm.slice(1).map(([, arm, n]) => [arm, n, n])] },
    ],
  ])("the data are found after %s", async (_title, sheets) => {
    expect(await readTable(workbook(sheets))).toMatchObject({ sheet: "Wanted", sheets: Object.keys(sheets) });
  });

  test("a hidden sheet is passed over, and a chart's tab or an empty sheet is not listed", async () => {
    const source = edited(
      { Chart: other, Old: other, Blank: [], Data: clean },
      {
        "workbook.xml": (xml) => xml.replace('name="Old"', '$& state="veryHidden"'),
        "_rels/workbook.xml.rels": (xml) => xml.replace("/worksheet", "/chartsheet"),
      },
    );
    expect(await readTable(source)).toMatchObject({ sheet: "Data", sheets: ["Old", "Data"] });
    expect(await read(source, { sheet: "Old" })).toBe(asCsv(other));
    await expect(readTable(source, { sheet: "Dta" })).rejects.toMatchObject({
      ...refusal("sheet", /Data/),
      sheets: ["Old", "Data"],
    });
  });

  test.each([
    ["a stray cell in its far corner", sheetXml(other, strayAt("XFD", 1048576)), /XFD1048576/],
    ["a stray cell that leaves 80 million empty", sheetXml(other, strayAt("XFD", 5000)), /XFD5000/],
    ["a column past the last", sheetXml(other, strayAt("XFE", 9)), /damaged/],
    ["a row numbered 1e999", sheetXml(other).replace('<row r="2"', '<row x=">" r="1e999"'), /damaged/],
    ["an unfinished sheet", sheetXml(other).slice(0, -30), /damaged/],
    ["no XML", "?", /damaged/],
    ["a string that is not there", withLevels(['<c t="s"><v>7</v></c>']), /damaged/],
    ["elements nested without end", "<a>".repeat(500), /damaged/],
    ["one column", [["note"], ["hello"]], /one column/],
  ])("%s spoils no other sheet, and its error lists them all", async (_title, Odd, words) => {
    const source = workbook({ Data: clean, Odd });
    expect(await read(source)).toBe(asCsv(clean));
    await expect(readTable(source, { sheet: "Odd" })).rejects.toMatchObject({
      ...refusal("data", words),
      sheet: "Odd",
      sheets: ["Data", "Odd"],
    });
  });

  test.each([
    ["broken", () => sheetXml(patients(200)).slice(0, -30), /“Data”.*damaged/],
    ["too large", () => sheetXml([], { after: " ".repeat(21e6) }), /“Data”.*100 times/],
  ])("a summary does not stand in for data that are %s", async (_title, make, words) => {
    await expect(readTable(workbook({ First: enrolment, Data: make() }))).rejects.toMatchObject(refusal("data", words));
  });
});

test.each([
  ["cut off", workbook({ Data: clean }).slice(0, 900), /damaged/],
  ["empty", workbook({ Data: [] }), /empty/],
])("a workbook that is %s is refused", async (_title, source, words) => {
  await expect(readTable(source)).rejects.toMatchObject(refusal("data", words));
});
