import { compilePacked } from "./core.js";
import packed from "./generated/full-wasm.js";

let compiled: Promise<WebAssembly.Module> | undefined;

/** The compiled core. It is compiled once, and can be posted to a worker for `load({ module })`. */
export function compile(): Promise<WebAssembly.Module> {
  return (compiled ??= compilePacked(packed));
}
