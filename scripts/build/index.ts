import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildBundles } from "./bundles.ts";
import { buildWasm } from "./core.ts";

function fingerprint(): string {
  const files = ["core", "wasm", "web", "scripts"]
    .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile() && !entry.parentPath.endsWith("generated"))
    .map((entry) => join(entry.parentPath, entry.name));
  const hash = createHash("sha256");
  for (const file of [...files.toSorted(), "CMakeLists.txt", "package-lock.json"])
    hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

/** Builds dist/, unless the sources are those of the last build. */
export async function buildAll(): Promise<void> {
  const stamp = "build/fingerprint";
  const sources = fingerprint();
  const built = [stamp, "dist/index.html", "wasm/lib/generated"].every(existsSync);
  if (built && readFileSync(stamp, "utf8") === sources) return;
  await buildWasm();
  await buildBundles();
  writeFileSync(stamp, sources);
}
