// Tries the oversized input that its argument names, and prints the refusal and what it cost. Without an
// argument, it lists the inputs.
import { constants, deflateRawSync, deflateSync } from "node:zlib";
import { load, readTable } from "aucalc";
import { sheetXml, workbook, workbookParts, zipped } from "../workbooks.mjs";

const calc = await load();
const reading = (source) => () => readTable(source);

/** A workbook of one sheet, of `megabytes` of spaces, whose headers give its size as `declared`. */
function bomb(megabytes, declared = megabytes * 1e6) {
  const block = deflateRawSync(Buffer.alloc(1e6, " "), { finishFlush: constants.Z_FULL_FLUSH });
  const packed = Buffer.concat([...Array(megabytes).fill(block), deflateRawSync("")]);
  const zip = Buffer.from(zipped(workbookParts({ Data: packed }), { level: 0 }));
  // The places of the sheet's method, in its own header and in the directory.
  const name = "xl/worksheets/0.xml";
  for (const method of [zip.indexOf(name) - 22, zip.lastIndexOf(name) - 36]) {
    zip.writeUInt16LE(8, method);
    zip.writeUInt32LE(declared, method + 14);
  }
  return reading(zip);
}

const table = { y: [1, 0, 1, 0], a: [3, 1, 2, 2] };
const study = { auc: 0.7, otherAuc: 0.8, cases: 100, controls: 100 };
const inputs = {
  bytes: () => reading(new Uint8Array(501e6)),
  rows: () => reading(Buffer.alloc(4 * 5_100_000, "1,2\n")),
  windowsRows: () => reading(Buffer.alloc(5 * 5_100_000, "1,2\r\n")),
  wideHeader: () => reading(`${"a,".repeat(19_000)}b\n${"1\n".repeat(5000)}`),
  gigabyteWorkbook: () => bomb(1000),
  denseWorkbook: () => bomb(450),
  lyingWorkbook: () => bomb(4000, 1e6),
  sparseSheets() {
    const sheet = sheetXml([], { lastRows: '<row r="19000"><c r="ALL19000"><v>1</v></c></row>' });
    return reading(workbook(Object.fromEntries(Array.from({ length: 200 }, (_, i) => [i, sheet]))));
  },
  repeatedSheet() {
    const parts = workbookParts({ Data: [] });
    parts["xl/workbook.xml"] = parts["xl/workbook.xml"].replace(/<sheet .*?>/, (sheet) => sheet.repeat(50_000));
    return reading(zipped(parts));
  },
  async linkedRows() {
    const { unpackRows } = await import("../../../web/src/run/packed-rows.ts");
    const block = deflateRawSync(Buffer.alloc(1e6, "1,2\n"), { finishFlush: constants.Z_FULL_FLUSH });
    const packed = Buffer.concat([deflateSync("").subarray(0, 2), ...Array(140).fill(block)]);
    return () => unpackRows(packed.toString("base64url"));
  },
  replicates: () => () => calc.marker(table, { outcome: "y", marker: "a", replicates: 1e9 }),
  resampling() {
    const { outcomes, markers } = calc.simulate({ aucs: [0.7], cases: 50_000, controls: 50_000 });
    return () => calc.models({ y: outcomes, a: markers[0] }, { outcome: "y", models: [["a"]], replicates: 7e4 });
  },
  draws() {
    const { outcomes, markers } = calc.simulate({ aucs: [0.7], cases: 50, controls: 50 });
    const models = Array.from({ length: 8 }, () => ["a"]);
    return () => calc.models({ y: outcomes, a: markers[0] }, { outcome: "y", models, replicates: 1e5 });
  },
  runs: () => () => calc.power({ ...study, runs: 1e9 }),
  effort: () => () => calc.power({ ...study, runs: 1e5, replicates: 1e4 }),
  cases: () => () => calc.simulate({ aucs: [0.8], cases: 1e9, controls: 1e9 }),
  list: () => () => calc.predictors({ effects: new Float64Array(1e8) }),
  matrix: () => () => calc.predictors({ effects: [1], correlations: Array(1e5).fill(Array(1e5).fill(0)) }),
  scores: () => () => calc.auc({ outcome: new Uint8Array(1e8), score: new Float64Array(1e8) }),
};

if (!process.argv[2]) {
  console.log(JSON.stringify(Object.keys(inputs)));
  process.exit(0);
}
const attempt = await inputs[process.argv[2]]();
const before = process.resourceUsage();
const { name, message } = await Promise.resolve()
  .then(attempt)
  .then(
    () => ({}),
    (error) => error,
  );
const after = process.resourceUsage();
// Processor time, which a busy machine does not stretch.
const seconds = (after.userCPUTime + after.systemCPUTime - before.userCPUTime - before.systemCPUTime) / 1e6;
console.log(JSON.stringify({ name, message, seconds, peakMegabytes: after.maxRSS / 1000 }));
