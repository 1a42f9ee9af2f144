// The tarball that `npm pack` makes, installed by a stranger who has Node and nothing else.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { publint } from "publint";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launchBrowser } from "../../scripts/browsers.ts";
import { findProgram } from "../../scripts/shell.mjs";

const home = mkdtempSync(join(tmpdir(), "aucalc-"));
const project = join(home, "project");
const stranger = {
  cwd: project,
  env: { HOME: home, PATH: join(home, "bin"), NO_COLOR: "1", npm_config_offline: "true" },
};
// Phi(sqrt(2) Phi^-1(0.8) - Phi^-1(0.9)), by Pencina's equation 21.
const sensitivity = "0.4636";
let tarball;

const run = (program, args, options = stranger) =>
  promisify(execFile)(program, args, options).then(
    ({ stdout }) => stdout,
    (error) => expect.fail(`${error.message}\n${error.stdout}`),
  );

/** Starts a server in the project, and returns the address that it prints. */
async function serve(program, args) {
  const server = spawn(program, args, { ...stranger, detached: true, stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(() => process.kill(-server.pid));
  for (;;) {
    const address = /http:\S+/.exec(await once(server.stdout, "data"));
    if (address) return address[0];
  }
}

beforeAll(async () => {
  mkdirSync(stranger.env.PATH);
  for (const name of ["node", "npm", "npx", "sh"]) symlinkSync(findProgram([name]), join(stranger.env.PATH, name));
  cpSync("tests/package/stranger", project, { recursive: true });
  // Without its scripts, packing cannot rebuild dist/ under the other tests.
  const packed = await run("npm", ["pack", "--ignore-scripts", "--json", "--pack-destination", home], {});
  tarball = join(home, JSON.parse(packed)[0].filename);
  await run("npm", ["install", "--no-audit", "--no-fund", tarball]);
});
afterAll(() => rmSync(home, { recursive: true }));

test("installs alone, and publint finds no fault", async () => {
  expect(readdirSync(join(project, "node_modules")).filter((name) => !name.startsWith("."))).toEqual(["aucalc"]);
  const { messages } = await publint({ pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer } });
  expect(messages).toEqual([]);
});

test.each([
  ["module", 'import { load } from "aucalc";'],
  ["commonjs", 'const { load } = require("aucalc");'],
])("computes in Node, from a %s script", async (type, line) => {
  const use =
    "load().then((calc) => console.log(calc.sensitivity({ auc: 0.8, specificity: 0.9 }).sensitivity.toFixed(4)))";
  expect(await run("node", [`--input-type=${type}`, "-e", line + use])).toBe(`${sensitivity}\n`);
});

test("the library names none of Node's modules, which a bundler for browsers would look for", () => {
  expect(readFileSync("dist/lib/index.js", "utf8").match(/["']node:\w+/g)).toBeNull();
});

test("npx aucalc serves the page on loopback", async () => {
  const address = await serve("npx", ["aucalc", "--port", "0"]);
  expect(new URL(address).hostname).toBe("127.0.0.1");
  for (const [path, file] of [
    ["", "index.html"],
    ["aucalc.js", "aucalc.js"],
  ]) {
    const bytes = Buffer.from(await (await fetch(address + path)).arrayBuffer());
    expect(bytes.equals(readFileSync(`dist/${file}`)), file).toBe(true);
  }
});

test.each([
  ["preserve", "bundler"],
  ["nodenext", "nodenext"],
])("has types that pass a strict project with module %s", async (module, resolution) => {
  expect(
    await run("node", [resolve("node_modules/.bin/tsc"), "--module", module, "--moduleResolution", resolution]),
  ).toBe("");
});

test.each([
  ["generated/schemas", /\/\*\* The gain in relative utility that counts as clearly better\. \*\/\s+margin:/],
  ["generated/core", /\/\*\* Against `bestWithout`\. \*\/\s+verdict:/],
  ["data/models-schema", /\/\*\* Columns of risks predicted elsewhere\. \*\/\s+risks:/],
])("keeps the doc comments of %s for an editor", (file, comment) => {
  expect(readFileSync(join(project, `node_modules/aucalc/dist/lib/${file}.d.ts`), "utf8")).toMatch(comment);
});

test("the library and the element work in a Vite project, built and in development", async () => {
  const vite = resolve("node_modules/.bin/vite");
  await run(vite, ["build"]);
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  for (const command of ["preview", "dev"]) {
    const page = await browser.newPage();
    await page.goto(await serve(vite, [command, "--host", "127.0.0.1"]));
    const shown = () => page.$$eval("output", (outputs) => outputs.map(({ value }) => value));
    await expect.poll(shown, { timeout: 30_000 }).toEqual([sensitivity, sensitivity]);
  }
});
