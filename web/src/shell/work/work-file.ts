// The file of saved work, format 1. Users store these, so every later release must read it. See docs/page.md.
import { quoted } from "aucalc";
import { readLink, writeLink } from "../../params/link.ts";
import type { Settings } from "../../params/settings.ts";
import { packBytes, unpackBytes } from "../../run/packed-bytes.ts";
import { unpackRows } from "../../run/packed-rows.ts";
import type { TestRecord } from "../../run/record/described-test.ts";
import { allAspects, aspects, rates } from "../../run/record/figures.ts";
import { version } from "../../version.ts";
import { listingNamed } from "../../views/catalogue.ts";

const kind = "aucalc work";
const format = 1;
const mostTableMegabytes = 10;
/** Room for a table that does not deflate, in base64. */
const mostMegabytes = 15;

export interface Work {
  /** The view to open. */
  view: string;
  views: Record<string, Settings>;
  test?: TestRecord;
  /** The user's table: the settings that hold for it in every view and, on request, its file. */
  table?: { name: string; settings: Settings; file?: Blob; second?: File };
}

/** Why work cannot be saved or opened. */
export class WorkError extends Error {}

export async function writeWork({ table, ...work }: Work): Promise<string> {
  const { file, second, ...described } = table ?? {};
  if (file && file.size + (second?.size ?? 0) > mostTableMegabytes * 1e6) {
    throw new WorkError(
      `This table is larger than ${mostTableMegabytes} MB, which is the limit. Save without it, and keep its file beside the saved one.`,
    );
  }
  const saved = table && {
    ...described,
    file: file && (await packBytes(file)),
    second: second && { name: second.name, settings: {}, file: await packBytes(second) },
  };
  return `${JSON.stringify({ kind, format, savedBy: version, ...work, table: saved }, undefined, 2)}\n`;
}

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isText = (value: unknown): value is string => typeof value === "string";
const isTexts = (value: unknown): value is string[] => Array.isArray(value) && value.every(isText);

function damaged(part: string): never {
  throw new WorkError(`It is damaged: ${part} cannot be read.`);
}

/** They must be such as a link could hold. */
async function settingsIn(value: unknown, part: string): Promise<Settings> {
  if (!isObject(value) || !Object.values(value).every(isText)) damaged(part);
  const settings = value as Settings;
  const { entries } = readLink(writeLink("", settings));
  if (Object.keys(entries).length !== Object.keys(settings).length) damaged(part);
  if (settings["rows"]) await unpackRows(settings["rows"]).catch(() => damaged("its table"));
  return settings;
}

function knownView(name: unknown): string {
  if (!isText(name)) damaged("the name of its view");
  if (listingNamed(name)) return name;
  throw new WorkError(
    `It holds a view ${quoted(name)}, which this copy of aucalc does not have. It is damaged, or needs a newer copy.`,
  );
}

async function testIn(value: unknown): Promise<TestRecord> {
  const part = "its description of the test";
  const { figures, typed, given, cutoff } = isObject(value) ? value : damaged(part);
  if (!isTexts(typed) || !isTexts(given) || !isText(cutoff) || !rates.includes(cutoff)) damaged(part);
  const isGiven = (way: string[]): boolean => way.every((name) => given.includes(name));
  if (!allAspects.every((aspect) => aspects[aspect].some(isGiven))) damaged(part);
  const texts = await settingsIn(figures, part);
  return cutoff in texts ? { figures: texts, typed, given, cutoff } : damaged(part);
}

async function tableIn(value: unknown): Promise<Work["table"]> {
  const { name, settings, file, second } = isObject(value) ? value : damaged("its table");
  if (!isText(name) || !(file === undefined || isText(file))) damaged("its table");
  const bytes = file === undefined ? undefined : await unpackBytes(file, mostTableMegabytes * 1e6);
  if (bytes === "damaged") damaged("its table");
  if (bytes === "too large")
    throw new WorkError(`Its table unpacks to more than ${mostTableMegabytes} MB, which is the limit.`);
  const later = second === undefined ? undefined : await tableIn({ ...(second as object), second: undefined });
  return {
    name,
    settings: await settingsIn(settings, "its table"),
    file: bytes,
    second: later?.file && new File([later.file], later.name),
  };
}

async function fieldsIn(file: Blob): Promise<Fields> {
  if (file.size > mostMegabytes * 1e6)
    throw new WorkError(`It is larger than ${mostMegabytes} MB, which no saved work is.`);
  let fields: unknown;
  try {
    fields = JSON.parse(await file.text());
  } catch {
    throw new WorkError("It is damaged, or was cut short.");
  }
  if (!isObject(fields) || fields["kind"] !== kind)
    throw new WorkError("It is not work that aucalc saved. If it is a table, save it as CSV or xlsx.");
  const found = fields["format"];
  if (typeof found === "number" && found > format) {
    throw new WorkError(
      `It is in format ${found}, and this copy of aucalc reads format ${format}. Open it in a newer copy.`,
    );
  }
  return found === format ? fields : damaged("the number of its format");
}

/** All of the work, or a `WorkError`. */
export async function readWork(file: Blob): Promise<Work> {
  const { view, views, test, table } = await fieldsIn(file);
  const entries = Object.entries(isObject(views) ? views : damaged("its list of views"));
  for (const [name] of entries) knownView(name);
  await Promise.all(entries.map(([name, settings]) => settingsIn(settings, `the settings of ${quoted(name)}`)));
  return {
    view: knownView(view),
    views: views as Work["views"],
    test: test === undefined ? undefined : await testIn(test),
    table: table === undefined ? undefined : await tableIn(table),
  };
}
