// `npm run bench`, or `npm run bench -- PART…` for some of it. Prints Markdown.
import { cpus } from "node:os";
import { fail } from "../scripts/shell.mjs";
import { benchPage } from "./page.ts";

const parts: Record<string, () => Promise<void>> = { page: benchPage };

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) {
  await (parts[name] ?? fail(`There is no part "${name}". The parts are ${Object.keys(parts).join(", ")}.`))();
}
