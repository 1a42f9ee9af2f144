// The report's script, run in real R with pROC and readxl, must give the report's figures.
import { expect, test } from "vitest";
import { parse } from "../../web/src/params/settings.ts";
import { viewNamed } from "../../web/src/views/index.ts";
import { sheetXml, workbook } from "../library/workbooks.mjs";
import { outcomeOf } from "./outcome.mjs";
import { figuresInR, runInR } from "./run-in-r.mjs";

async function reported(name, file, given) {
  const view = viewNamed(name);
  const { settings, outline, result, problems } = await outcomeOf(
    view,
    { example: "", outcome: "y", replicates: "0", ...given },
    file,
  );
  expect(problems).toEqual([]);
  const context = {
    values: parse(view, settings).values,
    outline,
    file: "study",
  };
  return { result, ...view.data.report(result, context) };
}

const three = ({ estimate, low, high }) => [estimate, low, high];
const four = ({ difference, p }) => [...three(difference), p];
const figuresOf = {
  marker: ({ logit, auc, partialAuc, atCutoff: { cells, sensitivity, specificity, ppv, npv }, zones, validation }) => ({
    ...(validation &&
      Object.fromEntries(
        Object.entries(figuresOf.marker(validation)).map(([name, each]) => [`validation_${name}`, each]),
      )),
    ...(zones.length > 0 && {
      zone_cases: zones.map(({ cases }) => cases),
      zone_controls: zones.map(({ controls }) => controls),
      zone_likelihood_ratios: zones.map(({ likelihoodRatio }) => likelihoodRatio.estimate),
    }),
    auc: three(logit.auc),
    delong: three(auc),
    partial_auc: [partialAuc.estimate],
    cells: [cells.tp, cells.fn, cells.fp, cells.tn],
    sensitivity: three(sensitivity),
    specificity: three(specificity),
    ppv: [ppv.estimate],
    npv: [npv.estimate],
  }),
  compare: ({ first, second, tests }) => ({
    first: three(first.logit.auc),
    second: three(second.logit.auc),
    difference: four(tests.auc),
  }),
  models: ({ models, steps, fitted, followUp }) => ({
    ...(fitted && {
      [followUp ? "hazard_ratios" : "odds_ratios"]: [0, 1, 2].flatMap((i) =>
        models.flatMap(({ terms }) =>
          terms.map(({ oddsRatio, hazardRatio }) => Math.log(three(oddsRatio ?? hazardRatio)[i])),
        ),
      ),
    }),
    auc: models.flatMap(({ aucLogit }) => three(aucLogit)),
    apparent: models.flatMap((model) =>
      [model.auc, model.slope, model.brier, model.observedToExpected, model.calibrationSlope]
        .concat(
          model.concordance ?? [],
          model.atThreshold.map(({ netBenefit }) => netBenefit),
        )
        .map(({ estimate }) => estimate),
    ),
    ...(models.some(({ recalibration }) => recalibration) && {
      recalibration: models.flatMap(({ recalibration }) => Object.values(recalibration ?? {})),
    }),
    ...(steps.length > 0 && { p: steps.flatMap(({ p, evidence }) => [p ?? "NA", evidence.p ?? "NA"]) }),
  }),
};

const aucsOf = (result) =>
  (result.models ?? (result.first ? [result.first, result.second] : [result])).map(({ auc }) => auc.estimate);

