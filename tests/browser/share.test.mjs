// The share dialog, and the code that it writes, pasted into a stranger's page.
import { encode } from "uqr";
import { expect, test } from "vitest";
import { eventually, newPage, open } from "./driver.mjs";
import { framed, host, published, sites, started } from "./hosts.mjs";
import { downloaded, pasted, pressInDialog, share, sharedText } from "./outputs.mjs";

const parts = (calculator) =>
  calculator.inside((root) => ({
    controls: [...root.querySelectorAll("[data-parameter]")].map((each) => each.dataset.parameter),
    panels: [...root.querySelectorAll("[data-panel]")].map((each) => each.dataset.panel),
  }));

test("the link names its format and every parameter, and is copied", async () => {
  const view = await published("view=utility&auc=0.85");
  await view.type("prevalence", "6,5%");
  await share(view.page);
  const link = `${sites.aucalc}index.html#v=1&view=utility&auc=0.85&aucLow=&aucHigh=&prevalence=0.065&threshold=0.2&varianceRatio=1&margin=0.01`;
  expect(await sharedText(view.page)).toBe(link);
  await pressInDialog(view.page, "Copy the link");
  await eventually(() => view.page.$eval("dialog [role=status]", (status) => status.textContent)).toBe("Copied.");
  expect((await pasted(view.page)).text).toBe(link);
});

test("the saved QR code draws the link's modules", async () => {
  const { page } = await published("view=counts");
  await share(page);
  const { data, size } = encode(await sharedText(page), { ecc: "L", border: 4 });
  const { text } = await downloaded(page, () => pressInDialog(page, "Save the QR code"));
  const drawn = await page.evaluate(
    async (svg, modules) => {
      const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
      await image.decode();
      const context = new OffscreenCanvas(modules, modules).getContext("2d");
      context.drawImage(image, 0, 0, modules, modules);
      return [...context.getImageData(0, 0, modules, modules).data].filter((_, i) => i % 4 === 0);
    },
    text,
    size,
  );
  expect(drawn.map((red) => red < 128)).toEqual(data.flat());
});

test.each([
  ["Embed as an iframe", framed],
  ["Embed as an element", started],
])("%s: the preview and the embed show the teacher's choices", async (tab, find) => {
  const view = await published("view=sensitivity");
  const { page } = view;
  await share(page, tab);
  await page.click("[name=controls][value=prevalence]");
  await page.click("[name=show][value=distributions]");
  await page.click("[name=show][value=roc]");
  await page.type("[name=caseLabel]", "Sepsis");
  await page.type("[name=markerLabel]", "Lactate");
  const chosen = { controls: ["auc", "specificity"], panels: ["roc"] };
  const preview = await started(page, "dialog auc-calc");
  expect(await parts(preview)).toEqual(chosen);
  expect(await preview.answer()).toContain("“Sepsis” group. Lactate finds 46");
  expect(await view.answer()).toContain("The test finds 46");

  const embed = await find(await host(await sharedText(page)));
  expect(await parts(embed)).toEqual(chosen);
  expect(await embed.answer()).toContain("“Sepsis” group. Lactate finds 46");
});

test.each([1280, 360])("the iframe written at %i px fits any column of a wide window", async (width) => {
  const { page } = await published("view=utility", { width });
  await share(page, "Embed as an iframe");
  await page.waitForFunction(() =>
    [...document.querySelectorAll("dialog auc-calc")].every((each) => each.shadowRoot.querySelector("canvas[width]")),
  );
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  expect(await page.$eval("dialog", (dialog) => dialog.scrollWidth - dialog.clientWidth)).toBe(0);
  const lesson = await host(`<main>${await sharedText(page)}</main>`);
  const embed = await framed(lesson);
  await embed.find("canvas[width]");
  const spare = () => embed.frame.evaluate(() => [innerWidth, innerHeight - document.body.offsetHeight]);
  for (const column of [340, 620, 700, 1100]) {
    await lesson.$eval("main", (main, pixels) => (main.style.width = `${pixels}px`), column);
    await eventually(spare).toSatisfy(([now, gap]) => now === column && gap >= 0 && gap < 130);
  }
});

test("the teacher's choices outlast the dialog, and join the page's later settings", async () => {
  const view = await published("view=sensitivity");
  const { page } = view;
  const again = async (meanwhile) => {
    await pressInDialog(page, "Close");
    await meanwhile?.();
    await share(page, "Embed as an element");
    return sharedText(page);
  };
  await share(page, "Embed as an element");
  await page.click("[name=controls][value=auc]");
  await page.type("[name=caseLabel]", "Sepsis");
  await (await started(page, "dialog auc-calc")).type("prevalence", "30%");
  await eventually(() => sharedText(page)).toContain('prevalence="0.3"');
  const code = await sharedText(page);
  expect(await again()).toBe(code);
  expect(await again(() => view.type("auc", "0.7"))).toBe(code.replace('"0.8"', '"0.7"').replace('"0.3"', '"0.1"'));
});

test("only the names that a view uses are offered", async () => {
  const { page } = await published("view=accuracy");
  await share(page, "Embed as an element");
  expect(await page.$$eval(".choices [type=text]", (fields) => fields.map(({ name }) => name))).toEqual([
    "markerLabel",
  ]);
});

test("a browser without ClipboardItem, as Firefox was until version 127, still copies", async () => {
  const view = await published("view=counts&sections=all");
  await view.page.evaluate(() => delete window.ClipboardItem);
  await view.press("Copy", '[data-panel="cells"]');
  await eventually(() => view.text('[data-panel="cells"] [role=status]')).toBe("Copied");
  expect((await pasted(view.page)).text).toContain("Positive\t45\t20\t65");
});

test("a change in the preview goes into the code", async () => {
  const { page } = await published("view=sensitivity");
  await share(page, "Embed as an element");
  await (await started(page, "dialog auc-calc")).type("prevalence", "30%");
  await eventually(() => sharedText(page)).toContain('prevalence="0.3"');
});

test("on a disk it warns that the address is local, and takes a public one", async () => {
  const { page } = await open("view=counts");
  await share(page, "Embed as an element");
  expect(await page.$eval("dialog .hint", (hint) => hint.textContent)).toContain("only on this computer");
  await page.$eval("[name=page]", (field) => field.select());
  await page.keyboard.type("school.example/roc/my-index.html");
  expect(await page.$("dialog .hint")).toBeNull();
  const code = await sharedText(page);
  expect(code).toContain('<script src="https://school.example/roc/aucalc.js">');
  expect(code).toContain('page="https://school.example/roc/my-index.html"');
});

test("where copying is blocked, the link is selected instead", async () => {
  const page = await newPage();
  await page.evaluateOnNewDocument(() => delete Navigator.prototype.clipboard); // as on a plain http site
  await page.goto(`${sites.aucalc}#view=sensitivity`);
  await started(page);
  await share(page);
  await pressInDialog(page, "Copy the link");
  const selection = () => {
    const { value, selectionStart, selectionEnd } = document.activeElement;
    return value.slice(selectionStart, selectionEnd);
  };
  await eventually(() => page.evaluate(selection)).toBe(await sharedText(page));
});

test("there is nothing to share while a setting is wrong", async () => {
  const { page } = await open("view=utility&auc=80");
  await page.click("header .primary");
  expect(await page.$eval("dialog", (dialog) => dialog.textContent)).toContain("no answer to share");
  expect(await page.$("dialog textarea")).toBeNull();
});
