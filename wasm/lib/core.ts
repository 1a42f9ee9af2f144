// Starts the WebAssembly core, and turns the errors that it returns into exceptions.
import { InputError } from "./errors.js";
import type { Functions } from "./generated/core.js";

export type Core = Functions;

/** What wasm/bindings/module.cpp registers. */
interface Module {
  functionNames(): string[];
  answer(index: number, inputs: unknown[]): { value: unknown } | { parameter: string; message: string };
}

/** `packed` is a compressed module, in base64. */
export async function compilePacked(
  packed: string,
  unpack: (bytes: ReadableStream) => ReadableStream,
): Promise<WebAssembly.Module> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return WebAssembly.compile(await new Response(unpack(new Response(bytes).body!)).arrayBuffer());
}

/** `loader` is what Emscripten wrote for this module. */
export async function instantiate(
  loader: (options: object) => Promise<unknown>,
  wasm: WebAssembly.Module,
): Promise<Core> {
  const module = await new Promise<Module>((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void => {
      WebAssembly.instantiate(wasm, imports).then(done, reject);
    };
    (loader({ instantiateWasm }) as Promise<Module>).then(resolve, reject);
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
