// The one record of the test that the user has described, which the views of published figures read and write.
import type { ParameterViews } from "aucalc";
import { tidy } from "../../params/scales.ts";
import { canonical, complete, only, parse, print, type Settings, withOption, without } from "../../params/settings.ts";
import { specificity } from "../../views/shared/parameters.ts";
import { viewNamed } from "../../views/catalogue.ts";
import type { View } from "../../views/view.ts";
import {
  allAspects,
  type Aspect,
  aspectOf,
  aspects,
  computed,
  figuresOf,
  kinOf,
  needsOf,
  rates,
  ratesOfTable,
  ratios,
} from "./figures.ts";

const shownIn = (view: View, settings: Settings): string[] => figuresOf(view).filter((name) => name in settings);
const wayIn = (aspect: Aspect, shown: string[]): string[] | undefined =>
  aspects[aspect].find((names) => names.every((name) => shown.includes(name)));

/** Each view has its own usual shape of curve, and one that needs no threshold takes no example's. */
const takesOnlyChosen = (view: View, name: string): boolean =>
  name === "model" ||
  Boolean(view.record?.onlyChosen) ||
  (name === "threshold" && view.parameters.some((each) => each.name === name && each.initial === undefined));

/** Whether a way describes one fixed cut-off, rather than a curve. */
const isFixed = (way: string[]): boolean => way === rates || way === ratios;

/** The record as plain data, for saved work. */
export interface TestRecord {
  figures: Settings;
  typed: string[];
  given: string[];
  cutoff: string;
}

export class DescribedTest {
  readonly #calc: ParameterViews;
  /** Each figure as it was typed or shown. One that no longer fits the givens is dropped, and computed when wanted. */
  readonly #texts: Record<string, string | undefined> = { specificity: print(specificity, specificity.initial) };
  /** The figures that the user set, rather than left as they were shown. */
  readonly #chosen = new Set<string>();
  /** The way in which the user gave each aspect. */
  readonly #given = { strength: aspects.strength[0]!, decision: aspects.decision[0]!, gain: aspects.gain[0]! };
  /** The rate that places the cut-off on a curve. */
  #cutoff = "specificity";
  /** The rates of the last 2×2 table, so that merely coming back to it describes no new test. */
  #tableRates = "";
  /** Whether the record is still as it was saved. */
  #restored = false;

  constructor(calc: ParameterViews) {
    this.#calc = calc;
  }

