// Running other programs. Plain JavaScript, because it runs on the user's Node before the toolchain exists.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** @param {string} message @returns {never} */
export function fail(message) {
  console.error(`\n${message}\n`);
  process.exit(1);
}

/** Progress goes to standard error, which leaves `npm pack --json` its output. @param {string} message */
export function announce(message) {
  console.error(`aucalc: ${message}`);
}

/** The first of these programs that is on the PATH. @param {string[]} names */
export function findProgram(names) {
  const folders = (process.env["PATH"] ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/**
 * Runs a program in the project's root. If it fails, this gives any `advice` and exits.
 * @param {string} program @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions & { advice?: string | undefined }} [options]
 */
export function run(program, args, { advice = "", ...options } = {}) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: "inherit", ...options });
  if (status !== 0) fail(`This step failed: ${program} ${args.slice(0, 6).join(" ")}\n${error?.message ?? advice}`);
}

/** For `run`: a set-up step's output is progress. @type {import("node:child_process").SpawnSyncOptions} */
export const asProgress = { stdio: ["ignore", 2, 2] };
