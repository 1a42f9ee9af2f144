// How soon each of the tests' oversized inputs is refused, each in a process of its own.
import { execFileSync } from "node:child_process";
import { printTable } from "./report.ts";

const child = <T>(...input: string[]): T =>
  JSON.parse(execFileSync("node", ["tests/library/children/oversized.mjs", ...input], { encoding: "utf8" })) as T;

export function benchRefusals(): void {
  const rows = child<string[]>().map((input) => [input, 1000 * child<{ seconds: number }>(input).seconds]);
  printTable("Refusing oversized input (goal: 1,000 ms)", ["Input", "Processor time, ms"], rows);
}
