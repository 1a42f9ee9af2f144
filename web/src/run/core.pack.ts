// The whole core, which the workers run.
import { compile } from "aucalc";

export default { compile };
