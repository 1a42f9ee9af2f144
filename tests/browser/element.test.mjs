// <auc-calc> as a guest in a stranger's page.
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { load } from "aucalc";
import { describe, expect, onTestFinished, test } from "vitest";
import { asJson, browserName, Calculator, eventually, newPage } from "./driver.mjs";
import { host, script, sites, started } from "./hosts.mjs";
import { saved } from "./outputs.mjs";

const calc = await load();
const utility = (parameters) => asJson(calc.utility(parameters));
const small = (attributes = "") =>
  `<auc-calc view="utility" auc="0.85" controls="auc threshold" show="answer decision" ${attributes}></auc-calc>`;
const drawn = (embed) => eventually(async () => (await embed.pixels("decision")).inked).toBeGreaterThan(0.02);
const frames = (page) =>
  page.evaluate(async () => {
    for (let i = 0; i < 5; i++) await new Promise(requestAnimationFrame);
  });

/** How many of the chart's pixels are pure red. */
const red = (embed) =>
  embed.inside((root) => {
    const canvas = root.querySelector("canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff0000ff).length;
  });

// Puppeteer starts Firefox with its rule against reading local files turned off.
test.runIf(browserName === "chromium")("a page on a disk says why it cannot read its table", async () => {
  const folder = mkdtempSync(join(tmpdir(), "aucalc-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "class.csv"), "status,marker\n1,2\n0,1\n");
  writeFileSync(join(folder, "lesson.html"), `<!doctype html>${script()}<auc-calc view="marker" src="class.csv">`);
  const page = await newPage();
  await page.goto(pathToFileURL(join(folder, "lesson.html")).href);
  expect(await (await started(page)).text(".blocked")).toContain("A page opened from a disk may not read other files");
});

describe("starts", () => {
  test("from a disk, beside the page in one file", async () => {
    const folder = mkdtempSync(join(tmpdir(), "aucalc-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    for (const file of ["aucalc.js", "index.html"]) copyFileSync(`dist/${file}`, join(folder, file));
    writeFileSync(join(folder, "lesson.html"), `<!doctype html><script src="aucalc.js"></script>${small()}`);
    const page = await newPage();
    await page.goto(pathToFileURL(join(folder, "lesson.html")).href);
    const embed = await started(page);
    await drawn(embed);
    expect(await embed.result()).toEqual(utility({ auc: 0.85 }));
    await page.goto(await embed.inside((root) => root.querySelector("footer a").href));
    expect(await (await started(page)).result()).toEqual(utility({ auc: 0.85 }));
  });

  const underPolicy = (body, sources) =>
    host(script() + body, {
      headers: {
        "content-security-policy": `default-src 'none'; img-src 'self'; script-src ${sites.aucalc} ${sources}; require-trusted-types-for 'script'`,
      },
      prepare: () => {
        window.violations = [];
        addEventListener("securitypolicyviolation", (event) => window.violations.push(event.violatedDirective), true);
      },
    });

  test("under a strict content security policy, and exports without a violation", async () => {
    const page = await underPolicy('<auc-calc view="utility" auc="0.85"></auc-calc>', "'wasm-unsafe-eval'");
    const embed = await started(page);
    await drawn(embed);
    expect(await embed.result()).toEqual(utility({ auc: 0.85 }));
    expect(await embed.inside((root) => getComputedStyle(root.querySelector(".body")).display)).toBe("grid");
    for (const format of ["PDF", "SVG", "PNG, 300 dpi", "CSV"]) await saved(embed, "decision", format);
    expect(await page.evaluate("violations")).toEqual([]);
    await page.evaluate(() => document.body.setAttribute("style", "color: red"));
    await eventually(() => page.evaluate("violations")).toEqual(["style-src-attr"]);
  });

  test("or says what to do where WebAssembly is forbidden", async () => {
    const embed = await started(await underPolicy(small(), ""));
    expect(await embed.text("[role=alert]")).toMatch(/does not allow WebAssembly.*iframe.*'wasm-unsafe-eval'/);
  });

  test("only once it is about to be seen", async () => {
    const page = await host(`${script()}<div style="height: 3000px"></div>${small()}`);
    await page.evaluate(() => document.body.prepend(Object.assign(document.createElement("auc-calc"), { id: "top" })));
    await started(page, "#top");
    const below = new Calculator(page, "[view]");
    expect(await below.result()).toBeNull();
    await page.$eval("[view]", (element) => element.scrollIntoView());
    await eventually(() => below.result()).toEqual(utility({ auc: 0.85 }));
  });

  test("once, when the script is loaded twice", async () => {
    const page = await host(script() + small('id="a"') + script() + small('id="b"'));
    for (const id of ["#a", "#b"]) expect(await (await started(page, id)).texts(".lead")).toHaveLength(1);
  });

  test("twenty times from one compiled module, each with its own state", async () => {
    const aucs = Array.from({ length: 20 }, (_, i) => (60 + i) / 100);
    const elements = aucs.map(
      (auc, i) => `<auc-calc id="c${i}" view="utility" auc="${auc}" show="answer" loading="eager"></auc-calc>`,
    );
    const page = await host(script() + elements.join(""), {
      prepare: () => {
        const { compile } = WebAssembly;
        window.compiled = 0;
        WebAssembly.compile = (bytes) => (window.compiled++, compile(bytes));
      },
    });
    await (await started(page, "#c1")).type("auc", "0.95");
    const results = await page.$$eval("auc-calc", (all) => JSON.stringify(all.map(({ result }) => result)));
    expect(JSON.parse(results)).toEqual(aucs.with(1, 0.95).map((auc) => utility({ auc })));
    expect(await page.evaluate("compiled")).toBe(1);
  });
});

describe("is live", () => {
  test("to attributes, with an event for each change", async () => {
    const page = await host(script() + small());
    const embed = await started(page);
    const heard = await page.$eval("auc-calc", (element) => {
      const event = new Promise((resolve) => document.addEventListener("result", resolve));
      element.setAttribute("cost-ratio", "1:9");
      return event.then(({ detail }) => detail.threshold);
    });
    expect(heard).toBeCloseTo(0.1, 12);
    await page.$eval("auc-calc", (element) => element.removeAttribute("cost-ratio"));
    expect(await embed.result()).toEqual(utility({ auc: 0.85 }));
    await page.$eval("auc-calc", (element) => element.setAttribute("show", "measures"));
    expect(await embed.texts("figure")).toEqual([]);
    expect(await embed.texts("table")).toHaveLength(1);
    await page.$eval("auc-calc", (element) => element.setAttribute("view", "accuracy"));
    expect(await embed.result()).toEqual(asJson(calc.accuracy({ auc: 0.85 })));
    await page.$eval("auc-calc", (element) => element.setAttribute("auc", "85"));
    expect(await embed.result()).toBeNull();
    expect(await embed.text(".blocked")).toContain("0.85");
  });

  test("to properties, also those set before the script loaded", async () => {
    const early = `<script>Object.assign(document.querySelector("auc-calc"), { view: "predictors", effects: [1, 0.5] })</script>`;
    const page = await host(`<auc-calc></auc-calc>${early}${script()}`);
    const embed = await started(page);
    expect(await embed.result()).toEqual(asJson(calc.predictors({ effects: [1, 0.5] })));
    const now = await page.$eval("auc-calc", (element) => {
      element.effects = [2];
      return [element.effects, element.result.distance];
    });
    expect(now).toEqual([[2], 2]);
  });

  test("to a change of view, which takes only the givens that it can use", async () => {
    const page = await host(`${script()}<auc-calc view="sensitivity" auc="0.7" specificity="0.8"></auc-calc>`);
    const embed = await started(page);
    await page.$eval("auc-calc", (element) => (element.view = "utility"));
    expect(await embed.result()).toEqual(utility({ auc: 0.7 }));
  });

  test("and still answers when the AUC slides past an interval that has no control", async () => {
    const embed = await started(await host(script() + small('auc-low="0.8" auc-high="0.9"')));
    await (await embed.find('[name="auc-slider"]')).press("End");
    expect(await embed.result()).toEqual(utility({ auc: 1 }));
  });

  test("and offers the ways to start that it has controls for", async () => {
    const embed = await started(await host(`${script()}<auc-calc view="utility" controls="auc slope"></auc-calc>`));
    expect(await embed.texts(".segments label")).toEqual(["AUC", "Slope"]);
  });

  test("and resets to its author's settings, with a link that follows its user's", async () => {
    const embed = await started(await host(script() + small()));
    await embed.type("threshold", "30%");
    expect(await embed.inside((root) => root.querySelector("footer a").href)).toBe(
      `${sites.aucalc}index.html#v=1&view=utility&auc=0.85&aucLow=&aucHigh=&prevalence=0.1&threshold=0.3&varianceRatio=1&margin=0.01`,
    );
    await embed.press("Reset");
    expect(await embed.result()).toEqual(utility({ auc: 0.85 }));
  });
});

describe("follows its host's", () => {
  test("font, in text and charts, also when that changes", async () => {
    const page = await host(`${script()}<div style="font-family: monospace">${small()}</div>`);
    const embed = await started(page);
    await drawn(embed);
    expect(await embed.inside((root) => getComputedStyle(root.querySelector(".lead")).fontFamily)).toBe("monospace");
    await page.evaluate(() => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.fillText = function (...args) {
        window.lastFont = this.font;
        fillText.apply(this, args);
      };
    });
    for (const family of ["serif", "monospace"]) {
      await page.$eval("div", (div, font) => (div.style.fontFamily = font), family);
      await eventually(() => page.evaluate("window.lastFont")).toMatch(new RegExp(`px ${family}$`));
    }
  });

  test("custom properties, also when they change", async () => {
    const page = await host(`${script()}<div style="--aucalc-model: red">${small()}</div>`);
    const embed = await started(page);
    await eventually(() => red(embed)).toBeGreaterThan(100);
    await page.$eval("div", (div) => div.style.setProperty("--aucalc-model", "blue"));
    await eventually(() => red(embed)).toBe(0);
  });

  test("colours when they changed while it was hidden", async () => {
    const page = await host(`${script()}<div>${small()}</div>`);
    const embed = await started(page);
    await drawn(embed);
    for (const style of ["display: none", "display: none; --aucalc-model: red", "--aucalc-model: red"]) {
      await page.$eval("div", (div, text) => (div.style.cssText = text), style);
      await frames(page);
    }
    await eventually(() => red(embed)).toBeGreaterThan(100);
  });
});

describe("survives", () => {
  test.each(["lazy", "eager"])("a hidden tab, with %s loading", async (loading) => {
    const page = await host(`${script()}<div hidden style="width: 600px">${small(`loading="${loading}"`)}</div>`);
    if (loading === "eager") await started(page);
    await page.$eval("div", (div) => (div.hidden = false));
    const embed = await started(page);
    await drawn(embed);
    expect(await embed.inside((root) => root.querySelector("canvas").clientWidth)).toBeGreaterThan(500);
  });

  test.each([
    "display: flex",
    "display: grid; place-items: center",
    "display: grid; place-content: center",
    "float: left",
  ])("a parent with %s, wide or narrow", async (layout) => {
    const page = await host(`${script()}<main><div style="${layout}">${small()}</div></main>`);
    await drawn(await started(page));
    const widthIn = (pixels) =>
      page.$eval(
        "main",
        (main, width) => ((main.style.width = `${width}px`), main.querySelector("auc-calc").offsetWidth),
        pixels,
      );
    expect([await widthIn(800), await widthIn(300)]).toEqual([800, 300]);
  });

  test("a scaled slide: the grip stays under the pointer", async () => {
    const page = await host(`${script()}<div style="width: 900px; scale: 0.6">${small()}</div>`);
    const embed = await started(page);
    const grip = await embed.find(".grip:not([hidden])");
    const before = await grip.boundingBox();
    await embed.drag("decision", 80);
    expect(Math.abs((await grip.boundingBox()).x - before.x - 80)).toBeLessThan(4);
    expect((await embed.result()).threshold).toBeGreaterThan(0.25);
  });

  test.each([0, 50])("being moved, after %i ms out of the page", async (pause) => {
    const page = await host(`${script()}<div>${small()}</div><aside style="width: 400px"></aside>`);
    const embed = await started(page);
    await embed.type("auc", "0.9");
    await drawn(embed);
    await page.$eval(
      "auc-calc",
      async (element, ms) => {
        element.remove();
        if (ms > 0) await new Promise((resolve) => setTimeout(resolve, ms));
        document.querySelector("aside").append(element);
      },
      pause,
    );
    await eventually(() => embed.inside((root) => root.querySelector("canvas").clientWidth)).toBe(400);
    await drawn(embed);
    expect(await embed.result()).toEqual(utility({ auc: 0.9 }));
    const { digest } = await embed.pixels("decision");
    await embed.type("auc", "0.7");
    await eventually(async () => (await embed.pixels("decision")).digest).not.toBe(digest);
  });
});

test("hides nothing that every element has, and still takes `focus` as an attribute", async () => {
  const page = await host(
    `${script()}<auc-calc view="models" focus="2" replicates="0" sections="all" tabindex="-1"></auc-calc>`,
  );
  const embed = await started(page);
  const found = await page.$eval("auc-calc", (element) => {
    element.focus();
    const hidden = Object.getOwnPropertyNames(Object.getPrototypeOf(element)).filter(
      (name) => name in HTMLElement.prototype,
    );
    return { hidden, focused: document.activeElement === element, model: element.focusModel };
  });
  expect(found).toEqual({ hidden: ["constructor"], focused: true, model: 2 });
  await page.$eval("auc-calc", (element) => (element.focusModel = 3));
  await eventually(() => embed.texts("h2")).toContain("Calibration of model 3");
});

test("leaves its host's address, storage, focus, styles and globals alone", async () => {
  const page = await host(`<input>${small()}`);
  await page.focus("input");
  await page.waitForFunction(() => true); // Puppeteer adds its own globals on first use
  const traces = () =>
    page.evaluate(async () => ({
      address: [location.href, history.length, history.state, document.title],
      storage: [localStorage.length, sessionStorage.length, document.cookie, await indexedDB.databases()],
      styles: [document.styleSheets.length, document.adoptedStyleSheets.length],
      body: [...document.body.children].map(({ localName }) => localName),
      globals: Reflect.ownKeys(window).map(String).toSorted(),
    }));
  const before = await traces();
  await page.addScriptTag({ url: `${sites.aucalc}aucalc.js` });
  const embed = await started(page);
  await drawn(embed);
  expect(await page.evaluate(() => document.activeElement.localName)).toBe("input");
  await embed.type("auc", "0.7");
  await saved(embed, "decision", "SVG");
  await embed.press("Reset");
  expect(await traces()).toEqual(before);
});
