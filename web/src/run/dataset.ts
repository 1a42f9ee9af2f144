// A table that lives in the lead worker. The page keeps its source, so that a new worker can read it again.
import { type Columns, InputError, type ScreenedColumn, type TableSource } from "aucalc";
import type { Profile } from "../views/view.ts";
import type { Reading } from "./reading.ts";
import type { Team } from "./team.ts";
import workers from "./workers.pack.ts";

export type Source = TableSource | Columns;

let lastId = 0;
const unused = new FinalizationRegistry<() => void>((drop) => drop());

function dropper(team: Team, dataset: number): () => void {
  return () => void team.call("drop", { dataset }).catch(() => {}); // a team that is gone holds nothing
}

function bytesOf(file: Blob): Promise<ArrayBuffer> {
  return file.arrayBuffer().catch(() => {
    throw new InputError(
      "data",
      "The file cannot be read. If it was moved or changed since you opened it, open it again.",
    );
  });
}

interface Screening {
  key: string;
  stop: AbortController;
  done: Promise<unknown>;
  columns?: ScreenedColumn[];
}

export class Dataset {
  readonly id = ++lastId;
  readonly name: string;
  readonly source: () => Promise<Source> | Source;
  readonly reading: Reading;
  /** A file whose rows follow. */
  readonly second: File | undefined;
  /** Follows the reading. */
  onProgress: ((share: number) => void) | undefined;
  #read: { team: Team; outline: Promise<Profile> } | undefined;
  #screening: Screening | undefined;
  #derived: { key: string; outline: Promise<Profile> } | undefined;

  constructor(name: string, source: Dataset["source"], reading: Reading = {}, second?: File) {
    this.name = name;
    this.source = source;
    this.reading = reading;
    this.second = second;
  }

  /** The same source, read in this way. */
  readAs(reading: Reading): Dataset {
    return JSON.stringify(reading) === JSON.stringify(this.reading)
      ? this
      : new Dataset(this.name, this.source, reading, this.second);
  }

  outline(): Promise<Profile> {
    const team = workers.Team.current;
    if (this.#read?.team !== team) {
      const hand = (source: Source, second: TableSource | undefined): Promise<Profile | undefined> =>
        team.call(
          "read",
          { dataset: this.id, source, reading: this.reading, second },
          { onNews: ({ share }) => this.onProgress?.(share) },
        );
      const read = async (): Promise<Profile> => {
        const source = await this.source();
        const second = this.second && (await bytesOf(this.second));
        // WebKit lets no worker of a page on a disk read a file. Handing over the bytes costs a copy, so it comes second.
        return (await hand(source, second)) ?? (await hand(await bytesOf(source as Blob), second))!;
      };
      this.#read = { team, outline: read() };
      this.#screening = this.#derived = undefined;
      unused.register(this, dropper(team, this.id));
    }
    return this.#read.outline;
  }

  /** The outline with what these formulas give. */
  outlineWith(values: object): Promise<Profile> {
    const key = JSON.stringify(values);
    if (this.#derived?.key !== key)
      this.#derived = { key, outline: workers.Team.current.call("derive", { dataset: this.id, values }) };
    return this.#derived.outline;
  }

  /** Every column's AUC for these values, if `screen` has finished with them. Only the last list is kept. */
  screened(values: object): ScreenedColumn[] | undefined {
    return this.#screening?.key === JSON.stringify(values) ? this.#screening.columns : undefined;
  }

  async screen(values: object): Promise<void> {
    const key = JSON.stringify(values);
    if (this.#screening?.key !== key) {
      this.#screening?.stop.abort();
      const stop = new AbortController();
      const listing = workers.Team.current.call("screen", { dataset: this.id, values }, { signal: stop.signal });
      const screening: Screening = { key, stop, done: listing.then((columns) => (screening.columns = columns)) };
      this.#screening = screening;
    }
    await this.#screening.done;
  }

  /** Frees the worker's copy now, rather than when this object is collected. */
  release(): void {
    this.#read?.outline.then(dropper(this.#read.team, this.id), () => {}); // a failed reading holds nothing
    this.#read = undefined;
  }
}
