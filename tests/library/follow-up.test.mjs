// Time to an event: censoring, competing events and dates.
import { load, readTable } from "aucalc";
import { describe, expect, test } from "vitest";
import reference from "../reference/follow-up.json" with { type: "json" };
import { expectAlike, expectAll, refusal } from "./expected.mjs";
import { estimatesIn } from "./fields.mjs";
import { byRow, repeated } from "./rows.mjs";

const calc = await load();
const { horizon } = reference;
const { status: y, ...others } = reference.columns;
const table = { y, ...others, g: y.map((_, row) => row % 2), n: y.map((_, row) => row % 3) };
const followed = { outcome: "y", event: 1, time: "time", horizon, replicates: 0 };

// See tests/reference/follow_up.R.
describe("R's figures", () => {
  const fitted = { ...followed, models: [["a"], ["a", "b", "site"]] };

  test.each([
    ["given", undefined],
    ["givenCompeting", [2]],
  ])("%s risks", (name, competing) => {
    const [{ auc, concordance }] = reference[name].models;
    expectAll(calc.models(table, { ...followed, competing, risks: ["risk"] }), reference[name]);
    expectAll(calc.marker(table, { ...followed, competing, marker: "risk" }), { auc });
    const arrays = { outcome: y.map((each) => (competing ? each : each % 2)), time: table.time, score: table.risk };
    expectAll(calc.aucAtHorizon({ ...arrays, horizon }), { estimate: auc });
    expectAll(calc.concordance(arrays), concordance);
  });

  test("Cox's model, with heavy ties and times of zero", () => {
    expect(table.time).toContain(0);
    const { models, steps } = calc.models(table, fitted);
    expectAll(models[1], reference.cox);
    expectAll(steps[0], reference.coxStep);
    expect(models[1].hazardChecks.map(({ p }) => p)).toEqual(reference.constancy.map((p) => expect.closeTo(p, 6)));
  });

  test("Fine and Gray's", () => {
    const { models, steps, regression } = calc.models(table, { ...fitted, competing: 2 });
    expectAll(models[1], reference.gray);
    expect([regression, steps[0].test]).toEqual(["fine-gray", "wald"]);
  });

  test("Cox's, with weights and clusters", () =>
    expectAll(calc.models(table, { ...fitted, weight: "w", cluster: "id" }).models[1], reference.robust));
});

const scorings = [
  ["marker", { marker: "a" }],
  ["compare", { marker: "a", other: "b" }],
  ["compare", { marker: "a", group: "g" }],
  ["models", { risks: ["risk"], subgroup: "g" }],
];

describe.each(scorings)("without censoring, %s with %j is the binary result", (view, given) => {
  const ill = y.map((each, row) => Number(each === 1 && table.time[row] <= horizon));
  const binary = calc[view]({ ...table, y: ill }, { outcome: "y", replicates: 0, ...given });

  test.each([
    ["follow-up goes on", (time) => time + horizon],
    ["it all ends at the horizon", () => horizon],
  ])("where %s", (_, later) => {
    const time = table.time.map((each, row) => (ill[row] ? each : later(each)));
    const result = calc[view]({ ...table, y: ill, time }, { ...followed, ...given });
    expect(result.censored).toBe(0);
    expectAlike(
      result,
      binary,
      /^(followUp|time|curves\.aucOverTime|incidence)|aucOverTime|incidence|concordance|\.(cases|controls)\.[xy]/,
    );
  });
});

describe.each([
  ...scorings,
  ["models", { models: [["b"], ["b", "a"]], subgroup: "g" }],
  ["models", { models: [["b"], ["b", "a"]], competing: [2] }],
])("%s with %j", (view, given) => {
  const run = (rows, more) => calc[view](rows, { ...followed, replicates: 20, ...given, ...more });

  test.each([365.25, 1 / 7])("a unit of time of %d changes no figure", (unit) => {
    const scaled = { ...table, time: table.time.map((time) => time * unit) };
    expectAlike(estimatesIn(run(scaled, { horizon: horizon * unit })), estimatesIn(run(table)));
  });

  test.each([{}, { cluster: "id" }, { weight: "w" }])("counts equal repeated rows, with %j", (design) =>
    expectAlike(
      run(table, { ...design, count: "n" }),
      run(
        repeated(table, (row) => table.n[row]),
        design,
      ),
    ),
  );

  test("the order of the rows changes nothing", () =>
    expectAlike(run(byRow(table, [...y.keys()].toReversed())), run(table)));
});

