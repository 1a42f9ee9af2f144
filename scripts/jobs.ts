// Runs independent checks side by side, one on each core.
import { execFile } from "node:child_process";
import { availableParallelism } from "node:os";
import { promisify } from "node:util";
import { fail } from "./shell.mjs";

export const cores = availableParallelism();

export type Job = () => Promise<unknown>;

/** A program's standard output. If it fails, the error holds the command and all that it printed. */
export async function output(program: string, args: string[]): Promise<string> {
  const { stdout } = await promisify(execFile)(program, args, { maxBuffer: Infinity }).catch(
    (error: Error & { stdout: string }) => {
      throw new Error(error.message + error.stdout);
    },
  );
  return stdout;
}

export const command =
  (program: string, ...args: string[]): Job =>
  () =>
    output(program, args);

/** Runs every job, also after one has failed, and then exits if any did. */
export async function sideBySide(jobs: Job[]): Promise<void> {
  const waiting = jobs.values();
  let failures = 0;
  const keepBusy = async (): Promise<void> => {
    for (const job of waiting) {
      await job().catch((error: Error) => {
        failures++;
        console.error(error.message);
      });
    }
  };
  await Promise.all(Array.from({ length: cores }, keepBusy));
  if (failures > 0) fail(`${failures} of ${jobs.length} steps failed.`);
}
