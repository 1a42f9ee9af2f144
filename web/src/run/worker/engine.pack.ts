// What a worker runs: the library, with the core for data and the file readers. Where workers are forbidden, the page runs it instead.
import { loadHeavy } from "aucalc/heavy";
import { analystApi } from "./analyst.ts";
import { answer, Caller, type Port } from "./channel.ts";
import { type Drawer, helperApi, remoteDrawer, Resampler } from "./resampling.ts";

/** The first message to a worker. It then answers on `calls`. */
export interface Briefing {
  calls: MessagePort;
  /** For the lead: where to ask the page for helpers. */
  page?: MessagePort;
}

export interface PageApi {
  /** Starts a helper on each port, and says how many could be started. */
  helpers(ports: MessagePort[]): Promise<number>;
}

const mostHelpers = 8;

// This starts before the briefing, which has to wait for the page's main thread.
const loading = loadHeavy();

async function serve({ calls, page }: Briefing): Promise<void> {
  const calc = await loading;
  if (!page) return answer(calls as Port, helperApi(calc));

  const recruit = async (): Promise<Drawer[]> => {
    const channels = Array.from(
      { length: Math.min(mostHelpers, navigator.hardwareConcurrency || 1) },
      () => new MessageChannel(),
    );
    const ports = channels.map(({ port2 }) => port2);
    const started = await new Caller<PageApi>(page).call("helpers", ports, { transfer: ports });
    return channels.slice(0, started).map(({ port1 }) => remoteDrawer(new Caller(port1)));
  };
  let helpers: Promise<Drawer[]> | undefined;
  answer(calls as Port, analystApi(calc, new Resampler(calc, () => (helpers ??= recruit()))));
}

export default { serve };
