#!/usr/bin/env node
// Serves the built page on loopback, and opens it when run from a terminal.
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import open from "open";
import sirv from "sirv";

const usage = "Usage: aucalc [--port NUMBER] [--no-open]\nServes the aucalc page on this computer only.";

/** @param {string} message @returns {never} */
function stop(message) {
  console.error(message);
  process.exit(1);
}

function readOptions() {
  try {
    return parseArgs({
      options: { port: { type: "string" }, "no-open": { type: "boolean" }, help: { type: "boolean" } },
    }).values;
  } catch (error) {
    return stop(`${/** @type {Error} */ (error).message}\n${usage}`);
  }
}

const options = readOptions();
if (options.help) {
  console.log(usage);
  process.exit(0);
}
const wanted = options.port ?? process.env["PORT"];
if (wanted !== undefined && !(/^\d+$/.test(wanted) && Number(wanted) < 65536)) {
  stop(`The port must be a whole number from 0 to 65535, not "${wanted}".`);
}

const server = createServer(sirv(fileURLToPath(new URL("../dist", import.meta.url)), { dev: true }));
server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
  if (error.code === "EADDRINUSE" && wanted === undefined) server.listen(0, "127.0.0.1");
  else stop(`Cannot serve on port ${wanted}: ${error.message}`);
});
server.on("listening", () => {
  const address = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`;
  console.log(`aucalc is at ${address} (Ctrl+C stops it)`);
  if (process.stdout.isTTY && !options["no-open"]) open(address).catch(() => console.log("Open it in your browser."));
});
server.listen(Number(wanted ?? 4173), "127.0.0.1");
