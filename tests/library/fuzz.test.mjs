// Every input gives a result without NaN, or an InputError.
import { excerpt, load, outline, readTable } from "aucalc";
import * as fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import writeWorkbook from "write-excel-file/universal";
import { endsOf, examplesOf } from "./described.mjs";
import { answers, between, edgeNumber, fuzz, mostly } from "./fuzzing.mjs";

const calc = await load();
const oneOf = fc.constantFrom;
const whole = (min, max) => fc.integer({ min, max });
const some = (item, maxLength, minLength = 1) => fc.array(item, { minLength, maxLength });

const oddities = [undefined, null, NaN, "", "0.8", true, 1n, Symbol("odd"), [], [[]], [null], {}, Object.create(null)];
const oddObjects = [() => 1, new Date(NaN), new Map(), new BigInt64Array(2), new DataView(new ArrayBuffer(8))];
const wild = fc.oneof(
  oneOf(...oddities, ...oddObjects, { length: 2 ** 32 }, Object.assign([], { length: 2 ** 32 - 1 })),
  edgeNumber,
  some(edgeNumber, 3),
  fc.anything({ maxDepth: 1, maxKeys: 2, withTypedArray: true, withNullPrototype: true }),
);
const near = (min, max) => mostly(between(min, max), edgeNumber, 5);
const [auc, fraction, ratio, seed] = [near(0.5, 1), near(0, 1), near(0.01, 10), mostly(fc.nat(), edgeNumber, 30)];
const few = (min, max) => mostly(whole(min, max), oneOf(-1, 0, 1, 0.5, 2 ** 32, Infinity), 20);
const model = oneOf("binormal", "constant-dor");

/** Near-valid parameters. Now and then one of them is wild, or the whole argument is. */
function parameters(required, optional = {}) {
  const rare = Object.entries(optional).map(([name, each]) => [
    name,
    mostly(fc.constant(undefined), each, 1 + (Object.keys(optional).length >> 1)),
  ]);
  const usual = fc.record({ ...required, ...Object.fromEntries(rare) });
  const names = oneOf(...Object.keys({ ...required, ...optional }), "__proto__", "toString");
  const spoiled = fc.tuple(usual, names, wild).map(([given, name, value]) => ({ ...given, [name]: value }));
  return mostly(usual, mostly(spoiled, wild), 5);
}
const either = (choices, optional) => fc.oneof(...choices.map((required) => parameters(required, optional)));

const risk = { prevalence: fraction, threshold: fraction };
const count = mostly(whole(0, 30), fc.oneof(edgeNumber, fc.nat()));
const effect = near(-3, 3);
const interval = { auc, aucLow: near(0.4, 0.7), aucHigh: near(0.8, 1) };
/** These reach further than the sliders, and aim at the parameters that depend on each other. */
const views = {
  sensitivity: either(
    [
      { auc, sensitivity: fraction },
      { auc, specificity: fraction },
      { sensitivity: auc, specificity: auc },
      { ...interval, specificity: fraction },
    ],
    { prevalence: fraction, model, varianceRatio: ratio, specificities: some(fraction, 7, 0) },
  ),
  accuracy: either([{ auc }, { dor: near(1, 500) }, interval], {
    maxFpr: fraction,
    model,
  }),
  utility: either(
    [
      { auc },
      { slope: fraction },
      { auc, costRatio: ratio },
      { sensitivity: fraction, specificity: fraction },
      interval,
    ],
    {
      ...risk,
      varianceRatio: ratio,
      margin: fraction,
    },
  ),
  increment: either(
    [
      { auc, newAuc: auc },
      { auc, effect: near(0, 3) },
    ],
    { ...risk, specificity: fraction, weakEffect: fraction },
  ),
  predictors: fc.oneof(
    parameters({ effects: some(effect, 21, 0) }),
    parameters({
      effects: some(effect, 3, 3),
      correlations: some(near(-1, 1), 3, 3).map(([a, b, c]) => [
        [1, a, b],
        [a, 1, c],
        [b, c, 1],
      ]),
    }),
  ),
  counts: parameters({ tp: count, fn: count, fp: count, tn: count }, risk),
};
for (const [name, given] of Object.entries(views)) {
  fuzz(name, name === "utility" || name === "increment" ? 4 : 11.5, given, (p) => answers(() => calc[name](p)));
  fuzz(`curves.${name}`, 0.3, given, (p) => answers(() => calc.curves[name](p)));
}

