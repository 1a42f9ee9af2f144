// What the page asks of a file, and what it does not.
import { describe, expect, test } from "vitest";
import { components, mean } from "../library/oracles.mjs";
import { Visit } from "./visit.mjs";

const rows = Array.from({ length: 36 }, (_, row) => row);
const ill = rows.map((row) => Number(row % 3 === 0));
const crp = rows.map((row) => Number((4 + ((row * 0.618034) % 1) * 9 + 4 * ill[row]).toFixed(2)));
/** By counting pairs. */
const auc = mean(components(ill, crp)[0]);
const labelled = (cases, controls) => ill.map((each) => (each ? cases : controls));
const cycling = (...values) => rows.map((row) => values[(row >> 1) % values.length]);

function csv(columns) {
  const cells = Object.values(columns);
  return [Object.keys(columns), ...cells[0].map((_, row) => cells.map((column) => column[row] ?? ""))].join("\n");
}
const opened = (columns, view, entries) => new Visit(view, entries).open(csv(columns));
const expectRight = ({ result }) =>
  expect(result).toMatchObject({ marker: "crp", cases: 12, auc: { estimate: expect.closeTo(auc, 12) } });

describe("a clean file is answered at once", () => {
  test.each([
    ["1 and 0", { sepsis: ill, crp }],
    [
      "yes and no, beside sex and a site",
      { sex: cycling(0, 1), site: cycling("N", "S"), sepsis: labelled("Yes", "No"), crp },
    ],
    ["case and control, beside another pair", { smoker: cycling(0, 1), arm: labelled("case", "control"), crp }],
    ["beside a rating", { crp, grade: cycling(1, 2, 3), relapse: ill }],
    ["a row number", { no: rows.map((row) => row + 1), sepsis: ill, crp }],
    ["a record number", { MRN: rows.map((row) => 40 + row * 7919), sepsis: ill, crp }],
    ["an unknown name for one", { Fallnummer: rows.map((row) => 310000 + ((row * 7919) % 9001)), sepsis: ill, crp }],
    [
      "a clotting time and a platelet count",
      { sepsis: ill, crp, protime: crp, "platelet count": rows.map((row) => 150 + 9 * row) },
    ],
    ["a number that starts again in each group", { no: rows.map((row) => 1 + (row % 12)), sepsis: ill, crp }],
    ["a date as a number", { taken: rows.map((row) => 20230101 + 100 * (row % 9) + (row % 5)), sepsis: ill, crp }],
    ["a body's weight", { sepsis: ill, crp, weight: rows.map((row) => 55 + ((row * 7) % 40)) }],
    ["a site's number", { site_id: cycling(11, 12, 13, 14, 15), sepsis: ill, crp }],
  ])("%s", async (_, columns) => expectRight(await opened(columns)));
});

describe("the likely answer comes first, with no figure before it", () => {
  test.each([
    [{ status: labelled("Non-survivor", "Survivor"), crp }, "Who are the cases?"],
    [{ status: labelled("Non-Hodgkin lymphoma", "Benign node"), crp }, "Who are the cases?"],
    [{ disease: labelled(1, 2), crp }, "Who are the cases?"],
    [{ disease: labelled("x", ""), crp }, "Who are the cases?"],
    [{ survived: labelled(0, 1), crp }, "Who are the cases?"],
    [{ smoker: cycling(0, 1), sepsis: ill, crp }, "Which column says who has the disease?"],
    [{ redcap_event_name: cycling("arm_1", "arm_2"), sepsis: ill, crp }, "Which column says who has the disease?"],
    [{ sepsis: ill, code: cycling(1, 2), crp }, "Which column says who has the disease?"],
    [{ "status (0 = dead; 1 = alive)": labelled(0, 1), crp }, "Who are the cases?"],
    [{ sepsis: ill.map((each, row) => ["no", "yes", "N", "Y"][each + 2 * (row % 2)]), crp }, "Who are the controls?"],
    [{ sepsis: ill, crp, trial: cycling(0, 1, 9) }, "Which column says who has the disease?"],
    [{ sepsis: ill, crp, trial: cycling(0, 1, 2) }, "Which column says who has the disease?"],
  ])("%#", async (columns, question) => {
    const visit = await opened(columns);
    expect([visit.problem.question, visit.figure]).toEqual([question, undefined]);
    expectRight(await visit.answer());
  });

  test("a lone pair is not taken over a diagnosis of three values", async () => {
    const visit = await opened({ smoker: cycling(0, 1), histology: cycling("benign", "borderline", "malignant"), crp });
    expect(visit.choices).toHaveLength(2);
  });
});