const rows = Array.from({ length: 60 }, (_, row) => row);
const scatter = (step) => rows.map((row) => (row * step) % 1);
const y = rows.map((row) => Number(row % 3 === 0));
const a = scatter(0.618034).map((value, row) => Number((2 + 9 * value + 3 * y[row]).toFixed(2)));
const b = scatter(0.414214).map((value, row) => Number((40 + 10 * value - 2 * y[row]).toFixed(1)));
const site = rows.map((row) => ["north", "south", "west"][(row >> 2) % 3]);
const grid = (columns) => [
  Object.keys(columns),
  ...Object.values(columns)[0].map((_, row) => Object.values(columns).map((cells) => cells[row] ?? "")),
];
const text = (table, separator = ",") => `${table.map((row) => row.join(separator)).join("\n")}\n`;
const csv = (columns) => text(grid(columns));
const replacing = (cells, test_, by) => cells.map((cell, row) => (test_(cell, row) ? by : cell));
const labelled = (cases, controls) => y.map((each) => (each ? cases : controls));
const untidy = grid({ id: rows.map((row) => `P${row}`), y, a: a.map((value) => String(value).replace(".", ",")) });
const sorted = grid({
  y: labelled("case", "control")
    .toSorted()
    .map((cell, row) => (row % 20 ? null : cell)),
  a,
}).map((row) => row.map((cell) => (cell === "" ? null : cell)));
const merges = ["A2:A21", "A22:A41", "A42:A61"].map((ref) => `<mergeCell ref="${ref}"/>`).join("");
const grades = ["-", "trace", "1", "2"];
const w = scatter(0.7548777).map((value, row) => Number((1 + value * (y[row] ? 2 : 9)).toFixed(1)));
const id = rows.map((row) => `P${row >> 1}`);
const n = rows.map((row) => row % 4);
const risk = a.map((value) => Number((value / 20).toFixed(3)));
const t = scatter(0.5698403).map((value, row) => Math.round((y[row] ? 12 : 20) * value));
const ending = y.map((each, row) => (row % 7 === 1 ? "died" : ["well", "ill"][each]));
const dated = (days) => new Date(Date.UTC(2019, 11, 20 + days)).toLocaleDateString("en-GB", { timeZone: "UTC" });
const followed = { time: "t", horizon: "8.5" };
const competing = { ...followed, event: "ill", competing: "died" };