describe("what cannot be analysed", () => {
  const marker = (changes, more) => calc.marker({ ...table, ...changes }, { ...followed, marker: "a", ...more });
  const late = { time: table.time.map((time) => time + 1) };

  test.each([
    [{ time: table.time.with(3, -2) }, {}, "time", /Row 4 of “time” is −2.*0 or more/],
    [late, { horizon: 0.5 }, "horizon", /Nobody has had the event by 0.5\. Choose a horizon from 1 to/],
    [{}, { horizon: 99 }, "horizon", /Nobody is still followed at 99/],
    [{}, { horizon: undefined }, "horizon", /Give the horizon/],
    [{}, { time: undefined, nonevent: 0 }, "time", /horizon needs time/],
    [{}, { marker: "time" }, "time", /cannot also predict/],
    [{}, { competing: [1] }, "competing", /both the event and a competing one/],
    [{ time: table.time.map((time, row) => (y[row] === 1 ? time : null)) }, {}, "time", /when they were last seen/],
  ])("is named: %#", (changes, more, parameter, words) => {
    expect(() => marker(changes, more)).toThrow(refusal(parameter, words));
  });

  test("a horizon that is refused comes with others that work", () => {
    expect.assertions(2);
    try {
      marker({}, { horizon: 99, timeUnit: "years" });
    } catch ({ remedies }) {
      expect(remedies.map(({ label }) => label)).toEqual([
        "Within 10 years",
        "Within 5 years",
        "Within 3 years",
        "Within 2 years",
      ]);
      expect(remedies.map(({ set }) => marker({}, set).followUp.fewRemain)).not.toContain(true);
    }
  });

  test("a monotone likelihood names its predictor", () => {
    const safe = y.map((each, row) => Number(each !== 1 && row % 2 === 0));
    expect(() => calc.models({ ...table, safe }, { ...followed, models: [["a", "safe"]] })).toThrow(
      refusal("models", /“safe”.*(Leave|Remove|merge)/is),
    );
  });

  test("models take no stated prevalence", () =>
    expect(() => calc.models(table, { ...followed, risks: ["risk"], prevalence: 0.1 })).toThrow(
      refusal("prevalence", /follow-up/),
    ));

  test("few who remain are flagged", () => {
    const { followUp } = marker({}, { horizon: 13 });
    expect(followUp).toMatchObject({
      fewRemain: true,
      followed: table.time.filter((time, row) => time > 13 || (time === 13 && y[row] !== 1)).length,
    });
  });
});

test("a hazard ratio that reverses is found, and one that holds is not blamed", () => {
  // Events come early or late where x is 1, and in between where it is 0.
  const x = y.map((_, row) => row % 2);
  const time = x.map((each, row) => (each ? (row % 4 === 1 ? 1 : 9) : 5) + ((row * 0.618034) % 1));
  const [{ hazardChecks }] = calc.models(
    { y: x.map(() => 1), x, time, b: table.b },
    { ...followed, models: [["x", "b"]] },
  ).models;
  expect(hazardChecks.map(({ column, varies }) => [column, varies])).toEqual([
    ["x", true],
    ["b", false],
  ]);
});

describe("two columns of dates", () => {
  const days = table.time.map((time) => Math.round(365 * time));
  const starts = days.map((_, row) => Date.UTC(2001, 0, 1 + 3 * row));
  const ends = starts.map((start, row) => start + 86_400_000 * days[row]);
  const settings = {
    outcome: "y",
    event: 1,
    marker: "a",
    time: "seen",
    start: "entered",
    horizon: 1826,
    replicates: 0,
  };
  const expected = calc.marker({ ...table, seen: days }, { ...settings, start: undefined }).auc;
  const rowsWith = (spell) => [
    ["y", "a", "entered", "seen"],
    ...y.map((each, row) => [each, table.a[row], spell(starts[row]), spell(ends[row])]),
  ];
  const csv = (spell) =>
    readTable(
      rowsWith(spell)
        .map((row) => row.join(";"))
        .join("\n"),
    );
  const local = (locale, options) => new Intl.DateTimeFormat(locale, { timeZone: "UTC", ...options }).format;
  const iso = (date) => new Date(date).toISOString().slice(0, 10);

  test.each(
    [
      iso,
      (date) => iso(date).replaceAll("-", ""),
      (date) => new Date(date).toISOString(),
      local("en-US"),
      local("en-GB"),
      local("de-DE"),
      local("en-US", { dateStyle: "short" }),
      local("en-US", { dateStyle: "long" }),
      local("en-GB", { dateStyle: "medium" }),
    ].map((spell) => [spell(ends[0]), spell]),
  )("spelled as %s give the days between them", async (_, spell) => {
    const rows = await csv(spell);
    // Years of two digits that are all under 32 could be days too.
    const order = /^\d+\/\d+\/\d\d$/.test(spell(ends[0])) ? { dateOrder: "month-day-year" } : {};
    expect(calc.marker(rows, { ...settings, ...order }).auc).toEqual(expected);
  });

  test("are asked about where day and month could be either way round", async () => {
    const rows = await readTable(
      "y,a,entered,seen\n1,3,01/02/2020,03/04/2020\n0,2,01/02/2020,04/03/2020\n0,1,01/02/2020,12/12/2021",
    );
    const census = (dateOrder) => calc.marker(rows, { ...settings, horizon: 300, dateOrder }).followUp;
    expect(() => census()).toThrow(
      expect.objectContaining({ parameter: "dateOrder", question: "Which day is 01/02/2020?" }),
    );
    // 1 February to 3 April 2020, and 2 January to 4 March.
    expect([census("day-month-year").earliest, census("month-day-year").earliest]).toEqual([62, 62]);
    // 1 February 2020 to 12 December 2021, and from 2 January.
    expect([census("day-month-year").latest, census("month-day-year").latest]).toEqual([680, 710]);
  });

  test.each([
    ["2020-02-30", /no date/],
    ["2019-01-01", /before its start/],
    ["soon", /not a date/],
  ])("with %s are refused by row", async (cell, words) => {
    const rows = await readTable(`y,a,entered,seen\n1,3,2020-01-01,2020-03-04\n0,2,2020-01-01,${cell}`);
    expect(() => calc.marker(rows, settings)).toThrow(refusal("time", words));
  });
});