function anyOf(kind) {
  if (kind.control === "number")
    return kind.scale.stops ? mostly(oneOf(...kind.scale.stops), edgeNumber, 5) : near(...endsOf(kind));
  if (kind.control === "choice") return oneOf(...Object.keys(kind.options));
  return kind.control === "numbers" ? some(anyOf(kind.item), kind.most + 1, 0) : wild;
}
for (const { view, given, values, parameters: described } of examplesOf(calc)) {
  const changes = parameters({}, Object.fromEntries(described.map(({ name, kind }) => [name, anyOf(kind)])));
  fuzz(`${view} around its example of ${given}`, 0.4, changes, async (changed) => {
    const p = {
      ...values,
      ...Object.fromEntries(Object.entries(changed ?? {}).filter(([, value]) => value !== undefined)),
    };
    return (await answers(() => calc[view](p))) && answers(() => calc.curves[view](p));
  });
}

const column = (length) =>
  fc.oneof(
    { arbitrary: some(between(0, 1), length, length), weight: 4 },
    ...[between(-3, 3), whole(0, 3), near(0, 1), edgeNumber].map((each) => some(each, length, length)),
    fc.tuple(edgeNumber, some(between(0, 1), length, length)).map(([scale, all]) => all.map((each) => scale * each)),
  );
/** Arbitraries for samples of several sizes. */
const sized = (make) => fc.oneof(...[12, 24, 16, 8, 3, 1].map(make));
const bits = (length) => some(fc.noBias(whole(0, 1)), length, length);
const endings = (length) => some(fc.noBias(whole(0, 2)), length, length);
const followUp = (n) => ({ outcome: fc.oneof(bits(n), endings(n)), time: column(n) });
const range = { maxFpr: fraction, minSensitivity: fraction };
const replicates = mostly(oneOf(20, 0), few(19, 21));
const plain = {
  auc: [8, sized((n) => parameters({ outcome: bits(n), score: column(n) }))],
  aucDifference: [5, sized((n) => parameters({ outcome: bits(n), score: column(n), other: column(n) }))],
  partialAuc: [5, sized((n) => parameters({ outcome: bits(n), score: column(n), replicates }, { ...range, seed }))],
  logistic: [5, sized((n) => parameters({ outcome: bits(n), predictors: some(column(n), 3) }))],
  aucAtHorizon: [2, sized((n) => parameters({ ...followUp(n), score: column(n), horizon: near(0, 1) }))],
  concordance: [2, sized((n) => parameters({ ...followUp(n), score: column(n) }))],
  hazards: [2, sized((n) => parameters({ ...followUp(n), predictors: some(column(n), 3) }))],
  simulate: [
    5,
    parameters(
      { aucs: some(fraction, 3), cases: few(1, 9), controls: few(1, 9) },
      { varianceRatios: some(ratio, 3), correlation: near(-1, 1), seed },
    ),
  ],
};
for (const [name, [percent, given]] of Object.entries(plain))
  fuzz(name, percent, given, (p) => answers(() => calc[name](p)));

