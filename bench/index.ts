// `npm run bench`, or `npm run bench -- PART…` for some of it. Prints Markdown.
import { cpus } from "node:os";
import { fail } from "../scripts/shell.mjs";
import { benchCoverage } from "./coverage.ts";
import { benchDesignCoverage } from "./design-coverage.ts";
import { benchDesigns } from "./designs.ts";
import { benchFollowUpCoverage } from "./follow-up-coverage.ts";
import { benchFollowUp } from "./follow-up.ts";
import { benchLargeFiles } from "./large-files.ts";
import { benchPage } from "./page.ts";
import { benchPeers } from "./peers.ts";
import { benchRefusals } from "./refusals.ts";
import { benchScaling } from "./scaling.ts";
import { benchSeveral, benchSeveralClaims } from "./several.ts";
import { benchStudiesCoverage } from "./studies-coverage.ts";
import { benchStudies, benchStudiesLikelihood } from "./studies.ts";
import { benchWorkbooks } from "./workbooks.ts";

const parts: Record<string, () => Promise<void> | void> = {
  peers: benchPeers,
  "follow-up": benchFollowUp,
  several: benchSeveral,
  studies: benchStudies,
  page: benchPage,
  files: benchLargeFiles,
  workbooks: benchWorkbooks,
  scaling: benchScaling,
  designs: benchDesigns,
  refusals: benchRefusals,
  "several-claims": benchSeveralClaims,
  coverage: benchCoverage,
  "design-coverage": benchDesignCoverage,
  "follow-up-coverage": benchFollowUpCoverage,
  "studies-likelihood": benchStudiesLikelihood,
  "studies-coverage": benchStudiesCoverage,
};

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) {
  await (parts[name] ?? fail(`There is no part "${name}". The parts are ${Object.keys(parts).join(", ")}.`))();
}
