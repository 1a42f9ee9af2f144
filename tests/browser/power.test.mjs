// Planning a study. Here `controls` counts people, so the list of controls has another name.
import { expect, test } from "vitest";
import { eventually, open } from "./driver.mjs";
import { host, published, script, started } from "./hosts.mjs";
import { share, sharedText } from "./outputs.mjs";

const shown = (view) =>
  view.inside((root) => [...root.querySelectorAll("[data-parameter]")].map((each) => each.dataset.parameter));

test("a long simulation shows progress, and cancelling leaves the formulas", async () => {
  const view = await open("view=power&runs=0&cases=300&controls=300");
  const { sampleSize } = await view.result();
  await view.type("runs", "10000");
  await view.find("progress[value]");
  await view.press("Cancel");
  const cancelled = await view.settled();
  expect(await view.text(".progress")).toContain("The simulation was cancelled");
  expect(cancelled.aucTest).toBeUndefined();
  expect(cancelled.sampleSize).toEqual(sampleSize);
});

test("a power below the significance level is refused with the reason", async () => {
  expect(await (await open("view=power&power=0.01")).text(".blocked")).toContain("above the significance level");
});

test.each(["cases=500&controls=15000", "cases=1000000&controls=1000000"])(
  "%s is answered by the formulas alone",
  async (sizes) => {
    const view = await open(`view=power&${sizes}`);
    expect((await view.result()).formulaPower).toBeGreaterThan(0.99);
    expect(await view.text(".note")).toMatch(/would take too long|at most 5 million/);
  },
);

test("a link's long simulation waits for a click, and then gives the time left", async () => {
  const view = await open("view=power&cases=300&controls=300&runs=20000");
  expect(await view.text(".progress")).toMatch(/may take \d+ (seconds|minutes) and has not started/);
  expect((await view.result()).formulaPower).toBeGreaterThan(0);
  await view.press("Start");
  await eventually(() => view.text(".progress")).toMatch(/is running.*About \d+ \w+ left/);
});

test("a finding between equal curves is called false", async () => {
  const view = await open("view=power&auc=0.8&otherAuc=0.8&runs=100");
  expect(await view.text(".detail")).toContain("a false one");
});

test("the number of controls and the list of controls stay apart in attributes and properties", async () => {
  const page = await host(
    `${script()}<auc-calc view="power" runs="0" controls="90" control-list="cases controls"></auc-calc>`,
  );
  const view = await started(page);
  expect([await shown(view), await view.field("controls")]).toEqual([["cases", "controls"], "90"]);
  await page.$eval("auc-calc", (element) => void Object.assign(element, { controls: 120, controlList: ["auc"] }));
  await view.settled();
  expect(await shown(view)).toEqual(["auc"]);
  expect(await view.answer()).toContain("120 controls");
});

test("they stay apart in links and in the share dialog", async () => {
  const linked = await open("view=power&runs=0&controls=90&controlList=controls");
  expect([await shown(linked), await linked.field("controls")]).toEqual([["controls"], "90"]);

  const { page } = await published("view=power&runs=0&controls=90");
  await share(page, "Embed as an element");
  await page.click('dialog input[name="controlList"][value="auc"]');
  const embedded = await started(await host(await sharedText(page)));
  expect(await shown(embedded)).toEqual(["otherAuc", "correlation", "cases", "controls", "power"]);
  expect(await embedded.answer()).toContain("90 controls");
});

test("“Try:” is shown only with something to try", async () => {
  const tries = async (more) => (await open(`view=power&runs=0${more}`)).texts(".basis");
  expect(await tries("")).toEqual([expect.stringMatching(/^Try: Symmetric curves/)]);
  expect(await tries("&controlList=auc&show=answer+power&embed=1")).toEqual([]);
});

test("a risk model gets Riley's sizes, with the criteria that bind and no control that is idle", async () => {
  const view = await open("view=power&auc=0.89&runs=0");
  await view.press("A risk model");
  await view.type("prevalence", "17.4");
  await view.type("terms", "24");
  await view.settled();
  // pmsampsize, and R's quadrature: see tests/reference/model_sizes.R.
  expect(await view.answer()).toMatch(/660 people, to limit the optimism.*2,130 people, to pin down the calibration/);
  expect(await shown(view)).toEqual(["auc", "prevalence", "terms"]);
  await view.press("Two markers");
  expect((await view.settled()).sampleSize.development).toBeUndefined();
});
