// Where a user's table goes: between views, into links on request, into embeds, and nowhere else.
import { deflateSync, inflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { eventually, hashOf, newPage, open } from "./driver.mjs";
import { framed, host, hostFile, published, script, sites, started } from "./hosts.mjs";
import { downloaded, pressInDialog, saved, share, sharedText } from "./outputs.mjs";
import { csvOf, expected, opened, study, studyRows } from "./studies.mjs";

const packed = (text) => deflateSync(text).toString("base64url");
const pairsOf = (link) => Object.fromEntries(new URLSearchParams(link.split("#")[1]));

async function go(view, name, step = () => view.page.click(`nav a[href*="view=${name}"]`)) {
  await step();
  await eventually(() => view.page.$eval("auc-calc", (element) => element.view)).toBe(name);
  return view.settled();
}

test("the table stays loaded across views, Back and Forward", async () => {
  const view = await opened();
  await view.type("cutoff", "45");
  const marker = await view.settled();
  await go(view, "utility");
  await go(view, "compare");
  await view.press("Lower albumin means ill");
  const compared = await view.settled();
  await eventually(() => hashOf(view.page)).toContain("otherDirection=lower");
  expect(compared).toEqual(await expected(study, { other: "albumin", otherDirection: "lower" }, "compare"));
  const travel = (steps) => () => view.page.evaluate((by) => history.go(by), steps);
  expect(await go(view, "marker", travel(-2))).toEqual(marker);
  expect(await go(view, "compare", travel(2))).toEqual(compared);
  expect(await go(view, "marker")).toEqual(marker);
});

test("a second file replaces the first, and keeps the settings only if they suit it", async () => {
  const view = await opened();
  await view.choose("marker", "albumin");
  const longer = csvOf(studyRows(90));
  await view.drop("longer.csv", longer);
  expect(await view.settled()).toEqual(await expected(longer, { marker: "albumin" }));
  await view.drop("recoded.csv", longer.replaceAll("case", "yes").replaceAll("control", "no"));
  expect(await view.settled()).toMatchObject({ event: ["yes"], cases: 30, marker: "albumin" });
  await view.drop("other.csv", study.replace("ca125,albumin,status", "crp,ldh,disease"));
  expect(await view.settled()).toMatchObject({ outcome: "disease", marker: "crp", cases: 20 });
  expect(await view.texts("#example option")).not.toContain("study.csv");
});

test("a link holds no rows: it asks for the file, and keeps its settings", async () => {
  const view = await opened();
  await view.choose("marker", "albumin");
  await view.press("Lower");
  await view.type("cutoff", "38");
  const result = await view.settled();
  await share(view.page);
  const link = await sharedText(view.page);
  await eventually(async () => pairsOf(await hashOf(view.page))).toEqual(pairsOf(link));
  expect(pairsOf(link)).not.toHaveProperty("rows");
  expect(Object.values(pairsOf(link)).join("").length).toBeLessThan(100);

  const other = await open(link.split("#")[1]);
  expect(await other.text(".blocked")).toContain("Open or drop that file");
  await other.drop("study.csv", study);
  expect(await other.settled()).toEqual(result);
});

test("an iframe without its rows can be given the file that it asks for", async () => {
  const view = await published("view=marker");
  await view.drop("study.csv", study);
  const result = await view.settled();
  await share(view.page, "Embed as an iframe");
  const embed = await framed(await host(await sharedText(view.page)));
  expect(await embed.texts("button")).toContain("Open a file");
  await embed.drop("study.csv", study);
  expect(await embed.settled()).toEqual(result);
});

describe("rows in a link", () => {
  test("are the columns in use, only while the box is ticked, and give the same result", async () => {
    const view = await opened();
    const { page } = view;
    const rows = async () => pairsOf(await sharedText(page)).rows;
    await share(page);
    expect(await page.$eval(".rows-choice", (box) => box.textContent)).toContain("Anyone with the link can read them");
    await page.click("[name=rows]");
    await eventually(rows).toBeDefined();
    const link = await sharedText(page);
    expect(String(inflateSync(Buffer.from(await rows(), "base64url")))).toMatch(/^"?status"?,"?ca125"?\r?\n/);
    expect(await hashOf(page)).not.toContain("rows=");
    await page.click("[name=rows]");
    await eventually(rows).toBeUndefined();
    const result = await view.result();
    expect(await (await open(link.split("#")[1])).result()).toEqual(result);
  });

  test("are those of the file that the preview shows", async () => {
    const { page } = await opened();
    await share(page, "Embed as an iframe");
    await page.click("[name=controls][value=example]");
    const preview = await started(page, "dialog auc-calc");
    await preview.drop("made-up.csv", "status,ca125\ncase,3\ncase,1\ncontrol,2\ncontrol,0\n");
    await eventually(async () => (await preview.result())?.cases).toBe(2);
    await page.click("[name=rows]");
    await pressInDialog(page, "Link");
    await eventually(async () => pairsOf(await sharedText(page)).rows).toBeDefined();
    const rows = inflateSync(Buffer.from(pairsOf(await sharedText(page)).rows, "base64url"));
    expect(String(rows)).toBe("status,ca125\ncase,3\ncase,1\ncontrol,2\ncontrol,0");
  });

  test("may make it too long for an email, and it says so", async () => {
    const { page } = await opened(csvOf(studyRows(600)), "view=marker&replicates=0");
    await share(page);
    expect(await page.$(".too-long")).toBeNull();
    await page.click("[name=rows]");
    const warning = await page.waitForSelector(".too-long");
    expect(await warning.evaluate((p) => p.textContent)).toContain(
      (await sharedText(page)).length.toLocaleString("en"),
    );
  });

  test("are not offered for a large table", async () => {
    const { page } = await opened(csvOf(studyRows(5001)), "view=marker&replicates=0");
    await share(page);
    await page.click("[name=rows]");
    await eventually(() => page.$eval(".rows-choice [role=alert]", (p) => p.textContent)).toContain("5,000 rows");
    expect(await page.$eval("[name=rows]", (box) => box.checked)).toBe(false);
  });

  test.each([
    ["cut short", packed(study).slice(0, -20), "damaged"],
    ["not base64", "!!!", "damaged"],
    ["expanding to 50 MB", packed(Buffer.alloc(50e6, "1,0\n")), "more than 2 MB"],
  ])("are refused when %s", async (_, rows, message) => {
    const view = await open(`view=marker&example=&rows=${rows}`);
    expect(await view.text(".blocked")).toContain(message);
    expect(await view.result()).toBeNull();
  });

  test("come back after an example, with their columns, and are in no link to that example", async () => {
    const view = await open(`view=marker&marker=albumin&direction=lower&rows=${packed(study)}`);
    const result = await view.result();
    await view.choose("example", "hanley-mcneil");
    expect((await view.settled()).marker).toBe("rating");
    await eventually(() => hashOf(view.page)).not.toContain("rows=");
    expect(await view.texts("#example option")).toContain("The table in this link");
    await view.choose("example", "");
    expect(await view.settled()).toEqual(result);
  });

  test("need no empty example beside them", async () => {
    expect(await (await open(`view=marker&rows=${packed(study)}`)).result()).toEqual(await expected(study));
  });
});

describe("the element", () => {
  test("takes text, a file or columns as its data, and keeps its attributes", async () => {
    const page = await host(`${script()}<auc-calc view="marker" marker="albumin" direction="lower"></auc-calc>`);
    const embed = await started(page);
    const [names, ...rows] = studyRows();
    const arrays = Object.fromEntries(names.map((name, j) => [name, rows.map((row) => row[j])]));
    const result = await expected(study, { marker: "albumin", direction: "lower" });
    for (const [data, asFile] of [[study], [study, true], [arrays]]) {
      await page.$eval("auc-calc", (element) => (element.data = undefined));
      expect(await embed.settled()).toBeNull();
      await page.$eval("auc-calc", (each, to, file) => (each.data = file ? new File([to], "a.csv") : to), data, asFile);
      expect(await embed.settled()).toEqual(result);
    }
  });

  test.each([
    ["a file", 'src="class.csv"'],
    ["rows", `rows="${packed(study)}"`],
    ["an example", 'example="hanley-mcneil"'],
    ["the usual example", ""],
  ])("resets from the reader's file to the teacher's table, given as %s", async (_, table) => {
    hostFile("class.csv", study);
    const embed = await started(await host(`${script()}<auc-calc view="marker" replicates="0" ${table}></auc-calc>`));
    const teachers = await embed.result();
    await embed.drop("mine.csv", csvOf(studyRows(90)));
    expect((await embed.settled()).cases).toBe(30);
    await embed.press("Reset");
    expect(await embed.settled()).toEqual(teachers);
  });

  test("loads the file that the share dialog's code names, and says when one is missing", async () => {
    const view = await published("view=marker");
    await view.drop("class data #1.csv", study);
    const result = await view.settled();
    await share(view.page, "Embed as an element");
    hostFile(encodeURIComponent(await view.page.$eval(".rows-choice code", (name) => name.textContent)), study);
    const page = await host(await sharedText(view.page));
    const embed = await started(page);
    expect(await embed.result()).toEqual(result);
    expect(await embed.frame.$eval("auc-calc", ({ session }) => session.outcome.data.name)).toBe("class data #1.csv");
    await page.$eval("auc-calc", (element) => (element.src = "absent.csv"));
    expect(await embed.settled()).toBeNull();
    expect(await embed.text(".blocked")).toContain("The server answered 404");
  });

  test.each([
    ["allows", "; worker-src blob:", true],
    ["forbids", "", false],
  ])("gives the library's numbers under a policy that %s workers", async (_, workers, inWorker) => {
    const policy = `default-src 'none'; script-src ${sites.aucalc} 'wasm-unsafe-eval'${workers}`;
    const page = await host(`${script()}<auc-calc view="marker" replicates="1000"></auc-calc>`, {
      headers: { "content-security-policy": policy },
      prepare: () =>
        addEventListener(
          "securitypolicyviolation",
          (event) => (window.refused ||= event.effectiveDirective === "worker-src"),
        ),
    });
    const embed = await started(page);
    const large = csvOf(studyRows(3000));
    await page.$eval("auc-calc", (element, text) => (element.data = text), large);
    expect(await embed.settled()).toEqual(await expected(large, { replicates: 1000 }));
    expect(await page.evaluate(() => !window.refused)).toBe(inWorker);
  });
});

test("a sandboxed iframe gives the library's numbers", async () => {
  const link = `${sites.aucalc}#view=marker&example=&rows=${packed(study)}&embed=1`;
  const embed = await framed(await host(`<iframe sandbox="allow-scripts" src="${link}"></iframe>`));
  expect(await embed.result()).toEqual(await expected(study));
});

test("column names and values stay text, and no request leaves the page", async () => {
  // If it ever ran, the handler's error would fail the test.
  const markup = "<img src=x onerror=ran()>";
  const text = study.replace("ca125,albumin", `=1+1${markup},__proto__`).replaceAll("control", markup);
  const page = await newPage();
  const requested = [];
  page.on("request", (request) => /^(data|blob):/.test(request.url()) || requested.push(request.url().split("#")[0]));
  await page.goto(`${sites.aucalc}#view=marker&sections=all`);
  const view = await started(page);
  await view.drop(`${markup}.csv`, text);
  await view.press(`“case” marks the cases, and “${markup}” the controls`);
  expect((await view.settled()).auc).toEqual((await expected(study)).auc);
  expect(await view.answer()).toContain(`=1+1${markup}`);
  expect(await view.text(".basis")).toContain(`(“${markup}”)`);
  expect((await saved(view, "roc", "SVG")).text).not.toContain("<img");
  expect((await saved(view, "roc", "CSV")).text).toContain(`\r\n"'=1+1${markup}, AUC`);
  await downloaded(page, () => view.press("Save all as CSV"));
  await view.choose("marker", "__proto__");
  expect((await view.settled()).auc).toEqual((await expected(study, { marker: "albumin" })).auc);
  await share(page);
  await pressInDialog(page, "Embed as an element");
  await started(page, "dialog auc-calc");
  expect(await page.$(">>> img")).toBeNull();
  expect(requested).toEqual([sites.aucalc]);
  expect(sites.requests).toEqual(["/"]);
});