test.each([
  ["marker", "follow-up", csv({ y, b, t }), { ...followed, direction: "lower" }],
  [
    "marker",
    "dates, and a competing event",
    csv({ y: ending, a, from: rows.map(dated), t: t.map((days, row) => dated(row + days)) }),
    { ...competing, start: "from" },
  ],
  [
    "marker",
    "follow-up, counts, weights and clusters",
    csv({ y, a, t, n, w, id }),
    { ...followed, count: "n", weight: "w", cluster: "id" },
  ],
  ["compare", "follow-up", csv({ y: ending, a, b, t }), { ...competing, otherDirection: "lower" }],
  [
    "compare",
    "follow-up in two groups",
    csv({ y, a, t, side: n.map((each) => each >> 1) }),
    { ...followed, group: "side" },
  ],
  ["models", "Cox's model", csv({ y, a, b, site, t }), { ...followed, models: "b;b,site,a" }],
  [
    "models",
    "Cox's model, weights and clusters",
    csv({ y, a, b, t, w, id }),
    { ...followed, models: "b;b,a", weight: "w", cluster: "id" },
  ],
  ["models", "Fine and Gray's model", csv({ y: ending, a, b, t }), { ...competing, models: "b;b,a" }],
  [
    "models",
    "given risks at a horizon",
    csv({ y: ending, risk, other: b, t }),
    { ...competing, risks: "risk,other", percentRisks: "other", riskScale: "fraction" },
  ],
  [
    "marker",
    "formulas, zones and validation",
    csv({ y, a: a.with(4, -99), 'b");stop("': b, site: site.with(7, "") }),
    {
      missingCodes: "-99",
      computed: JSON.stringify({
        half: "a / 2",
        made: 'if(not half > 9 or site = "WEST", -1, 0) * ln(a - 2.5) + 9 * logistic(max(half, 1)^2 / `b");stop("`)',
      }),
      marker: "made",
      where: 'site != "west" | a < 11',
      validateOn: '`b");stop("` > 44',
      zones: "4.5",
    },
  ],
  ["marker", "weighted zones", csv({ y, b, w }), { weight: "w", marker: "b", direction: "lower", zones: "42.5,45" }],
  ["marker", "a clean file", csv({ y, a }), { prevalence: "0.05", minSensitivity: "0.8" }],
  ["marker", "lower values as disease", csv({ y, b }), { direction: "lower" }],
  [
    "marker",
    "a title, empty rows, means and decimal commas",
    text([["Study"], [], ...untidy.slice(0, 30), [], ...untidy.slice(30), ["Mean", 1, "7,5"], ["SD", 1, "2,5"]], ";"),
    {},
  ],
  ["marker", "infinite values", csv({ y, a: a.with(0, "Inf").with(1, "-Inf") }), {}],
  [
    "marker",
    "a byte that R's CP1252 lacks",
    Buffer.from(csv({ y: labelled("fi\x8fvre", "d\x92\xe9t\xe9"), a }), "latin1"),
    { event: "fi\x8fvre" },
  ],
  [
    "marker",
    "a named encoding",
    Buffer.from(csv({ y: labelled("\xc4\xe0", "\xcd\xe5\xf2"), a }), "latin1"),
    { encoding: "windows-1251", event: "да" },
  ],
  ["marker", "UTF-16", Buffer.from(`\uFEFF${text(grid({ y, a }), "\t")}`, "utf16le"), {}],
  [
    "marker",
    "R's own table",
    text(
      grid({ y: labelled('"case"', '"control"'), a }).map((row, i) => (i ? [`"${i}"`, ...row] : ['"y"', '"a"'])),
      " ",
    ),
    {},
  ],
  [
    "marker",
    "codes, and a word at an end",
    csv({ y, a: replacing(a, (value) => value < 4, "ND").with(3, "-99.0") }),
    { missingCodes: "-99", lowest: "nd" },
  ],
  [
    "marker",
    "a cut-off at a limit",
    csv({
      y,
      a: replacing(a, (value) => value > 10, ">10")
        .with(1, 10)
        .with(2, 12),
    }),
    { cutoff: ">10", limits: "tie" },
  ],
  ["marker", "a limit that is reached", csv({ y, a: replacing(a, (value) => value < 5, "≤5").with(0, 5) }), {}],
  [
    "marker",
    "grades",
    csv({ y, a: a.map((value) => grades[Math.floor(value / 4)]) }),
    { grades: grades.join(), cutoff: "=1" },
  ],
  ["marker", "an empty cell for no", `${csv({ y: labelled("x", ""), a })},\n`, { event: "x", nonevent: '[""]' }],
  [
    "marker",
    "a column for each group",
    csv({ well: a.filter((_, row) => !y[row]), ill: a.filter((_, row) => y[row]) }),
    { stack: "well,ill", outcome: "Group", event: "ill" },
  ],
  [
    "marker",
    "counts for each group",
    csv({ a: [1, 2, 3], well: [30, 9, ""], ill: [4, 8, 21] }),
    { stack: "well,ill", outcome: "Group", event: "ill", count: "Value" },
  ],
  [
    "marker",
    "numbered columns for each group",
    csv({ no: [1, 2, 3, 4, 5], well: [1, 4, 2, 7, 3], ill: [6, 3.5, 8, "", ""] }),
    { stack: "well,ill", outcome: "Group", event: "ill", marker: "no", cutoff: "2" },
  ],
  [
    "marker",
    "cases among totals",
    csv({ a: [1, 2, 3], all: [34, 17, 21], ill: ["", 8, 21] }),
    { stack: "ill", total: "all", outcome: "Group", event: "ill", count: "Value" },
  ],
  ["marker", "merged cells", workbook({ Data: sheetXml(sorted, { after: `<mergeCells>${merges}</mergeCells>` }) }), {}],
  ["marker", "weights", csv({ y, a, w: w.with(2, 0).with(3, "") }), { weight: "w", minSensitivity: "0.7" }],
  ["marker", "few clusters", csv({ y, b, id: id.with(5, "NA") }), { cluster: "id", marker: "b", direction: "lower" }],
  ["marker", "counts, weights and clusters", csv({ y, a, n, w, id }), { count: "n", weight: "w", cluster: "id" }],
  ["compare", "weights", csv({ y, a, b, w }), { weight: "w", otherDirection: "lower" }],
  [
    "compare",
    "clusters that span two groups",
    csv({ y, a, side: n.map((each) => each >> 1), id: rows.map((row) => row % 45) }),
    { group: "side", cluster: "id" },
  ],
  [
    "models",
    "weights and clusters",
    csv({ y, a, b, site, w, id }),
    { models: "b;b,site,a;a", weight: "w", cluster: "id", prevalence: "0.1" },
  ],
  [
    "models",
    "weighted risks",
    csv({ y, risk, other: b, w }),
    { risks: "risk,other", percentRisks: "other", riskScale: "fraction", weight: "w" },
  ],
  ["compare", "two markers", csv({ y, a, b: b.with(4, "NA") }), { otherDirection: "lower" }],
  ["compare", "two groups", csv({ y, a, site }), { group: "site", groups: "west,north" }],
  [
    "models",
    "a category, a logarithm and a limit",
    csv({ y, a: replacing(a, (value) => value < 3, "<3"), b, site }),
    { models: "b;b,site;b,site,a;a;b", log: "a", limits: "half", prevalence: "0.1" },
  ],
  [
    "models",
    "risks on two scales",
    csv({ y, risk, other: b }),
    { risks: "risk,other", percentRisks: "other", riskScale: "fraction" },
  ],
])("%s, with %s", async (name, _, file, given) => {
  const { result, script } = await reported(name, file, given);
  const expected = Object.entries(figuresOf[name](result)).map(([figure, numbers]) => [
    figure,
    // A fit takes its standard errors from the step before its last.
    numbers.map((value) => (typeof value === "number" ? expect.closeTo(value, name === "models" ? 5 : 9) : value)),
  ]);
  const { risk_regression_auc: second, ...found } = figuresInR(script, file);
  for (const ratios of ["odds_ratios", "hazard_ratios"]) found[ratios] &&= found[ratios].map(Math.log);
  if (result.followUp && !given.weight && !given.cluster && !given.group)
    expect(second).toEqual(aucsOf(result).map((auc) => expect.closeTo(auc, 9)));
  expect(found).toEqual(Object.fromEntries(expected));
});

