// The workers that all elements on a page share: a lead, and helpers for long resampling.
import { InputError } from "aucalc";
import { packText } from "../packs/packs.ts";
import type { AnalystApi } from "./worker/analyst.ts";
import { answer, Caller } from "./worker/channel.ts";
import engine, { type Briefing, type PageApi } from "./worker/engine.pack.ts";

let script: string | undefined;

/** Undefined where the host's policy forbids workers from a blob. */
function startWorker(): Promise<Worker | undefined> {
  const source = (): string =>
    `const {serve}=${packText(engine)};onmessage=(event)=>serve(event.data).catch(reportError);postMessage(0)`;
  script ??= URL.createObjectURL(new Blob([source()], { type: "text/javascript" }));
  return new Promise<Worker | undefined>((resolve) => {
    const worker = new Worker(script!);
    worker.addEventListener("message", () => resolve(worker), { once: true });
    worker.addEventListener("error", (event) => (event.preventDefault(), resolve(undefined)));
  }).catch(() => undefined);
}

export class Team {
  static #current: Team | undefined;

  /** After a failure, this is a new team. */
  static get current(): Team {
    return (Team.#current ??= new Team());
  }

  /** Starts the lead ahead of its first request. */
  static prepare(): void {
    Team.#current ??= new Team();
  }

  readonly #workers: Worker[] = [];
  readonly #lead: Caller<AnalystApi>;

  private constructor() {
    const [calls, page] = [new MessageChannel(), new MessageChannel()];
    this.#lead = new Caller(calls.port1);
    const helpers: PageApi["helpers"] = async (ports) => {
      let started = 0;
      while (this.#workers.length > 0 && started < ports.length && (await this.#brief({ calls: ports[started]! })))
        started++;
      return started;
    };
    answer<PageApi>(page.port1, { helpers });
    void this.#startLead({ calls: calls.port2, page: page.port2 }).catch((error: unknown) =>
      this.#disband(String(error)),
    );
  }

  async #startLead(ports: Briefing): Promise<void> {
    if (!(await this.#brief(ports))) await engine.serve(ports);
  }

  async #brief(ports: Briefing): Promise<boolean> {
    const worker = await startWorker();
    if (!worker) return false;
    this.#workers.push(worker);
    worker.addEventListener("error", (event) => this.#disband(event.message || "a worker stopped"));
    worker.postMessage(ports, Object.values(ports));
    return true;
  }

  #disband(reason: string): void {
    if (Team.#current === this) Team.#current = undefined;
    for (const worker of this.#workers) worker.terminate();
    this.#lead.lose(reason);
  }

  /** After any failure but bad input or a cancel, the workers' memory cannot be trusted, so they are replaced. */
  readonly call: Caller<AnalystApi>["call"] = (name, request, options) =>
    this.#lead.call(name, request, options).catch((error: Error) => {
      if (!(error instanceof InputError) && !options?.signal?.aborted) this.#disband(error.message);
      throw error;
    });
}