test("a stray value of the outcome is no control", async () => {
  const visit = await opened({ sepsis: [...ill, 0.33], crp: [...crp, 9.8] });
  expectRight(await (await visit.answer()).answer());
});

test.each([
  [{ group: rows.map((row) => ({ 0: "case", 12: "control" })[row]), crp }, "names each group once"],
  [{ sepsis: ill, crp: crp.map((value) => `${value} mg/L`) }, "Remove the unit"],
  [{ sepsis: ill, crp: crp.map((value) => (value > 14 ? `${value} H` : value)) }, "Remove “H”"],
  [Object.fromEntries(rows.map((row) => [`P${row}`, [`${ill[row]}`, crp[row]]])), "transpose"],
])("a table that must be mended is told how: %#", async (columns, words) => {
  expect((await opened(columns)).problem.message).toContain(words);
});

test("a marker's direction and cut-off come back with it", async () => {
  const visit = await opened({ sepsis: ill, egfr: crp.map((value) => 100 - value), crp });
  await visit.set({ direction: "lower", cutoff: "90" });
  expectRight(await visit.set({ marker: "crp" }));
  const { result } = await visit.set({ marker: "egfr" });
  expect(result).toMatchObject({ cutoff: 90, auc: { estimate: expect.closeTo(auc, 12) } });
});

test("a code for missing does not make a column skewed", async () => {
  const age = rows.map((row) => (row % 9 === 1 ? 999 : 40 + ((row * 13) % 31)));
  const visit = await opened({ sepsis: ill, age }, "models");
  expect((await visit.answer()).result.models[0].terms[0].transform).toBeUndefined();
});

test("an identifier that a link names as the marker is asked about", async () => {
  const link = { example: "", outcome: "sepsis", event: "1", marker: "MRN" };
  const visit = await opened({ MRN: rows.map((row) => 40 + row * 7919), sepsis: ill, crp }, "marker", link);
  expect(visit.problem.message).toContain("“MRN” seems to identify people");
  expectRight(await visit.answer());
});

describe.each(["marker", "compare", "models"])("the design, in %s", (view) => {
  const age = rows.map((row) => 40.5 + ((row * 13) % 31));
  test.each([
    ["patient_id", rows.map((row) => row >> 1), "same person"],
    ["Subject", rows.map((row) => `S${row % 18}`), "same person"],
    ["Pt", rows.map((row) => 1 + Math.floor(row / 3)), "same person"],
    ["Initials", rows.map((row) => `${"ABCDEFGHIJKLMNOPQR"[row >> 1]}K`), "same person"],
    ["w", cycling(1, 2.5), "sampling weights"],
    ["Sampling weight", crp, "sampling weights"],
    ["futime", rows.map((row) => 30 + 41 * row), "followed"],
    ["Follow-up (months)", rows.map((row) => 1 + ((row * 7) % 36)), "followed"],
    ["os_days", rows.map((row) => 30 + 41 * row), "followed"],
  ])("%s is asked about, and either answer is kept", async (name, values, words) => {
    const visit = await opened({ [name]: values, sepsis: ill, crp, age }, view);
    expect(visit.problem.question).toContain(words);
    const { parameter } = visit.problem;
    await visit.answer("Yes");
    if (parameter === "time") expect(visit.problem.question).toMatch(/^(In what unit|Within what time)/);
    else expect(visit.figure.basis).toMatch(/The 36 rows (come from 1[28] people|are weighted)/);
    await visit.set({ [parameter]: "" });
    expect((await visit.answer("No")).result.cases).toBe(12);
    const link = visit.state.entries;
    expect((await opened({ [name]: values, sepsis: ill, crp, age }, view, link)).result).toEqual(visit.result);
  });
});

