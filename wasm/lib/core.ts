// Starts the WebAssembly core, and turns the errors that it returns into exceptions.
import { InputError } from "./errors.js";
import createCore, { type MainModule } from "./generated/core.js";
import { packedWasm } from "./generated/wasm.js";

export type Core = MainModule;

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

export function instantiate(module: WebAssembly.Module): Promise<Core> {
  return new Promise((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void => {
      WebAssembly.instantiate(module, imports).then(done, reject);
    };
    createCore({ instantiateWasm }).then(resolve, reject);
  });
}

export function unwrap<T>(answer: { value?: T | undefined; parameter: string; message: string }): T {
  if (answer.value === undefined) throw new InputError(answer.parameter, answer.message);
  return answer.value;
}
