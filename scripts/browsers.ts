// Finds a browser for the tests and benchmarks, or installs one where that needs no password.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { type Browser, launch, type LaunchOptions } from "puppeteer-core";
import { announce, asProgress, fail, findProgram } from "./shell.mjs";

const browsers = {
  chromium: {
    variable: "CHROME_BIN",
    programs: ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"],
    application: "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    debian: "chromium",
    cask: "google-chrome",
  },
  firefox: {
    variable: "FIREFOX_BIN",
    programs: ["firefox-esr", "firefox"],
    application: "/Applications/Firefox.app/Contents/MacOS/firefox",
    debian: "firefox-esr",
    cask: "firefox",
  },
};
export type BrowserName = keyof typeof browsers;

const isRoot = process.getuid?.() === 0;

function findBrowser(name: BrowserName): string | undefined {
  const { variable, programs, application } = browsers[name];
  return process.env[variable] ?? findProgram(programs) ?? [application].find(existsSync);
}

export function ensureBrowser(name: BrowserName): string {
  const { variable, debian, cask } = browsers[name];
  if (!findBrowser(name) && isRoot && findProgram(["apt-get"])) {
    announce(`installing ${debian} for the browser tests (once)`);
    spawnSync("apt-get", ["update"], asProgress);
    spawnSync("apt-get", ["install", "-y", debian, "fonts-liberation"], asProgress);
  }
  const command = process.platform === "darwin" ? `brew install --cask ${cask}` : `sudo apt-get install ${debian}`;
  return findBrowser(name) ?? fail(`The tests need ${name}. Run \`${command}\`, or set ${variable} to its path.`);
}

export function launchBrowser(name: BrowserName = "chromium", options: LaunchOptions = {}): Promise<Browser> {
  const executablePath = ensureBrowser(name);
  if (name === "firefox") return launch({ ...options, browser: "firefox", executablePath });
  const args = ["--disable-gpu", "--disable-quic", "--disable-component-update", ...(isRoot ? ["--no-sandbox"] : [])];
  return launch({ ...options, executablePath, args: [...args, ...(options.args ?? [])] });
}
