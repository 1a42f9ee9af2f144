// Behind every npm script: installs the toolchain and the npm packages, then runs the task on the toolchain's Node.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { cacheFolder, environment } from "./conda.mjs";
import { announce, asProgress, fail, root, run } from "./shell.mjs";

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  fail(`aucalc needs Node 20.19 or later, and this is Node ${process.versions.node}.`);
}
if (process.platform === "win32") fail("aucalc builds on Linux and macOS. On Windows, run this command inside WSL.");

// conda-forge builds Emscripten for x86-64 Linux and for macOS. The install is tried anyway, in case that has changed.
const lacksCompiler = process.platform !== "darwin" && !(process.platform === "linux" && process.arch === "x64");
const buildElsewhere =
  `aucalc cannot be built here: conda-forge has no Emscripten, its compiler, for ${process.platform} on ${process.arch}.\n` +
  "Build it on x86-64 Linux, and copy dist/ or the tarball from `npm pack`. Those run on any computer.";

const tools = [
  "emscripten=4.0.9",
  "clangxx=21",
  "clang-tools=21",
  "libboost-headers=1.90.0",
  "eigen=5.0.1",
  "gtest=1.17.0",
  "cmake=4.4",
  "ninja=1.13",
  "nodejs=24",
];
const toolchain = environment("toolchain", tools, lacksCompiler ? buildElsewhere : undefined);
process.env["AUCALC_TOOLCHAIN"] = toolchain;
// Emscripten's own Binaryen, 117, cannot link at -O2 and above.
process.env["EM_BINARYEN_ROOT"] = environment("binaryen", ["binaryen=121"]);
process.env["PATH"] = [join(root, "node_modules/.bin"), join(toolchain, "bin"), process.env["PATH"]].join(delimiter);

// Compiled files are cached by content. With paths taken from the project's root, every clone shares them.
const ccache = join(environment("ccache", ["ccache=4.14"]), "bin/ccache");
Object.assign(process.env, {
  EM_COMPILER_WRAPPER: ccache,
  CCACHE_DIR: join(cacheFolder, "objects"),
  CCACHE_MAXSIZE: "2G",
  CCACHE_BASEDIR: root,
  CCACHE_NAMESPACE: basename(toolchain),
});

const lock = readFileSync(join(root, "package-lock.json"), "utf8");
const installedLock = join(root, "node_modules/.installed-lock.json");
if (!existsSync(installedLock) || readFileSync(installedLock, "utf8") !== lock) {
  announce("installing the npm packages (once)");
  // An outer `npm pack --dry-run` or `npm install --global` would pass its flags on.
  const flags = ["--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--no-dry-run", "--no-global"];
  run("npm", ["ci", ...flags], asProgress);
  writeFileSync(installedLock, lock);
}

run("node", ["scripts/tasks.ts", ...process.argv.slice(2)]);