describe("follow-up", () => {
  const futime = rows.map((row) => 30 + 110 * row);
  const questions = async (visit, ...answers) => {
    const asked = [];
    for (const words of answers) {
      asked.push(visit.problem.question);
      await visit.answer(words);
    }
    return asked;
  };

  test("its unit, its competing events and the horizon are asked for, and a link keeps them", async () => {
    const columns = { status: cycling("relapse", "alive", "died", "alive"), futime, crp };
    const visit = await opened(columns);
    expect(await questions(visit, "“relapse” marks", "Yes", "", "In days", "5 years")).toEqual([
      "Who are the cases?",
      "Is “futime” how long each person was followed?",
      "Does another value of “status” rule the event out?",
      "In what unit is “futime”?",
      "Within what time is the event to be predicted?",
    ]);
    // The first 17 rows end by day 1,826.
    expect(visit.figure.basis).toContain(
      "By 5 years, 5 had the event (status is “relapse”), 4 had a competing one (“died”) and 8 were censored (“alive”), leaving 19 still followed.",
    );
    expect(visit.figure.question).toBeUndefined();
    expect((await opened(columns, "marker", visit.state.entries)).result).toEqual(visit.result);
  });

  test("a new file with a further outcome is asked about again", async () => {
    const visit = await opened({ status: cycling(1, 0, 2), futime, crp }, "marker", {
      example: "",
      outcome: "status",
      event: "1",
      time: "futime",
      horizon: "2000",
      competing: "[]",
    });
    expect(visit.result.competing).toEqual([]);
    await visit.open(csv({ status: cycling(1, 0, 2, 3), futime, crp }));
    expect(visit.problem.parameter).toBe("competing");
  });

  test("two columns of dates can be its ends, and a birthday is not one", async () => {
    const dates = (step) => rows.map((row) => new Date(Date.UTC(2015, 0, 1 + step * row)).toISOString().slice(0, 10));
    expectRight(await opened({ born: dates(-400), sampled: dates(3), sepsis: ill, crp }));
    const visit = await opened({ entered: dates(3), last_seen: dates(63), sepsis: ill, crp });
    await questions(visit, "from “entered” to “last_seen”", "In years", "2 years");
    expect(visit.figure.basis).toMatch(/^By 2 years, 5 had the event/);
  });

  test("when few remain, the answer says so and offers an earlier horizon", async () => {
    const visit = await opened({ sepsis: ill, days: futime, crp }, "marker", {
      example: "",
      outcome: "sepsis",
      time: "days",
      horizon: "3700",
    });
    expect(JSON.stringify(visit.figure.answer)).toContain("Only 2 are still followed");
    expect(visit.figure.actions[0]).toEqual({ label: "Use a horizon of 5 years", set: { horizon: "1826" } });
  });
});

describe("layouts", () => {
  // Hanley and McNeil, Radiology 1982, table 1: the area is 0.893.
  const [rating, normal, abnormal] = [
    [1, 2, 3, 4, 5],
    [33, 6, 6, 11, 2],
    [3, 2, 2, 11, 33],
  ];
  const long = { disease: [...rating.map(() => 0), ...rating.map(() => 1)], rating: [...rating, ...rating] };

  test.each([
    ["a column of counts", { ...long, Freq: [...normal, ...abnormal] }, 1],
    ["one under any name", { ...long, Anzahl: [...normal, ...abnormal] }, 1],
    ["counts for each group", { rating, normal, abnormal }, 2],
    ["cases among totals", { rating, patients: normal.map((n, i) => n + abnormal[i]), abnormal }, 1],
    ["counts with their totals", { rating, normal, abnormal, total: normal.map((n, i) => n + abnormal[i]) }, 2],
  ])("%s", async (_, columns, questions) => {
    const visit = await opened(columns);
    for (let left = questions; left > 0; left--) await visit.answer();
    expect(visit.result).toMatchObject({ cases: 51, controls: 58, auc: { estimate: expect.closeTo(0.893, 3) } });
  });

  test("a 2×2 table with its totals", async () => {
    const visit = await opened({ test: ["Positive", "Negative", "Total"], ill: [40, 5, 45], healthy: [10, 95, 105] });
    while (visit.problem) await visit.answer();
    expect(visit.result.atCutoff.cells).toEqual({ tp: 40, fn: 5, fp: 10, tn: 95 });
  });

  test("one column for each group, of unequal lengths", async () => {
    const [Healthy, Sepsis] = [0, 1].map((group) => crp.filter((_, row) => ill[row] === group));
    const visit = await opened({ Healthy, Sepsis });
    expect(visit.problem.question).toBe("How is this table laid out?");
    await (await visit.answer()).answer();
    expect(visit.result).toMatchObject({ event: ["Sepsis"], excluded: 0, auc: { estimate: expect.closeTo(auc, 12) } });
    expectRight(await visit.open(csv({ sepsis: ill, crp })));
  });

  test("a table of studies is named as one", async () => {
    const visit = await opened({ study: [1, 2, 3], TP: [9, 8, 7], FN: [1, 2, 4], FP: [3, 5, 8], TN: [30, 41, 52] });
    expect([visit.problem.onward.view, visit.choices]).toEqual(["studies", undefined]);
  });
});