test("Fine and Gray's model with weights and clusters has the report's ratios and risks", async () => {
  const file = csv({ y: ending, a, b, t, w, id });
  const { result, script } = await reported("models", file, {
    ...competing,
    models: "a,b",
    weight: "w",
    cluster: "id",
  });
  const [found, expected] = [figuresInR(script, file), figuresOf.models(result)];
  expect(found.apparent).toEqual(expected.apparent.map((value) => expect.closeTo(value, 5)));
  // The limits follow the two estimates. R's take the curve of censoring as known.
  expect(found.hazard_ratios.map(Math.log)).toEqual(
    expected.hazard_ratios.map((value, i) => expect.closeTo(value, i < 2 ? 5 : 2)),
  );
});

test.each([{}, { weight: "w", cluster: "id" }, followed])(
  "the bootstrap's figures agree within Monte Carlo error: %j",
  async (design) => {
    const file = csv({ y, a, b, ...(design.weight && { w, id }), ...(design.time && { t }) });
    const inR = async (name, given) => {
      const { result, script } = await reported(name, file, { replicates: "400", ...design, ...given });
      return [result, figuresInR(script, file)];
    };
    // From 400 draws, an SD has an error of 3.5%, and a mean optimism in AUC one of 0.003. Each side has its own.
    const [
      { tests },
      {
        partial_difference: [gap, , high],
      },
    ] = await inR("compare", { otherDirection: "lower" });
    expect(Math.abs((high - gap) / (tests.partial.difference.high - gap) - 1)).toBeLessThan(0.15);
    const [{ models }, { corrected }] = await inR("models", { models: "a,b" });
    expect(Math.abs(corrected[0] - models[0].corrected.auc.estimate)).toBeLessThan(0.012);
    expect(corrected[0]).toBeLessThan(models[0].auc.estimate);
  },
);

test.each(["marker", "compare", "models"])("the script of %s stops on another file", async (name) => {
  const { script } = await reported(name, csv({ y, a, b }), name === "compare" ? { otherDirection: "lower" } : {});
  const { status, stderr } = runInR(script, csv({ y, a: a.with(0, ""), b }));
  expect([status, stderr]).toEqual([1, expect.stringContaining("has 20 cases and 40 controls, but R finds 19 and 40")]);
});