const cellTexts = [
  ["", "NA", "<0.5", ">2", "≥ 1e400", "1,250", "1.250", "0,5", "5%", "inf", "-inf", "1e999", "-", "low", "high"],
  ['"', '"a""b"', "a\nb", "\0", "１２", "__proto__", "é", " ", "0", "1"],
];
const cellText = oneOf(...cellTexts.flat());
const cell = mostly(between(0, 1), mostly(cellText, wild), 6);
const usualTable = sized((n) =>
  fc.record({
    y: bits(n),
    end: endings(n),
    t: column(n),
    a: column(n),
    b: mostly(column(n), some(cell, n, n), 3),
    g: some(oneOf("low", "high"), n, n),
  }),
);
const table = mostly(usualTable, fc.oneof(wild, fc.dictionary(oneOf("y", "a", "b"), wild)), 20);
const name = mostly(oneOf("a", "b"), oneOf("g", "y", "A", "absent"), 12);
const cells = some(oneOf(999, -1, 0, "low", "-", ""), 3, 0);
const cellsMeant = fc.oneof(cells, fc.dictionary(name, cells));
const data = {
  count: name,
  weight: name,
  cluster: name,
  missingCodes: cellsMeant,
  lowest: cellsMeant,
  highest: cellsMeant,
  unreadableIn: some(name, 2, 0),
  event: mostly(oneOf(1, 0, "1", [1]), oneOf(2, [0, 1])),
  prevalence: fraction,
  seed,
  unreadable: oneOf("refuse", "exclude"),
  limits: oneOf("tie", "half", "zero", "exclude"),
  decimalMark: oneOf("point", "comma"),
};
const outcome = fc.constant("y");
const direction = oneOf("higher", "lower");
const graded = { marker: fc.constant("g"), grades: some(oneOf("low", "high"), 3) };
const ranking = { outcome, marker: name, replicates };
const marker = either([ranking, ranking, { ...ranking, ...graded }], {
  ...data,
  ...range,
  direction,
  cutoff: mostly(near(-1, 2), oneOf("low", "=high", "<1")),
  rule: oneOf("youden", "equal", "specificity", "sensitivity", "cost"),
  target: fraction,
  threshold: fraction,
  cutoffPage: few(1, 1),
});
const inTime = { outcome: fc.constant("end"), event: oneOf(1), time: oneOf("t"), horizon: near(0, 1), replicates };
const several = { marker: oneOf("a"), other: oneOf(["b"], ["b", "y"]), complete: oneOf("all", "pairs") };
const timeOptions = { competing: oneOf(2), count: name, weight: name, cluster: name, prevalence: fraction };
const followed = {
  marker: parameters({ ...inTime, marker: name }, timeOptions),
  compare: either(
    [
      { ...inTime, marker: name, other: name },
      { ...inTime, ...several },
      { ...inTime, marker: name, group: oneOf("g") },
    ],
    timeOptions,
  ),
  models: either(
    [
      { ...inTime, models: oneOf([["a"]], [["g"], ["g", "a"]]) },
      { ...inTime, risks: some(name, 2) },
    ],
    { ...timeOptions, subgroup: oneOf("g") },
  ),
};
for (const [view, given] of Object.entries(followed))
  fuzz(`${view} with follow-up`, 2, fc.tuple(usualTable, given), (both) => answers(() => calc[view](...both)));

const resampled = {
  marker: [0.6, table, marker],
  compare: [
    0.6,
    table,
    either(
      [
        { ...ranking, other: name },
        { ...ranking, ...several, other: oneOf(["b"], ["b", "t"], ["t", "end", "b"]) },
        { ...ranking, group: fc.constant("g") },
      ],
      { ...data, ...range, direction, otherDirection: direction, primary: oneOf("auc", "partial") },
    ),
  ],
  models: [
    0.8,
    table,
    either(
      [
        { outcome, replicates, models: some(fc.uniqueArray(oneOf("a", "b", "g"), { minLength: 1, maxLength: 2 }), 2) },
        { outcome, replicates, risks: some(name, 2) },
        {
          outcome,
          replicates,
          models: fc.constant([["a"]]),
          log: some(name, 1, 0),
          categorical: some(name, 1, 0),
          harm: fraction,
        },
      ],
      {
        ...data,
        riskScale: oneOf("fraction", "percent"),
        percentRisks: some(name, 2, 0),
        logZero: oneOf("add-one", "exclude"),
        thresholds: some(fraction, 2, 0),
        specificities: some(fraction, 2, 0),
        harmFrom: few(1, 1),
        subgroup: fc.constant("g"),
      },
    ),
  ],
  power: [
    0.3,
    parameters(
      { auc, otherAuc: auc, cases: few(2, 12), controls: few(2, 12), runs: few(0, 2), replicates: few(20, 21) },
      {
        correlation: near(-1, 1),
        varianceRatio: ratio,
        otherVarianceRatio: ratio,
        maxFpr: fraction,
        alpha: near(0, 0.3),
        seed,
        sizes: some(ratio, 2, 0),
        power: auc,
        referenceAuc: auc,
        width: fraction,
        sensitivity: fraction,
        specificity: fraction,
      },
    ),
  ],
};
for (const [view, [percent, ...inputs]] of Object.entries(resampled)) {
  fuzz(view, percent, fc.tuple(...inputs), (given) => answers(() => calc[view](...given)));
  const slip = mostly(
    fc.constant({}),
    fc.dictionary(oneOf("work", "first", "count", "draws"), wild, { maxKeys: 1 }),
    1,
  );
  fuzz(`plan.${view} and draw`, 0.3, fc.tuple(fc.tuple(...inputs), slip), ([given, wrong]) =>
    answers(() => {
      const plan = calc.plan[view](...given);
      if (!plan.work) return plan.result();
      const call = { work: plan.work, first: 0, count: plan.work.replicates, ...wrong };
      return plan.result({ draws: calc.draw(call.work, call.first, call.count), ...wrong }.draws);
    }),
  );
}
fuzz("cutoffs", 1.5, fc.tuple(table, marker), (given) => answers(() => [...calc.cutoffs(...given)]));
fuzz("skewedColumns", 0.5, table, (given) => answers(() => calc.skewedColumns(given)));
fuzz("screen", 1, fc.tuple(table, parameters({ outcome }, data)), (given) => answers(() => [...calc.screen(...given)]));
fuzz("outline", 1, table, (given) => answers(() => outline(given)));
fuzz("excerpt", 1, fc.tuple(table, mostly(some(name, 3, 0), wild), mostly(data.decimalMark, wild)), (given) =>
  answers(() => excerpt(...given)),
);

