// Two loopback sites: one that publishes dist/, and a stranger's on another origin whose pages embed it.
import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";
import { afterAll, beforeAll, beforeEach } from "vitest";
import { Calculator, newPage } from "./driver.mjs";

/** The address of each site, and the paths that either was asked for during this test. */
export const sites = { aucalc: "", host: "", requests: [] };

const hostPages = new Map();
const servers = [];

async function listen(name, handle) {
  const server = createServer((request, response) => {
    sites.requests.push(request.url);
    handle(request, response);
  });
  servers.push(server);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://${name}:${server.address().port}/`;
}

beforeAll(async () => {
  const packages = sirv("node_modules", { dev: true });
  sites.aucalc = await listen("127.0.0.1", sirv("dist", { dev: true }));
  sites.host = await listen("localhost", (request, response) => {
    const page = hostPages.get(request.url);
    if (page) response.writeHead(200, { "content-type": "text/html; charset=utf-8", ...page.headers }).end(page.html);
    else packages(request, response);
  });
});
beforeEach(() => {
  sites.requests = [];
});
afterAll(() => {
  for (const server of servers) server.close().closeAllConnections();
});

export const script = () => `<script src="${sites.aucalc}aucalc.js"></script>`;

/** Puts a file beside the stranger's pages. */
export function hostFile(name, text, type = "text/csv") {
  hostPages.set(`/${name}`, { html: text, headers: { "content-type": type } });
}

/** Opens a page of the stranger's site. `prepare` runs in it before any of its own scripts. */
export async function host(body, { headers, viewport, prepare } = {}) {
  const path = `lesson-${hostPages.size}.html`;
  hostPages.set(`/${path}`, { html: `<!doctype html><title>Lesson</title><body>${body}`, headers });
  const page = await newPage(viewport);
  if (prepare) await page.evaluateOnNewDocument(prepare);
  await page.goto(sites.host + path);
  return page;
}

/** The calculator in a page or a frame, once it has something to say. */
export async function started(frame, selector) {
  const calculator = new Calculator(frame, selector);
  await calculator.settled();
  return calculator;
}

/** The calculator in a page's first iframe. */
export async function framed(page) {
  return started(await page.waitForFrame((frame) => frame.parentFrame() && frame.url().includes("embed=1")));
}

/** The whole page, from the site that publishes it. */
export async function published(hash, viewport) {
  const page = await newPage(viewport);
  await page.goto(`${sites.aucalc}index.html#${hash}`);
  return started(page);
}
