// Calls across a message port, with progress and cancelling.
import { InputError } from "aucalc";

export type Port = Pick<MessagePort, "addEventListener"> & {
  postMessage(message: unknown, transfer?: Transferable[]): void;
  start?(): void;
};

/** What a running call can do: send news ahead of its answer, and learn that it is no longer wanted. */
export interface Call<News = never> {
  report(news: News): void;
  signal: AbortSignal;
}

type Handlers<Api> = { [Name in keyof Api]: (request: never, call: never) => unknown };
type Handler = (request: unknown, call: Call<unknown>) => unknown;
type NewsOf<H> = H extends (request: never, call: Call<infer News>) => unknown ? News : never;
type Request = { id: number; name?: string; request?: unknown };
/** Bad input has all the fields of an `InputError`, and any other failure only its message. */
type Fault = Partial<InputError> & { message: string };
type Reply = { id: number; news?: unknown; done?: boolean; value?: unknown; fault?: Fault };

function faultOf(error: unknown): Fault {
  if (error instanceof InputError) return { ...error, message: error.message };
  return { message: error instanceof Error ? error.message : String(error) };
}

function errorOf({ parameter, message, ...details }: Fault): Error {
  return parameter === undefined ? new Error(message) : Object.assign(new InputError(parameter, message), details);
}

/** A request without a name cancels the call with its id. */
export function answer<Api extends Handlers<Api>>(port: Port, api: Api): void {
  const running = new Map<number, AbortController>();
  const handle = async ({ id, name, request }: Request): Promise<void> => {
    if (name === undefined) return running.get(id)?.abort();
    const controller = new AbortController();
    running.set(id, controller);
    const send = (reply: Omit<Reply, "id">): void => port.postMessage({ id, ...reply }, []);
    try {
      send({
        done: true,
        value: await (api[name as keyof Api] as unknown as Handler)(request, {
          report: (news) => send({ news }),
          signal: controller.signal,
        }),
      });
    } catch (error) {
      send({ done: true, fault: faultOf(error) });
    }
    running.delete(id);
  };
  port.addEventListener("message", (event) => "id" in event.data && void handle(event.data as Request));
  port.start?.();
}

export class Caller<Api extends Handlers<Api>> {
  readonly #port: Port;
  readonly #waiting = new Map<number, (reply: Reply) => void>();
  #lastId = 0;
  #lost: string | undefined;

  constructor(port: Port) {
    this.#port = port;
    port.addEventListener("message", (event) => this.#waiting.get((event.data as Reply).id)?.(event.data as Reply));
    port.start?.();
  }

  /** A cancelled call still ends, once the other side has noticed. */
  call<Name extends keyof Api>(
    name: Name,
    request: Parameters<Api[Name]>[0],
    options: { onNews?: (news: NewsOf<Api[Name]>) => void; signal?: AbortSignal; transfer?: Transferable[] } = {},
  ): Promise<Awaited<ReturnType<Api[Name]>>> {
    const id = ++this.#lastId;
    const cancel = (): void => this.#port.postMessage({ id }, []);
    return new Promise((resolve, reject) => {
      if (this.#lost !== undefined) throw new Error(this.#lost);
      this.#port.postMessage({ id, name, request }, options.transfer ?? []);
      options.signal?.addEventListener("abort", cancel);
      this.#waiting.set(id, ({ news, done, value, fault }) => {
        if (!done) return options.onNews?.(news as NewsOf<Api[Name]>);
        this.#waiting.delete(id);
        options.signal?.removeEventListener("abort", cancel);
        if (!fault) resolve(value as Awaited<ReturnType<Api[Name]>>);
        else reject(errorOf(fault));
      });
    });
  }

  /** Fails every call, present and future. */
  lose(message: string): void {
    this.#lost = message;
    for (const [id, settle] of this.#waiting) settle({ id, done: true, fault: { message } });
  }
}