  get record(): TestRecord {
    const known = Object.entries(this.#texts).filter(([, text]) => text !== undefined);
    return {
      figures: Object.fromEntries(known) as Settings,
      typed: [...this.#chosen],
      given: Object.values(this.#given).flat(),
      cutoff: this.#cutoff,
    };
  }

  /** Fills a new record from a saved one, which has already taken account of the 2×2 `table`. */
  restore({ figures, typed, given, cutoff }: TestRecord, table: Settings | undefined): void {
    // A specificity that the record lacks is to be computed, and is not the usual one.
    Object.assign(this.#texts, { specificity: undefined }, figures);
    for (const name of typed) this.#chosen.add(name);
    for (const aspect of allAspects) this.#given[aspect] = wayIn(aspect, given)!;
    this.#cutoff = cutoff;
    this.#restored = true;
    this.#tableRates = JSON.stringify((table && ratesOfTable(this.#calc, viewNamed("counts")!, table)) ?? null);
  }

  /** A view opens, by the navigation or by a link. What it shows is now the test. */
  open(view: View, settings: Settings): void {
    const shown = shownIn(view, settings);
    const found = canonical(view, settings);
    // Restored work may stand in another form than the user gave, which describes no new test.
    const restated = this.#restored ? only(this.record.figures, shown) : {};
    const expected = canonical(view, { ...restated, ...this.carryTo(view) });
    const example = canonical(view, complete(view, {}));
    this.#placeCutoff(shown);
    this.#take(view, settings, (name) => found[name] !== expected[name]);
    this.#takeTable(view, settings);
    for (const name of shown) {
      if (found[name] !== expected[name] && found[name] === example[name]) this.#chosen.delete(name);
      if (!takesOnlyChosen(view, name)) this.#texts[name] ??= settings[name];
    }
  }

  /** The user changes a view's settings. Returns them, with any AUC that was computed from other figures up to date. */
  edit(view: View, before: Settings, settings: Settings): Settings {
    this.#take(view, settings, (name) => settings[name] !== before[name]);
    this.#takeTable(view, settings);
    if (!shownIn(view, settings).includes("auc")) return settings;
    return { ...settings, auc: (this.#texts["auc"] ??= this.#text("auc")!) };
  }

  /** The texts of other givens for the same test. What was typed for them comes back, so long as it still fits. */
  switchTo(view: View, settings: Settings, names: string[]): Settings {
    const aspect = allAspects.find((each) => wayIn(each, names));
    if (!aspect || figuresOf(view).length === 0) return {};
    const [from, to] = [wayIn(aspect, shownIn(view, settings))!, wayIn(aspect, names)!];
    for (const name of from) this.#texts[name] = settings[name];
    for (const name of names) this.#texts[name] = this.#text(name);
    // Between two forms of a figure that was only computed, the user's own description stands.
    const given = this.#given[aspect];
    if (from === given || (isFixed(from) ? isFixed(given) : to === rates)) this.#given[aspect] = to;
    this.#placeCutoff(names);
    return this.#pick(names);
  }

  /** A view's settings for this test, if it reads one. Its other settings are as it was `left`. */
  carryTo(view: View, left: Settings = {}): Settings | undefined {
    if (figuresOf(view).length === 0) return undefined;
    const given = this.#givens;
    let settings = complete(view, without(left, figuresOf(view)));
    for (const alternative of view.alternatives ?? []) {
      const within = (offered: string[]): string[] | undefined =>
        alternative.options.find(({ names }) => names.every((name) => offered.includes(name)))?.names;
      const [curve, cutoff] = [within([...given, "auc"]), within([...given, ...rates])];
      const nearest = isFixed(this.#given.strength) ? (cutoff ?? curve) : (curve ?? cutoff);
      settings = withOption(view, settings, alternative, within(given) ?? nearest!);
    }
    const carried = shownIn(view, settings).filter(
      (name) => !takesOnlyChosen(view, name) || kinOf(name).some((each) => this.#chosen.has(each)),
    );
    return this.#suited(view, { ...settings, ...this.#pick(carried) });
  }

  /** The example's threshold suits the example's prevalence alone, and its new AUC the example's old one. */
  #suited(view: View, settings: Settings): Settings {
    const { auc, newAuc, prevalence = 1 } = parse(view, settings).values as Record<string, number | undefined>;
    const suited = { ...settings };
    if (
      suited["threshold"] &&
      this.#text("threshold") === undefined &&
      this.#chosen.has("prevalence") &&
      prevalence < 1
    )
      suited["threshold"] = settings["prevalence"]!;
    if (auc && newAuc && !this.#chosen.has("newAuc") && (newAuc < auc || !this.#texts["newAuc"]))
      suited["newAuc"] = String(tidy(Math.min(auc + 0.02, (1 + auc) / 2), 4));
    return suited;
  }

  #take(view: View, settings: Settings, differs: (name: string) => boolean): void {
    const shown = shownIn(view, settings);
    const changed = new Set<string>();
    for (const name of shown.filter(differs)) {
      this.#restored = false;
      if (takesOnlyChosen(view, name) && settings[name] === "") {
        for (const each of kinOf(name)) this.#chosen.delete(each);
        continue;
      }
      this.#texts[name] = settings[name];
      this.#chosen.add(name);
      changed.add(name);
    }
    if (rates.some((name) => changed.has(name))) {
      this.#placeCutoff(shown);
      this.#forget([...rates, ...ratios]);
    }
    /** Whether the figure's text, or what that text means, has changed. */
    const altered = (name: string): boolean => [name, ...needsOf(name)].some((each) => changed.has(each));
    const typed = (names: string[]): boolean => names.some((name) => this.#chosen.has(name));
    for (const aspect of allAspects) {
      const [way, given] = [wayIn(aspect, shown) ?? [], this.#given[aspect]];
      // Where two ways no longer agree, the one in sight stands, unless only the other was typed.
      const stands = way.some(altered) || (given.some(altered) && (typed(way) || !typed(given)));
      // The rates of given ratios fit them, whatever the shape of the curve.
      const restates = way === rates && given === ratios && !rates.some((name) => changed.has(name));
      if (stands && !restates && way.some((name) => settings[name] === this.#texts[name])) {
        this.#given[aspect] = way;
        for (const name of way) this.#texts[name] = settings[name];
      }
      const figures = aspects[aspect].flat();
      if ([...given, ...this.#given[aspect]].some(altered)) for (const name of figures) changed.add(name);
      this.#forget(figures.filter(altered));
    }
    if (ratios.some((name) => shown.includes(name) && differs(name))) this.#cutAtRatios();
  }

  #cutAtRatios(): void {
    this.#texts[this.#cutoff] = this.#converted(ratios, this.#cutoff) || this.#texts[this.#cutoff];
    this.#chosen.delete(this.#cutoff);
  }

  #takeTable(view: View, settings: Settings): void {
    const found = ratesOfTable(this.#calc, view, settings);
    if (!found || JSON.stringify(found) === this.#tableRates) return;
    this.#tableRates = JSON.stringify(found);
    this.#take(viewNamed("sensitivity")!, found, () => true);
  }

  get #givens(): string[] {
    return [...Object.values(this.#given).flat(), this.#cutoff];
  }

  #placeCutoff(shown: string[]): void {
    const [rate, other] = rates.filter((name) => shown.includes(name));
    if (rate && !other) this.#cutoff = rate;
  }

  #forget(names: string[]): void {
    for (const name of names.filter((each) => !this.#givens.includes(each))) {
      this.#texts[name] = undefined;
      this.#chosen.delete(name);
    }
  }

  #pick(names: string[]): Settings {
    const texts = names.map((name) => [name, this.#text(name)] as const);
    return Object.fromEntries(texts.filter(([, text]) => text !== undefined)) as Settings;
  }

  /** One of the rates from the ratios, or the reverse. */
  #converted(from: string[], name: string): string {
    return computed(this.#calc, ratios[0]!, this.#pick(from), name);
  }

  /** Undefined where the user has not yet met the figure in any form. */
  #text(name: string): string | undefined {
    const aspect = aspectOf(name);
    if (!aspect || this.#texts[name] !== undefined || this.#given[aspect].includes(name)) return this.#texts[name];
    const given = this.#given[aspect];
    if (ratios.includes(name)) return this.#converted(rates, name);
    if (given === ratios && rates.includes(name)) return this.#converted(ratios, name);
    const usual = aspects[aspect][0]!;
    const from = usual.includes(name)
      ? given === ratios
        ? rates
        : given
      : [...usual, ...(rates.includes(name) ? [this.#cutoff] : [])];
    const unusual = usual.includes(name) ? from[0]! : name;
    const needs = needsOf(unusual).filter((each) => each !== "model" || this.#chosen.has(each));
    const givens = this.#pick([...from, ...needs]);
    return from.every((each) => each in givens) ? computed(this.#calc, unusual, givens, name) : undefined;
  }
}