describe("a new file", () => {
  const status = labelled("ill", "well");
  const first = { status, crp, ldh: crp.map((value) => 400 - value), age: rows.map((row) => 30 + ((row * 7) % 11)) };
  const started = async (view) => (await opened(first, view)).answer("“ill” marks");

  test("keeps every choice that fits", async () => {
    const visit = await started();
    await visit.set({ marker: "ldh", direction: "lower", cutoff: "390" });
    await visit.open(csv({ ldh: first.ldh, status }));
    expect(visit.result).toMatchObject({
      marker: "ldh",
      event: ["ill"],
      cutoff: 390,
      auc: { estimate: expect.closeTo(auc, 12) },
    });
    expect(visit.state.unfit).toEqual([]);
  });

  test("names those that do not, and keeps the rest", async () => {
    const visit = await started("models");
    await visit.set({ models: "age;age,ldh;age,ldh,crp", subgroup: "" });
    await visit.open(csv({ status, age: first.age, crp }));
    expect(visit.result.models.map(({ columns }) => columns)).toEqual([["age"], ["age", "crp"]]);
    expect(visit.state.unfit).toEqual(["Models “ldh”"]);
  });

  test("is asked who the cases are, where it codes them otherwise", async () => {
    const visit = await opened({ sepsis: ill, crp });
    await visit.open(csv({ sepsis: labelled(2, 1), crp }));
    expectRight(await visit.answer("“2” marks"));
  });

  test("is asked about a code, or a value of the outcome, that the last did not have", async () => {
    const visit = await started();
    await visit.open(csv({ ...first, crp: crp.with(1, 999) }));
    await visit.answer("real value");
    expect((await visit.open(csv({ ...first, crp: crp.with(2, 999) }))).result.excluded).toBe(0);
    expect((await visit.open(csv({ ...first, crp: crp.with(1, -99) }))).problem.parameter).toBe("missingCodes");
    await (await visit.open(csv({ ...first, status: status.with(1, "unsure") }))).set({ nonevent: "well" });
    expect((await visit.open(csv({ ...first, status: status.with(1, "benign") }))).problem.parameter).toBe("nonevent");
  });
});

describe("a marker that runs the other way", () => {
  const columns = {
    sepsis: ill,
    egfr: crp.map((value) => 100 - value),
    crp: crp.map((value, row) => value + (row % 7)),
  };

  test("gets no verdict until its direction is settled", async () => {
    const visit = await opened(columns, "compare");
    expect([visit.problem.question, visit.figure]).toEqual(["Which way does “egfr” point?", undefined]);
    expect((await visit.answer("Lower egfr")).result.first.auc.estimate).toBeCloseTo(auc, 12);
    expect((await (await opened(columns, "compare")).answer("Neither")).result.verdict).toBe("worse");
  });

  test("may have its cases swapped, which comes first where both do", async () => {
    const visit = await opened({ sepsis: labelled(0, 1), crp, other: columns.crp }, "compare");
    expect((await visit.answer()).result).toMatchObject({
      event: ["0"],
      first: { auc: { estimate: expect.closeTo(auc, 12) } },
    });
  });
});

describe.each(["marker", "models"])("the prevalence, in %s", (view) => {
  const columns = { status: labelled("case", "control"), crp };
  const waiting = /predictive value|PPV|net benefit|relative utility|precision|per 1,000/i;
  const shown = ({ figure: { answer, detail, headline, charts, tables } }) =>
    JSON.stringify([answer, detail, headline, charts, tables.map((table) => [table.columns, table.rows])]).match(
      waiting,
    )?.[0];

  test("holds back only what depends on it", async () => {
    const visit = await opened(columns, view);
    expect([visit.figure.question.question, shown(visit)]).toEqual([expect.stringContaining("33.3%"), undefined]);
    expect(shown(await visit.set({ prevalence: "1%" }))).toBeDefined();
    await (await visit.set({ prevalence: "" })).answer("Yes");
    expect([visit.figure.question, shown(visit)]).toEqual([undefined, expect.any(String)]);
  });

  test("is not asked by a link that names its columns", async () => {
    const { figure } = await opened(columns, view, { example: "", outcome: "status", event: "case" });
    expect(figure.question).toBeUndefined();
  });
});
