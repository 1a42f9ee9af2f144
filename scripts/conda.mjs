// Pinned conda-forge packages, kept in the user's cache folder so that clones share them.
import { createHash } from "node:crypto";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { announce, asProgress, fail, findProgram, run } from "./shell.mjs";

export const cacheFolder = join(process.env["XDG_CACHE_HOME"] ?? join(homedir(), ".cache"), "aucalc");

function condaClient() {
  const client = findProgram(["micromamba", "mamba", "conda"]) ?? process.env["MAMBA_EXE"] ?? process.env["CONDA_EXE"];
  return (
    client ??
    fail(
      "aucalc installs its compiler with a conda client, and found none.\n" +
        "Install micromamba, mamba or conda (https://mamba.readthedocs.io), then run this command again.",
    )
  );
}

/**
 * The folder that holds these packages, installed on first use. `advice` is the last word if that fails.
 * @param {string} name @param {string[]} packages @param {string} [advice]
 */
export function environment(name, packages, advice) {
  const prefix = join(cacheFolder, `${name}-${createHash("sha256").update(packages.join()).digest("hex").slice(0, 8)}`);
  const finished = join(prefix, ".installed");
  if (!existsSync(finished)) {
    const client = condaClient();
    announce(`installing ${packages.join(", ")} in ${prefix} (once)`);
    rmSync(prefix, { recursive: true, force: true });
    const create = ["create", "-y", "-p", prefix, "--override-channels", "-c", "conda-forge", ...packages];
    run(client, create, { ...asProgress, advice });
    writeFileSync(finished, "");
  }
  return prefix;
}
