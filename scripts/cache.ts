// Results of slow steps, kept beside the toolchain under a digest of all that they depend on, so that clones share them.
import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
} from "node:fs";
import { rename } from "node:fs/promises";
import { join } from "node:path";
import { cacheFolder } from "./conda.mjs";

const store = join(cacheFolder, "results");
const keptMs = 30 * 24 * 3600e3;

export const digest = (...parts: unknown[]): string => createHash("sha256").update(JSON.stringify(parts)).digest("hex");

export const contentOf = (file: string): string => createHash("sha256").update(readFileSync(file)).digest("hex");

/** The name and content of every file in these folders. */
export function contentsOf(...folders: string[]): string[][] {
  return folders
    .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile() && !entry.parentPath.includes("/generated"))
    .map((entry) => join(entry.parentPath, entry.name))
    .toSorted()
    .map((file) => [file, contentOf(file)]);
}

/** The folder that was kept under this key, if any. */
export function recall(key: string): string | undefined {
  const entry = join(store, key);
  if (!existsSync(entry)) return undefined;
  utimesSync(entry, new Date(), new Date());
  return entry;
}

/** Keeps a copy of `folder`, or just the fact that a step passed. Entries unused for a month go. */
export async function keep(key: string, folder?: string): Promise<void> {
  mkdirSync(store, { recursive: true });
  // Another clone may be reading or writing the same entry, so it appears whole or not at all.
  const draft = mkdtempSync(join(store, "draft-"));
  if (folder) cpSync(folder, draft, { recursive: true });
  await rename(draft, join(store, key)).catch(() => rmSync(draft, { recursive: true }));
  for (const entry of readdirSync(store).map((name) => join(store, name))) {
    const used = statSync(entry, { throwIfNoEntry: false })?.mtimeMs;
    if (used && Date.now() - used > keptMs) rmSync(entry, { recursive: true, force: true });
  }
}
