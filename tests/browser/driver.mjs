// Drives the built page as a user would. Any script error in a page fails the test that opened it.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, afterEach, beforeAll, expect, inject } from "vitest";
import { launchBrowser } from "../../scripts/browsers.ts";

export const pageUrl = pathToFileURL(resolve("dist/index.html")).href;
export const browserName = inject("browser");
export const eventually = (read, timeout = 15_000) => expect.poll(read, { timeout, interval: 40 });

// Each test opens a tab of its own. A process started for each, or ahead of need, would cost as much as the test.
const fewProcesses = {
  chromium: { args: ["--disable-features=SpareRendererForSitePerProcess"] },
  firefox: {
    extraPrefsFirefox: {
      "dom.ipc.processPrelaunch.enabled": false,
      "dom.ipc.processCount": 1,
      "dom.ipc.keepProcessesAlive.file": 1,
      "dom.ipc.keepProcessesAlive.web": 1,
    },
  },
};

let browser;
let pages = [];
let errors = [];

beforeAll(async () => {
  browser = await launchBrowser(browserName, fewProcesses[browserName]);
});
afterAll(() => browser?.close());
afterEach(async () => {
  await Promise.all(pages.map((page) => page.close()));
  const seen = errors;
  [pages, errors] = [[], []];
  expect(seen).toEqual([]);
});

export async function newPage(viewport = {}) {
  const page = await browser.newPage();
  pages.push(page);
  // Firefox lists a policy's reports among script errors. The tests of policies count those themselves.
  page.on("pageerror", ({ message }) => message.startsWith("Content-Security-Policy:") || errors.push(message));
  await page.setViewport({ width: 1280, height: 720, ...viewport });
  return page;
}

/** One <auc-calc>, in a page or a frame. */
export class Calculator {
  constructor(frame, selector = "auc-calc") {
    this.frame = frame;
    this.page = frame.page?.() ?? frame;
    this.selector = selector;
  }

  /** Runs `action(shadowRoot, ...args)` in the page. */
  async inside(action, ...args) {
    const root = await this.frame.evaluateHandle(
      (selector) => document.querySelector(selector).shadowRoot,
      this.selector,
    );
    return root.evaluate(action, ...args);
  }

  find(selector) {
    const search = (host, wanted) => document.querySelector(host)?.shadowRoot?.querySelector(wanted);
    return this.frame.waitForFunction(search, { polling: 30 }, this.selector, selector);
  }

  texts(selector) {
    return this.inside(
      (root, each) => [...root.querySelectorAll(each)].map((node) => node.textContent.replace(/\s+/g, " ").trim()),
      selector,
    );
  }

  async text(selector) {
    return (await this.texts(selector))[0];
  }

  answer() {
    return this.text(".lead");
  }

  async field(name) {
    return (await this.find(`#${name}`)).evaluate((input) => input.value);
  }

  async result() {
    const json = await this.frame.$eval(this.selector, (element) => JSON.stringify(element.result ?? null));
    return JSON.parse(json);
  }

  /** Waits for the workers, then gives the result. */
  async settled() {
    await this.find(".lead, .blocked");
    const idle = (selector) => !document.querySelector(selector).busy;
    await this.frame.waitForFunction(idle, { polling: 30 }, this.selector);
    return this.result();
  }

  async choose(name, value) {
    await (await this.find(`#${name}`)).select(value);
  }

  /** Drops a text file on the calculator, or on `target` in the page around it. */
  drop(name, text, target) {
    return this.inside(
      (root, fileName, content, selector) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([content], fileName));
        const area = selector ? document.querySelector(selector) : root.querySelector(".answer");
        for (const type of ["dragover", "drop"])
          area.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true, composed: true }));
      },
      name,
      text,
      target,
    );
  }

  async type(name, text) {
    const input = await this.find(`#${name}`);
    await input.evaluate((element) => (element.focus(), element.select()));
    await this.page.keyboard.press("Backspace");
    await this.page.keyboard.type(text);
    await this.page.keyboard.press("Enter");
  }

  /** Clicks the button, summary, link or label with this text. */
  async press(text, within = "") {
    const find = (root, wanted, scope) =>
      [...(scope ? root.querySelector(scope) : root).querySelectorAll("button, summary, a, label")].find(
        (node) => node.textContent.trim() === wanted && node.checkVisibility(),
      );
    const root = await this.frame.evaluateHandle(
      (selector) => document.querySelector(selector).shadowRoot,
      this.selector,
    );
    await (await this.frame.waitForFunction(find, { polling: 30 }, root, text, within)).click();
  }

  /** Opens every section. */
  async openSections() {
    await this.inside(async (root) => {
      for (const summary of root.querySelectorAll(".section:not([open]) > summary")) summary.click();
      while (root.querySelector(".section > summary:only-child")) await new Promise(requestAnimationFrame);
    });
  }

  /** The cells of the table row that starts with `name`. */
  row(name, panel = "measures") {
    return this.inside(
      (root, wanted, id) => {
        const row = [...root.querySelectorAll(`[data-panel="${id}"] tr`)].find(
          (each) => each.cells[0].textContent.trim() === wanted,
        );
        return row && [...row.cells].slice(1).map((cell) => cell.textContent.trim());
      },
      name,
      panel,
    );
  }

  /** The share of a chart's pixels that are drawn on, and a digest of them. */
  pixels(panel) {
    return this.inside((root, id) => {
      const canvas = root.querySelector(`[data-panel="${id}"] canvas`);
      const data = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
      return {
        inked: data.filter(Boolean).length / data.length,
        digest: data.reduce((sum, pixel) => (sum * 31 + pixel) >>> 0, 0),
      };
    }, panel);
  }

  /** Drags a chart's grip sideways. */
  async drag(panel, pixels) {
    const grip = await this.find(`[data-panel="${panel}"] .grip:not([hidden])`);
    await grip.scrollIntoView();
    const { x, y, width } = await grip.boundingBox();
    await this.page.mouse.move(x + width / 2, y + 10);
    await this.page.mouse.down();
    await this.page.mouse.move(x + width / 2 + pixels, y + 10, { steps: 4 });
    await this.page.mouse.up();
  }
}

/** Without a `hash`, the first view: the page's bare address is its front door. */
export async function open(hash = "", viewport = {}) {
  const page = await newPage(viewport);
  await page.goto(`${pageUrl}#${hash || "view=sensitivity"}`);
  const calculator = new Calculator(page);
  await calculator.settled();
  return calculator;
}

export async function openDoor(viewport = {}) {
  const page = await newPage(viewport);
  await page.goto(pageUrl);
  await page.waitForSelector(".door");
  return page;
}

export const hashOf = (page) => page.evaluate(() => location.hash);

/** A result as it looks after crossing from the page as JSON. */
export const asJson = (result) => JSON.parse(JSON.stringify(result));
