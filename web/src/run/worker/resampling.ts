// Spreads a plan's replicates over workers. Each replicate is seeded by its number, so the split changes nothing.
import type { DataCalculator, Work } from "aucalc";
import type { Caller } from "./channel.ts";

/** Work that takes less is done at once, so that small data shows its intervals without a flicker. */
const instantNs = 40e6;
const pieceNs = 60e6;
/** Long work waits for the page to draw the first answer, and for a moving slider to rest. */
export const settleMs = 200;

/** Helpers each hold a copy of the work. Together they may take this much for each million rows, and for any fewer. */
const helperBytes = 120e6;

export type Drawer = (work: Work, first: number, count: number) => Promise<Float64Array>;

export interface HelperApi {
  draw(request: { work?: Work; first: number; count: number }): Float64Array;
}

export const pause = (ms = 0): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** A helper keeps the last work that it was sent, which may be megabytes. */
export function helperApi(calc: DataCalculator): HelperApi {
  let current: Work;
  return { draw: ({ work, first, count }) => calc.draw((current = work ?? current), first, count) };
}

export function remoteDrawer(helper: Caller<HelperApi>): Drawer {
  let sent: WeakRef<Work> | undefined;
  return (work, first, count) => {
    const known = sent?.deref() === work;
    sent = new WeakRef(work);
    return helper.call("draw", { work: known ? undefined : work, first, count });
  };
}

function joined(pieces: Float64Array[]): Float64Array {
  const all = new Float64Array(pieces.reduce((length, piece) => length + piece.length, 0));
  pieces.reduce((offset, piece) => (all.set(piece, offset), offset + piece.length), 0);
  return all;
}

export class Resampler {
  readonly #calc: DataCalculator;
  readonly #helpers: () => Promise<Drawer[]>;
  /** Pieces outlive a cancelled request, so that moving a cut-off does not lose the progress. */
  readonly #pieces = new WeakMap<Work, Promise<Float64Array>[]>();
  readonly #finished = new WeakMap<Work, Float64Array>();

  constructor(calc: DataCalculator, helpers: () => Promise<Drawer[]>) {
    this.#calc = calc;
    this.#helpers = helpers;
  }

  /** The draws, if they can be had without a wait. */
  now(work: Work): Float64Array | undefined {
    if (!this.#finished.has(work) && work.cost * work.replicates < instantNs)
      this.#finished.set(work, this.#calc.draw(work, 0, work.replicates));
    return this.#finished.get(work);
  }

  async later(work: Work, onProgress: (share: number) => void, signal: AbortSignal): Promise<Float64Array> {
    await pause(settleMs);
    signal.throwIfAborted();
    const room = Math.floor((helperBytes * Math.max(1, work.rows / 1e6)) / (work.rows * work.bytesPerRow));
    const helpers = room > 0 ? (await this.#helpers()).slice(0, room) : [];
    const drawHere: Drawer = (...piece) => pause().then(() => this.#calc.draw(...piece));
    const drawers = helpers.length > 0 ? helpers : [drawHere];
    const size = Math.max(
      1,
      Math.min(Math.floor(pieceNs / work.cost), Math.ceil(work.replicates / (2 * drawers.length))),
    );
    const total = Math.ceil(work.replicates / size);
    const pieces = this.#pieces.get(work) ?? [];
    this.#pieces.set(work, pieces);
    const keepBusy = async (drawer: Drawer): Promise<void> => {
      while (pieces.length < total && !signal.aborted) {
        const first = pieces.length * size;
        const piece = drawer(work, first, Math.min(size, work.replicates - first));
        pieces.push(piece);
        await piece;
        onProgress(Math.max(0, pieces.length - drawers.length + 1) / total);
      }
    };
    await Promise.all(drawers.map(keepBusy));
    signal.throwIfAborted();
    const draws = joined(await Promise.all(pieces));
    this.#finished.set(work, draws);
    return draws;
  }
}
