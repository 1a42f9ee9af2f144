import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { contentOf, contentsOf, digest } from "../cache.ts";
import { buildBundles } from "./bundles.ts";
import { buildWasm } from "./core.ts";

/** Builds dist/, unless the sources are those of the last build. */
export async function buildAll(): Promise<void> {
  const stamp = "build/fingerprint";
  const sources = digest(
    contentsOf("core", "wasm", "web", "scripts"),
    ["CMakeLists.txt", "package-lock.json"].map(contentOf),
  );
  const built = [stamp, "dist/index.html", "wasm/lib/generated"].every(existsSync);
  if (built && readFileSync(stamp, "utf8") === sources) return;
  await buildWasm();
  await buildBundles();
  mkdirSync("build", { recursive: true });
  writeFileSync(stamp, sources);
}
