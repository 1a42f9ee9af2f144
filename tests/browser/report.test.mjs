// From a file to the saved report.
import { expect, test } from "vitest";
import { Calculator, eventually, newPage, open } from "./driver.mjs";
import { reportOf } from "./reports.mjs";
import { csvOf, opened, study, studyRows } from "./studies.mjs";

test.each([
  ["marker", "ci.auc(curve"],
  ["compare", "roc.test(first, second"],
  ["models", "glm(formula, binomial"],
])("the report of %s holds the answer, every chart, methods and a script", async (name, call) => {
  const view = await opened(study, `view=${name}&replicates=20&seed=7&sections=all`);
  if (name === "compare") await view.press("Lower albumin means ill");
  await view.settled();
  const [answer, charts] = [await view.answer(), await view.texts(".charts [data-panel]")];
  const report = await reportOf(view);
  expect(report).toMatchObject({
    name: `aucalc-${name}-report.html`,
    lead: answer,
    images: charts.length,
    overflow: 0,
  });
  expect(report.attachment).toBeUndefined();
  expect(report.methods).toContain("20 cases (status: case) and 40 controls (control)");
  expect(report.methods).toMatch(/aucalc \d+\.\d+\.\d+, with the random seed 7\./);
  expect(new Set(report.methods.match(/\[\d+\]/g)).size).toBe(report.references);
  expect(report.script).toContain('path <- "study.csv"');
  expect(report.script).toContain(call);
});

test("a report's link leads back to its settings, which wait for the file", async () => {
  const view = await opened(study, "view=marker&replicates=20&seed=7");
  await view.type("cutoff", "45");
  await eventually(async () => (await view.settled()).cutoff).toBe(45);
  const [result, report] = [await view.result(), await reportOf(view)];
  const again = new Calculator(await newPage());
  await again.page.goto(await report.page.$eval("#settings", ({ href }) => href));
  await again.find(".blocked");
  await again.drop("study.csv", study);
  await eventually(() => again.settled()).toEqual(result);
});

test("an example's report carries its rows", async () => {
  const { attachment } = await reportOf(await open("view=marker&example=hanley-mcneil&replicates=0"));
  expect(decodeURIComponent(attachment).trim().split("\n")).toHaveLength(110);
});

test("four models fit the width of A4 paper, and lose no column", async () => {
  const { page } = await reportOf(await open("view=models&replicates=20"));
  await page.setViewport({ width: 658, height: 900 });
  const sections = await page.$$eval("section", (all) =>
    all.map((each) => ({
      hidden: each.scrollWidth - each.clientWidth,
      columns: each.querySelectorAll("thead th + th").length,
    })),
  );
  expect(sections.filter(({ hidden }) => hidden > 0)).toEqual([]);
  expect(sections[2].columns).toBe(8);
});

test("names of files, columns and values stay text in the report and in its script", async () => {
  const hostile = '</pre><i>");stop()#\\';
  const cell = `"${hostile.replaceAll('"', '""')}"`;
  const rows = studyRows().map((row) => row.map((each) => (each === "ca125" || each === "case" ? cell : each)));
  const view = await open("view=models&replicates=0");
  await view.drop(`${hostile}.csv`, csvOf(rows));
  await view.press(`“${hostile}” marks the cases, and “control” the controls`);
  await view.settled();
  const { injected, methods, script } = await reportOf(view);
  expect(injected).toBe(0);
  expect(methods).toContain(`(status: ${hostile})`);
  expect(methods).toContain(`Model 1: ${hostile}.`);
  const literal = String.raw`"</pre><i>\U{22});stop()#\U{5c}`;
  expect(script).toContain(`path <- ${literal}.csv"`);
  expect(script.replaceAll(literal, "")).not.toContain("stop()");
});

test("a report uses the teacher's names, and says what they stand for", async () => {
  const view = await opened(study, "view=marker&replicates=0&caseLabel=Cancer&markerLabel=CA-125");
  const { lead, methods } = await reportOf(view);
  expect(lead).toMatch(/^CA-125 has an AUC .* of “Cancer” cases/);
  expect(methods).toContain("We write “Cancer” for the cases and “CA-125” for ca125.");
});
