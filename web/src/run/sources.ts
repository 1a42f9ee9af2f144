// Which table a calculator's settings refer to: an example, the rows in its link, or the user's own.
import { InputError, quoted, suggestion } from "aucalc";
import type { Settings } from "../params/settings.ts";
import dataViews from "../views/data-views.pack.ts";
import { Dataset, type Source } from "./dataset.ts";
import { readingOf } from "./reading.ts";
import workers from "./workers.pack.ts";

const exampleDatasets = new Map<string, Dataset>();

function exampleNamed(name: string): Dataset {
  const { examples } = dataViews;
  const example = examples.get(name);
  if (!example)
    throw new InputError("example", `There is no example ${quoted(name)}. ${suggestion(name, [...examples.keys()])}`);
  if (!exampleDatasets.has(name))
    exampleDatasets.set(name, new Dataset(example.label, () => workers.Team.current.call("example", { name })));
  return exampleDatasets.get(name)!;
}

/** For the element's `src` attribute. A link has no way to reach this. */
export async function fetchSource(address: string): Promise<Source> {
  const response = await fetch(address).catch(() => undefined);
  if (response?.ok) return response.blob();
  const why = response
    ? `The server answered ${response.status}.`
    : location.protocol === "file:"
      ? "A page opened from a disk may not read other files. Put both on a website, or put the rows into the embed code."
      : "It must be on this site, or on one that allows it by CORS.";
  throw new InputError("data", `The file ${quoted(address)} could not be loaded. ${why}`);
}

export const linkedTableName = "The table in this link";

export class Sources {
  own: Dataset | undefined;
  /** The name of the table that restored work was made for. */
  awaited: string | undefined;
  /** The author's table, which a reader's file may stand in for. */
  #authored: Dataset | undefined;
  #linked: { rows: string; dataset: Dataset } | undefined;

  replaceOwn(table: Dataset | undefined): void {
    if (table !== this.own) this.own?.release();
    this.own = table;
  }

  author(table: Dataset | undefined): void {
    this.replaceOwn(table);
    this.#authored = table;
  }

  /** Back to the author's table, if there is one. */
  reset(): void {
    if (this.#authored) this.author(this.#authored);
  }

  datasetFor(settings: Settings): Dataset {
    const { example, rows } = settings;
    const reading = readingOf(settings);
    if (example) return exampleNamed(example);
    if (rows) {
      if (this.#linked?.rows !== rows)
        this.#linked = { rows, dataset: new Dataset(linkedTableName, () => workers.unpackRows(rows)) };
      return (this.#linked.dataset = this.#linked.dataset.readAs(reading));
    }
    if (!this.own)
      throw new InputError(
        "data",
        `These settings are for ${this.awaited ? `${quoted(this.awaited)}, which was not saved with them` : "a file, which the link does not carry"}. Open or drop that file, and they will be applied to it.`,
      );
    this.replaceOwn(this.own.readAs(reading));
    return this.own;
  }
}
