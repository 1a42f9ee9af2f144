// Starts the WebAssembly core, and turns the errors that it returns into exceptions.
import { InputError } from "./errors.js";
import type { Functions } from "./generated/core.js";
import { createModule, packedWasm } from "./generated/module.js";

export type Core = Functions;

/** What wasm/bindings/module.cpp registers. */
interface Module {
  functionNames(): string[];
  answer(index: number, inputs: unknown[]): { value: unknown } | { parameter: string; message: string };
}

let compiled: Promise<WebAssembly.Module> | undefined;

async function unpack(): Promise<ArrayBuffer> {
  const text = atob(packedWasm);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** The compiled core. It is compiled once, and can be posted to a worker for `load({ module })`. */
export function compile(): Promise<WebAssembly.Module> {
  return (compiled ??= unpack().then((bytes) => WebAssembly.compile(bytes)));
}

export async function instantiate(wasm: WebAssembly.Module): Promise<Core> {
  const module = await new Promise<Module>((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void => {
      WebAssembly.instantiate(wasm, imports).then(done, reject);
    };
    (createModule({ instantiateWasm }) as Promise<Module>).then(resolve, reject);
  });
  const caller =
    (index: number) =>
    (...inputs: unknown[]): unknown => {
      const answer = module.answer(index, inputs);
      if ("value" in answer) return answer.value;
      throw new InputError(answer.parameter, answer.message);
    };
  return Object.fromEntries(module.functionNames().map((name, index) => [name, caller(index)])) as unknown as Core;
}
