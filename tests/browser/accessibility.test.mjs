// WCAG 2.2 AA by axe-core, and what axe cannot see: the keyboard, touch, zoom and announcements.
import axe from "axe-core";
import { describe, expect, test } from "vitest";
import { browserName, eventually, newPage, open, openDoor } from "./driver.mjs";
import { framed, host, sites } from "./hosts.mjs";
import { downloaded, pressInDialog, share } from "./outputs.mjs";
import { follow, readingLinks, unfold, viewLinks, visit } from "./places.mjs";

const tabs = ["Link", "Embed as an iframe", "Embed as an element"];

const presenting = "view=counts&present=post-test";

async function reportPage(viewport) {
  const view = await open("view=marker&replicates=100");
  const { text } = await downloaded(view.frame, () => view.press("Save a report"));
  const page = await newPage(viewport);
  await page.setContent(text);
  return page;
}

// The rules read the markup and the styles, which are the same in both browsers, and only Chromium can switch theme.
describe.runIf(browserName === "chromium")("axe finds no violation, light or dark, in", () => {
  async function violations(frame) {
    await frame.evaluate(axe.source);
    const found = [];
    for (const value of ["light", "dark"]) {
      await (frame.page?.() ?? frame).emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
      const faults = await frame.evaluate(async (theme) => {
        for (let i = 0; i < 4; i++) await new Promise(requestAnimationFrame);
        const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
        // Only colours differ in the dark.
        const runOnly = theme === "light" ? tags : ["color-contrast", "link-in-text-block"];
        const results = await window.axe.run({ runOnly, resultTypes: ["violations"] });
        return results.violations.map(({ id, nodes }) => `${theme} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
      }, value);
      found.push(...faults);
    }
    return found;
  }

  test.each(viewLinks)("%s, unfolded", async (hash) => {
    const view = await visit(hash);
    await unfold(view);
    expect(await violations(view.page)).toEqual([]);
  });

  test("a share that could be meant either way, and the dialog for saved work", async () => {
    const view = await open("view=marker&replicates=0&example=&outcome=y&event=1&marker=x&direction=higher");
    await view.drop("study.csv", "y,x\n1,3\n1,5\n0,4\n0,1\n");
    await view.type("prevalence", "0.5");
    await view.find(".taken button");
    expect(await violations(view.page)).toEqual([]);
    await view.drop("work.json", "{");
    await view.page.waitForSelector("dialog[open] [name=rows]");
    expect(await violations(view.page)).toEqual([]);
  });

  test("a lesson's prediction, once it is checked", async () => {
    const { page } = await open("view=lessons&lesson=7");
    await page.type(".guess input", "80\n");
    expect(await violations(page)).toEqual([]);
  });

  test.each([...readingLinks, "view=utility&auc=80", "view=marker&example=", "view=models&outcome=nothing", "v=2"])(
    "%s",
    async (hash) => expect(await violations((await visit(hash)).page)).toEqual([]),
  );

  test.each([1280, 360])("the front door at %d px", async (width) => {
    const page = await openDoor({ width });
    if (width === 360) await page.click(".menu");
    expect(await violations(page)).toEqual([]);
  });

  test("presenter mode", async () => expect(await violations((await visit(presenting)).page)).toEqual([]));

  test("an iframe", async () => {
    const link = `${sites.aucalc}#view=utility&controls=auc&show=answer+decision&embed=1`;
    const embed = await framed(await host(`<iframe src="${link}" width="800" height="650"></iframe>`));
    expect(await violations(embed.frame)).toEqual([]);
  });

  test("the report", async () => expect(await violations(await reportPage())).toEqual([]));

  test("the share dialog", async () => {
    const { page } = await visit("view=utility");
    await share(page);
    for (const tab of tabs) {
      await pressInDialog(page, tab);
      expect(await violations(page), tab).toEqual([]);
    }
  });
});

describe("by keyboard", () => {
  /** The focused element, inside the calculator if it is there. */
  const focused = (page) =>
    page.evaluate(() => {
      const element = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
      return element.checkVisibility({ visibilityProperty: true }) && !element.disabled ? element.localName : "lost";
    });
  const inCalculator = (view) => view.inside((root) => root.activeElement?.matches(":not(:disabled)") ?? false);

  /** Presses Tab until every control within `area` has had the focus, and gives those that never did. */
  async function missedByTab(page, area) {
    const count = await page.$eval(area, (box) => {
      const roots = [box, ...[...box.querySelectorAll("auc-calc:not([inert] *)")].map((each) => each.shadowRoot)];
      const controls =
        "a, button, summary, select, textarea, input:not([type=radio]), :checked:is(input), [tabindex='0']";
      const all = roots.flatMap((root) => [...root.querySelectorAll(controls)]);
      window.unreached = new Set(all.filter((each) => each.checkVisibility() && !each.disabled));
      window.unreached.delete(document.activeElement);
      for (const root of roots) root.addEventListener("focusin", ({ target }) => window.unreached.delete(target));
      return window.unreached.size;
    });
    expect(count).toBeGreaterThan(3);
    for (let i = 0; i < 2 * count && (await page.evaluate(() => window.unreached.size)) > 0; i++)
      await page.keyboard.press("Tab");
    return page.evaluate(() => [...window.unreached].map((each) => each.outerHTML));
  }

  test("Tab passes every control of the front door, and of presenter mode", async () => {
    expect(await missedByTab(await openDoor(), "#page")).toEqual([]);
    expect(await missedByTab((await visit(presenting)).page, "main")).toEqual([]);
  });

  test.each([...viewLinks, ...readingLinks])("Tab passes every control of %s", async (hash) => {
    const { page } = await visit(hash + (viewLinks.includes(hash) ? "&sections=all" : ""));
    await page.$eval("main", (main) => {
      for (const details of main.querySelector(":scope > auc-calc")?.shadowRoot.querySelectorAll("details") ?? [])
        details.open = true;
    });
    await (await page.$(".skip")).press("Enter");
    expect(await focused(page)).toBe("main");
    expect(await missedByTab(page, "main")).toEqual([]);
  });

  test.each(tabs)("Tab passes every control of the share dialog: %s", async (tab) => {
    const { page } = await visit("view=utility");
    await share(page, tab);
    await page.waitForFunction(
      () => document.querySelector("dialog auc-calc")?.shadowRoot.querySelector("canvas[width]") !== null,
    );
    await page.focus("dialog button");
    expect(await missedByTab(page, "dialog")).toEqual([]);
  });

  test("a link in the folded menu leads the focus to its view", async () => {
    const { page } = await visit("", { width: 360 });
    await (await page.$(".menu")).press("Enter");
    await (await page.$('nav a[href*="view=utility"]')).press("Enter");
    await eventually(() => focused(page)).toBe("main");
  });

  test.each([
    ["a chip is removed", "view=models&replicates=100", '.chip[aria-label$="model 2"]'],
    ["a button is disabled", `view=predictors&effects=${Array(19).fill(0.1)}`, "fieldset .buttons button"],
    ["a remedy is taken", "view=utility&colour=red", ".blocked button"],
  ])("the focus stays in the calculator when %s", async (_, hash, selector) => {
    const view = await open(hash);
    const before = await view.result();
    await (await view.find(selector)).press("Enter");
    await eventually(() => view.settled()).not.toEqual(before);
    expect(await inCalculator(view)).toBe(true);
  });

  test("a grip keeps the focus while a worker answers", async () => {
    const view = await visit("view=marker&replicates=100");
    const grip = await view.find(".grip:not([hidden])");
    await grip.focus();
    for (let i = 0; i < 3; i++) {
      const before = await view.result();
      await view.page.keyboard.press("PageUp");
      await eventually(() => view.settled()).not.toEqual(before);
    }
    expect(await grip.evaluate((element) => element.matches(":focus"))).toBe(true);
  });

  test("Escape closes the share dialog and returns to its button", async () => {
    const { page } = await visit("");
    await (await page.$("header .primary")).press("Enter");
    await page.waitForSelector("dialog[open] :focus");
    await page.keyboard.press("Escape");
    await eventually(() => page.evaluate(() => document.activeElement.textContent.trim())).toBe("Share");
  });
});

test.each([
  ["grip", "specificity", '[data-panel="distributions"] .grip:not([hidden])', 0.5],
  ["slider", "auc", '[name="auc-slider"]', 0.6],
])("a finger drags a %s", async (_, name, selector, across) => {
  const view = await visit("", { width: 360, hasTouch: true });
  const before = Number(await view.field(name));
  const control = await view.find(selector);
  await control.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const box = await control.boundingBox();
  const [x, y] = [Math.round(box.x + across * box.width), Math.round(box.y + 10)];
  const finger = await view.page.touchscreen.touchStart(x, y);
  for (const step of [20, 40, 60]) await finger.move(x - step, y);
  await finger.end();
  await eventually(async () => Number(await view.field(name))).toBeLessThan(0.93 * before);
});

describe("at 200% and 400% zoom, nothing scrolls sideways or is cut off in", () => {
  async function expectFit(page) {
    for (const width of [640, 320]) {
      await page.setViewport({ width, height: 360 });
      const overflowing = () =>
        page.evaluate(() => {
          const dialog = document.querySelector("dialog[open]");
          const box = dialog ?? document.documentElement;
          const roots = [box, ...[...box.querySelectorAll("auc-calc")].map((each) => each.shadowRoot)];
          const cut = roots
            .flatMap((root) => [...root.querySelectorAll("button, input, select, textarea, summary, canvas")])
            // Tables scroll within themselves, as WCAG allows.
            .filter((each) => each.checkVisibility({ visibilityProperty: true }) && !each.closest("table"))
            .filter((each) => each.getBoundingClientRect().left < 0 || each.getBoundingClientRect().right > innerWidth)
            .map((each) => each.outerHTML);
          return box.scrollWidth > box.clientWidth ? [`${box.scrollWidth} px wide`, ...cut] : cut;
        });
      await eventually(overflowing).toEqual([]);
    }
  }

  test.each(viewLinks)("%s, whose charts have text and whose answer is announced", async (hash) => {
    const view = await visit(hash, { width: 640 });
    await unfold(view);
    await expectFit(view.page);
    expect(await view.text("[role=status] .lead")).toMatch(/\d/);
    const charts = await view.inside(async (root) => {
      for (const button of root.querySelectorAll('[aria-label^="Numbers"][aria-expanded=false]')) button.click();
      await new Promise(requestAnimationFrame);
      return [...root.querySelectorAll("figure")].map((figure) => ({
        title: figure.querySelector("h2").textContent,
        alternative: figure.querySelector("canvas[role=img]").ariaLabel,
        rows: figure.querySelectorAll("tbody tr").length,
      }));
    });
    for (const { title, alternative, rows } of charts) {
      expect(alternative.split(`${title}. `)[1], title).toMatch(/\w+ \w+/);
      expect(rows, title).toBeGreaterThan(0);
    }
  });

  test("the front door, and presenter mode", async () => {
    await expectFit(await openDoor());
    await expectFit((await visit(presenting)).page);
  });

  test("the lessons and the papers", async () => {
    const { page } = await visit("");
    for (const hash of readingLinks) {
      await follow(page, hash);
      await expectFit(page);
    }
  });

  test("the share dialog", async () => {
    const { page } = await visit("view=utility");
    await share(page);
    for (const tab of tabs) {
      await pressInDialog(page, tab);
      await expectFit(page);
    }
  });
});

test("a new answer, or the reason for none, arrives in the live region that was already there", async () => {
  const view = await open();
  const region = await view.find(".answer > [role=status]");
  const heard = () => region.evaluate((element) => element.isConnected && element.textContent);
  await view.type("auc", "1");
  await eventually(heard).toContain("finds 100 of them");
  await view.type("auc", "80");
  await eventually(heard).toContain("For 80%, enter 0.8");
});

test("a key on a closed menu of new models adds none", async () => {
  const view = await visit("view=models&replicates=0");
  const models = () => view.page.$eval("auc-calc", ({ entries }) => entries.models);
  const before = await models();
  for (const key of ["ArrowDown", "End", "b"]) {
    const menu = await view.find("#models-apart");
    await menu.evaluate((each) => (each.showPicker = undefined)); // as in a frame on another site
    await menu.press(key);
  }
  expect(await models()).toBe(before);
  await view.choose("models-apart", "bnp");
  expect(await models()).toBe(`${before};bnp`);
});