/** Reads a file, and then uses whatever was read. */
const reads = (source, options) =>
  answers(async () => {
    const read = await readTable(source, options);
    const found = outline(read);
    await answers(() => excerpt(read, read.names));
    await answers(() => [...calc.screen(read, { outcome: read.names[0], unreadable: "exclude" })]);
    return found;
  });

const line = fc
  .tuple(oneOf("0", "1", "Mean", "Total"), some(mostly(whole(-9, 99), cellText, 2), 3, 0))
  .map((parts) => parts.flat());
const text = fc
  .tuple(
    oneOf([["y", "a", "b", "c"]], [["title"], [], ["y", "y", "", "a"]], []),
    some(line, 8, 0),
    oneOf(",", ";", "\t", "|", " "),
    oneOf("\n", "\r\n", "\r"),
  )
  .map(([top, rows, separator, end]) => [...top, ...rows].map((row) => row.join(separator)).join(end));
const damage = some(fc.tuple(fc.noBias(fc.nat()), fc.nat(255)), 3, 0);
function damaged(bytes, changes) {
  const copy = Uint8Array.from(bytes);
  for (const [place, byte] of changes) copy[place % copy.length] = byte;
  return copy;
}
const encoded = fc
  .tuple(text, oneOf("utf8", "latin1", "utf16le"), oneOf("", "\uFEFF"), damage)
  .map(([content, encoding, mark, changes]) => damaged(Buffer.from(mark + content, encoding), changes));

fuzz("readTable of text", 2, mostly(text, fc.string({ unit: "binary" })), (source) => reads(source));
fuzz("readTable of bytes", 0.5, mostly(encoded, fc.uint8Array({ maxLength: 200 }), 3), (source) => reads(source));
fuzz(
  "readTable of anything",
  0.5,
  fc.tuple(
    fc.oneof(text, table, wild),
    parameters(
      {},
      { sheet: fc.string(), encoding: oneOf("utf-8", "utf-16", "gbk", "?"), onProgress: fc.constant(() => {}) },
    ),
  ),
  (given) => reads(...given),
);

const rows = [
  ["y", "a"],
  [1, 2.5],
  [0, "<1"],
  [1, true],
  [0, 4],
];
const workbook = new Uint8Array(await (await writeWorkbook([{ sheet: "Data", data: rows }]).toBlob()).arrayBuffer());
const parts = unzipSync(workbook);
const scrap = oneOf(
  "",
  "<",
  '"',
  "-1",
  "1e999",
  "99999999999",
  "ZZZZZZ9",
  "A0",
  "a1",
  "s",
  "d",
  "e",
  "&#65;9999999",
  "<row/>",
  "<c/>",
);
const editedXml = fc
  .tuple(mostly(fc.constant("xl/worksheets/sheet1.xml"), oneOf(...Object.keys(parts)), 2), fc.noBias(fc.nat()), scrap)
  .map(([part, place, replacement]) => {
    const pieces = strFromU8(parts[part]).split(/(["<>])/);
    return zipSync(
      { ...parts, [part]: strToU8(pieces.with(place % pieces.length, replacement).join("")) },
      { level: 0 },
    );
  });
const damagedZip = fc.tuple(damage, mostly(fc.constant(Infinity), fc.nat(workbook.length)));
fuzz("readTable of a damaged archive", 0.2, damagedZip, ([changes, end]) =>
  reads(damaged(workbook, changes).slice(0, end)),
);
fuzz("readTable of damaged XML", 0.2, editedXml, (source) => reads(source));
