// As workbooks.R, with aucalc. It is plain JavaScript, since stripping types would add to the memory measured.
import { readFileSync } from "node:fs";
import { excerpt, readTable } from "aucalc";

const [start, before] = [performance.now(), process.cpuUsage()];
const table = await readTable(readFileSync(process.argv[2] ?? ""));
const ms = performance.now() - start;
const { user, system } = process.cpuUsage(before);
const megabytes = process.resourceUsage().maxRSS / 1000;

let sum = 0;
for (const name of table.names) for (const cell of excerpt(table, [name]).split("\n").slice(1)) sum += Number(cell);
console.log(JSON.stringify({ ms, processorMs: (user + system) / 1000, megabytes, sum }));
