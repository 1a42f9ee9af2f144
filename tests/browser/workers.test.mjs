// Long work: progress, cancelling, the newest request winning, and failure.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Calculator, eventually, newPage, open, pageUrl } from "./driver.mjs";
import { host, script, started } from "./hosts.mjs";
import { csvOf, expected, opened, study, studyRows } from "./studies.mjs";

const large = csvOf(studyRows(6000));
const settings = "view=marker&example=&outcome=status&event=case&marker=ca125";

test("a long bootstrap shows progress, and is cancelled and resumed", async () => {
  const view = await opened(large, `${settings}&replicates=0`);
  const { auc } = await view.result();
  await view.type("replicates", "10000");
  await view.find('progress[value]:not([value="0"])');
  await view.press("Cancel");
  const cancelled = await view.settled();
  expect(await view.text(".progress")).toContain("cancelled");
  expect(cancelled.auc).toEqual(auc);
  expect(cancelled.partialAuc.low).toBeUndefined();
  await view.press("Resume");
  const [resumed, whole] = await Promise.all([view.settled(), expected(large, { replicates: 10_000 })]);
  expect(resumed).toEqual(whole);
  expect(await view.texts(".progress")).toEqual([]);
});

test("quick changes never show one request's answer under another's settings", async () => {
  const view = await opened(large, `${settings}&replicates=200`);
  const seen = await view.inside(async (root) => {
    const pairs = [];
    const select = root.querySelector("#marker");
    const note = () => {
      const shown = root.querySelector(".lead")?.textContent.split(" ")[0];
      if (shown) pairs.push([shown, select.value], [root.host.result?.marker ?? select.value, root.host.marker]);
    };
    new MutationObserver(note).observe(root, { subtree: true, childList: true, characterData: true });
    for (let i = 0; i < 21; i++) {
      select.value = i % 2 ? "ca125" : "albumin";
      select.dispatchEvent(new Event("change"));
      await new Promise((resolve) => setTimeout(resolve, (i % 7) ** 3));
    }
    return pairs;
  });
  expect(new Set(seen.flat())).toEqual(new Set(["ca125", "albumin"]));
  expect(seen.filter(([shown, chosen]) => shown !== chosen)).toEqual([]);
  expect(await view.settled()).toEqual(await expected(large, { marker: "albumin", replicates: 200 }));
});

test("a worker that fails gives a message, and the next request works with the settings intact", async () => {
  const page = await newPage();
  await page.evaluateOnNewDocument(() => {
    window.workers = [];
    window.Worker = class extends Worker {
      constructor(address) {
        super(address);
        window.workers.push(this);
      }
    };
  });
  await page.goto(`${pageUrl}#${settings}&cutoff=45&replicates=100000`);
  const view = await started(page);
  await view.drop("study.csv", large);
  await view.find(".progress button");
  // A worker throws on a briefing that holds nothing.
  await page.evaluate(() => window.workers[0].postMessage(null, []));
  expect(await view.settled()).toBeNull();
  expect(await view.text(".blocked")).toMatch(/The computation stopped .* Your settings are kept\. Try again/);
  await view.press("Try again");
  await view.find(".key-figures");
  await view.type("replicates", "100");
  expect(await view.settled()).toEqual(await expected(large, { cutoff: 45, replicates: 100 }));
});

test("a file that is slow to arrive does not hold up the next", async () => {
  const page = await host(`${script()}<auc-calc view="marker" src="slow.csv"></auc-calc>`, {
    prepare: () => (window.fetch = () => new Promise(() => (window.asked = true))),
  });
  await page.waitForFunction("window.asked");
  const view = new Calculator(page);
  await view.drop("study.csv", study);
  await eventually(() => view.result()).toEqual(await expected(study));
});

test("a file that is gone by the time that it is read is named as such", async () => {
  const folder = mkdtempSync(join(tmpdir(), "aucalc-"));
  const path = join(folder, "study.csv");
  writeFileSync(path, study);
  const view = await open("view=marker&replicates=0");
  const picker = await view.page.evaluateHandle(() =>
    document.body.appendChild(Object.assign(document.createElement("input"), { type: "file" })),
  );
  await picker.uploadFile(path);
  expect(await picker.evaluate(({ files }) => files[0].size)).toBeGreaterThan(0);
  rmSync(folder, { recursive: true });
  await picker.evaluate(({ files }) => document.querySelector("auc-calc").openFile(files[0]));
  await eventually(() => view.text(".blocked")).toContain("If it was moved or changed");
});
