// Runs a report's script in real R, beside its file.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { rscript } from "../../scripts/r.ts";

const folder = mkdtempSync(join(tmpdir(), "aucalc-r-"));
afterAll(() => rmSync(folder, { recursive: true }));

export function runInR(script, file, name = "study") {
  writeFileSync(join(folder, name), file);
  writeFileSync(
    join(folder, "report.R"),
    `${script}\ncat("FIGURES", jsonlite::toJSON(lapply(figures, as.numeric), digits = NA))`,
  );
  // The plainest locale, as on a server.
  return spawnSync(rscript(), ["report.R"], {
    cwd: folder,
    encoding: "utf8",
    env: { ...process.env, LANG: "C", LC_ALL: "" },
  });
}

export function figuresInR(...given) {
  const { stdout, stderr, status } = runInR(...given);
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout.split("FIGURES")[1]);
}
