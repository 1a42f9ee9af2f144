import { environment } from "./conda.mjs";

/** R, with the packages that a report's script needs. It is installed on first use. */
export const rscript = (): string =>
  `${environment("r-report", ["r-proc=1.19.1", "r-readxl", "r-jsonlite", "r-riskregression", "r-lme4", "r-metafor"])}/bin/Rscript`;
