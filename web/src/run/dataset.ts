// A table that lives in the lead worker. The page keeps its source, so that a new worker can read it again.
import type { Columns, Outline, ScreenedColumn, TableSource } from "aucalc";
import { Team } from "./team.ts";

export type Source = TableSource | Columns;

let lastId = 0;
const unused = new FinalizationRegistry<() => void>((drop) => drop());

function dropper(team: Team, dataset: number): () => void {
  return () => void team.call("drop", { dataset }).catch(() => {}); // a team that is gone holds nothing
}

export class Dataset {
  readonly id = ++lastId;
  readonly name: string;
  readonly source: () => Promise<Source> | Source;
  readonly sheet: string | undefined;
  /** Follows the reading. */
  onProgress: ((share: number) => void) | undefined;
  #read: { team: Team; outline: Promise<Outline> } | undefined;
  #screened: { key: string; columns: Promise<ScreenedColumn[]>; stop: AbortController } | undefined;

  constructor(name: string, source: Dataset["source"], sheet?: string) {
    this.name = name;
    this.source = source;
    this.sheet = sheet;
  }

  outline(): Promise<Outline> {
    const team = Team.current;
    if (this.#read?.team !== team) {
      const read = async (): Promise<Outline> =>
        team.call(
          "read",
          { dataset: this.id, source: await this.source(), sheet: this.sheet },
          { onNews: ({ share }) => this.onProgress?.(share) },
        );
      this.#read = { team, outline: read() };
      this.#screened = undefined;
      unused.register(this, dropper(team, this.id));
    }
    return this.#read.outline;
  }

  /** Every column's AUC. The last list is kept. */
  screen(values: object): Promise<ScreenedColumn[]> {
    const key = JSON.stringify(values);
    if (this.#screened?.key !== key) {
      this.#screened?.stop.abort();
      const stop = new AbortController();
      this.#screened = {
        key,
        stop,
        columns: Team.current.call("screen", { dataset: this.id, values }, { signal: stop.signal }),
      };
    }
    return this.#screened.columns;
  }

  /** Frees the worker's copy now, rather than when this object is collected. */
  release(): void {
    this.#read?.outline.then(dropper(this.#read.team, this.id), () => {}); // a failed reading holds nothing
    this.#read = undefined;
  }
}
